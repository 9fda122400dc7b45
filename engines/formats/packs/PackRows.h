// The rows of a pack's table that hold a question, with each cell under its column.
#pragma once

#include "formats/packs/PackTable.h"

#include <stop_token>

namespace gameverse::formats {

struct PackRow {
    int number = 0;
    /// What is wrong with its cells. The rest is then not to be used.
    std::optional<Refusal> fault;

    std::string question;
    std::string answer;
    /// The wrong answers, or under a keyed header all the choices. Some may be empty.
    std::vector<std::string> choices;
    std::string category;
    std::string difficulty;
    /// It lacks cells, so one that belongs further on may have been taken for a choice.
    bool isCutShort = false;
};

/// What was met in the rows so far, of which the player is told once.
struct PackQuirks {
    bool hasEntities = false;
    bool hasLists = false;
    bool hasLetteredChoices = false;
    /// One that holds text, where a column of choices might have been expected.
    std::optional<Message> unusedColumn;
};

class PackRows {
public:
    /// The table's header has no fault.
    PackRows(PackTable table, bool decodesEntities, std::stop_token stop);

    /// None at the end, or once it is asked to stop.
    std::optional<PackRow> next();
    /// That of the last row. Tables that were pasted one under another each have their own.
    const PackHeader &header() const { return m_table.header; }
    const PackQuirks &quirks() const { return m_quirks; }

private:
    bool takeAsHeader(const std::vector<std::string> &cells);
    PackRow rowFrom(const CsvRow &raw, const std::vector<std::string> &cells);
    std::string textAt(const CsvRow &raw, std::optional<std::size_t> place);
    std::string decoded(std::string_view text);
    std::vector<std::string> choicesIn(const CsvRow &raw);
    void noteUnusedColumn(const std::vector<std::string> &cells);

    PackTable m_table;
    bool m_decodesEntities;
    std::stop_token m_stop;
    PackQuirks m_quirks;
};

} // namespace gameverse::formats
