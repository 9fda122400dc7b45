// The rows of a table that a spreadsheet has saved as text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gameverse::formats {

/// It is of bounded size, whatever the file holds.
struct CsvRow {
    /// Of the cells beyond these, only the first that is not blank is kept.
    static constexpr std::size_t mostCells = 256;
    /// In bytes. A cell that has this many was cut.
    static constexpr std::size_t longestCell = 4096;

    int number = 0; ///< As the spreadsheet shows it: a quoted line break starts no row.
    std::vector<std::string> cells;
    bool hasOpenQuote = false; ///< The row then ends at its first line break.
};

class CsvReader {
public:
    CsvReader(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    bool isAtEnd() const { return m_rest.empty(); }
    CsvRow nextRow();

private:
    std::string nextCell(CsvRow &row);
    bool endsCell(std::size_t at) const;

    std::string_view m_rest;
    char m_separator;
    int m_rowsRead = 0;
};

/// With commas between the cells, and a line break at the end.
std::string csvLineOf(const std::vector<std::string> &cells);

} // namespace gameverse::formats
