// Finds the table in a pack's text: its separator, its header and where its questions begin.
#pragma once

#include "formats/packs/Csv.h"
#include "formats/packs/PackHeader.h"

namespace gameverse::formats {

struct PackTable {
    CsvReader body;
    PackHeader header;
    int headerRow = 0;
    /// Its header has a heading for the question. Otherwise the first full row is taken for it.
    bool isRecognised = false;
    /// The first row above the header that has too many cells to be a title.
    std::optional<int> fullRowAbove;
};

/// None if no row has two cells. A header that is recognised counts whatever the caller says.
std::optional<PackTable> tableIn(std::string_view text, bool hasHeader);

/// Each on one line, and without the empty ones at the end.
std::vector<std::string> tidyCellsOf(const CsvRow &row);

} // namespace gameverse::formats
