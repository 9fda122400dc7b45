#include "formats/packs/Csv.h"

#include "core/Text.h"
#include "formats/Unicode.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

/// The place of the quotation mark that closes the one at the start. Two in a row stand for one.
std::size_t closingQuoteIn(std::string_view text)
{
    std::size_t at = text.find('"', 1);
    while (at != std::string_view::npos && text.substr(at).starts_with("\"\""))
        at = text.find('"', at + 2);
    return at;
}

std::string withSingleQuotes(std::string_view quoted)
{
    std::string text;
    for (std::size_t at = 0; at < quoted.size() && text.size() < CsvRow::longestCell;
         at += quoted[at] == '"' ? 2U : 1U)
        text += quoted[at];
    return text;
}

} // namespace

CsvRow CsvReader::nextRow()
{
    CsvRow row{++m_rowsRead};
    row.cells.push_back(nextCell(row));
    while (m_rest.starts_with(m_separator)) {
        m_rest.remove_prefix(1);
        std::string cell = nextCell(row);
        if (row.cells.size() < CsvRow::mostCells + (trimmed(cell).empty() ? 0 : 1))
            row.cells.push_back(std::move(cell));
    }
    m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, m_rest.size()));
    return row;
}

bool CsvReader::endsCell(std::size_t at) const
{
    return at == m_rest.size() || m_rest[at] == m_separator || isLineEnd(m_rest[at]);
}

std::string CsvReader::nextCell(CsvRow &row)
{
    const auto afterSpaces = [this](std::size_t at) {
        return std::min(m_rest.find_first_not_of(' ', at), m_rest.size());
    };
    if (m_rest.substr(afterSpaces(0)).starts_with('"'))
        m_rest.remove_prefix(afterSpaces(0));
    std::size_t end = 0;
    while (!endsCell(end))
        ++end;
    const std::string_view bare = m_rest.substr(0, end);
    std::string cell(bare.substr(0, std::min(bare.find_last_not_of(' ') + 1, CsvRow::longestCell)));

    if (m_rest.starts_with('"')) {
        const std::size_t closing = closingQuoteIn(m_rest);
        if (closing != std::string_view::npos && endsCell(afterSpaces(closing + 1))) {
            cell = withSingleQuotes(m_rest.substr(1, closing - 1));
            end = afterSpaces(closing + 1);
        } else if (closing >= end) {
            row.hasOpenQuote = true;
        } // Otherwise it was typed by hand and only begins with a quotation, so it stays as it is.
    }
    m_rest.remove_prefix(end);
    return cell;
}

std::string csvLineOf(const std::vector<std::string> &cells)
{
    std::string line;
    for (const std::string &cell : cells) {
        const std::string_view quote =
            cell.find_first_of(",\"\r\n") == std::string::npos ? "" : "\"";
        line += quote;
        for (const char byte : cell)
            line.append(byte == '"' ? 2 : 1, byte);
        line += quote;
        line += &cell == &cells.back() ? '\n' : ',';
    }
    return line;
}

} // namespace gameverse::formats
