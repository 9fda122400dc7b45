#include "formats/packs/PackTable.h"

#include "formats/Unicode.h"

#include <algorithm>
#include <array>

namespace gameverse::formats {
namespace {

constexpr std::array separators{',', ';', '\t'};
constexpr int mostRowsAbove = 1000;
constexpr std::size_t cellsInFullRow = 3;

std::size_t countOfFilled(const std::vector<std::string> &cells)
{
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string()));
}

/// The header is the row that has most headings, and the separator the one that shows them.
std::optional<PackTable> recognisedTableIn(std::string_view text)
{
    std::optional<PackTable> best;
    for (const char separator : separators) {
        CsvReader reader(text, separator);
        std::optional<int> fullRow;
        for (int above = 0; above <= mostRowsAbove && !reader.isAtEnd(); ++above) {
            const CsvRow row = reader.nextRow();
            const std::vector<std::string> cells = tidyCellsOf(row);
            if (countOfFilled(cells) > 1 && std::ranges::any_of(cells, isQuestionHeading)) {
                PackTable table{reader, PackHeader(cells), row.number, true, fullRow};
                if (!table.header.fault() && !table.header.choicePlaces().empty())
                    return table;
                if (!best || table.header.knownCount() > best->header.knownCount())
                    best = table;
            }
            if (!fullRow && countOfFilled(cells) >= cellsInFullRow)
                fullRow = row.number;
        }
    }
    return best;
}

/// The separator that makes most cells of the first rows.
char likeliestSeparatorOf(std::string_view text)
{
    return std::ranges::max(separators, {}, [&](char separator) {
        constexpr int rowsTried = 20;
        std::size_t cells = 0;
        CsvReader reader(text, separator);
        for (int rows = 0; rows < rowsTried && !reader.isAtEnd(); ++rows)
            cells += reader.nextRow().cells.size();
        return cells;
    });
}

std::optional<PackTable> tableFromRowOf(std::size_t leastCells, CsvReader reader, bool hasHeader)
{
    for (int above = 0; above <= mostRowsAbove && !reader.isAtEnd(); ++above) {
        const CsvReader before = reader;
        const CsvRow row = reader.nextRow();
        const std::vector<std::string> cells = tidyCellsOf(row);
        if (countOfFilled(cells) < leastCells)
            continue;
        if (hasHeader)
            return PackTable{reader, PackHeader(cells), row.number};
        return PackTable{before, PackHeader(std::vector<std::string>(row.cells.size())),
                         row.number};
    }
    return std::nullopt;
}

} // namespace

std::optional<PackTable> tableIn(std::string_view text, bool hasHeader)
{
    if (auto table = recognisedTableIn(text))
        return table;
    const CsvReader reader(text, likeliestSeparatorOf(text));
    if (auto table = tableFromRowOf(cellsInFullRow, reader, hasHeader))
        return table;
    return tableFromRowOf(2, reader, hasHeader);
}

std::vector<std::string> tidyCellsOf(const CsvRow &row)
{
    std::vector<std::string> cells;
    cells.reserve(row.cells.size());
    for (const std::string &cell : row.cells)
        cells.push_back(onOneLine(cell));
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

} // namespace gameverse::formats
