#include "formats/Csv.h"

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
    for (std::size_t at = 0; at < quoted.size(); at += quoted[at] == '"' ? 2U : 1U)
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
        row.cells.push_back(nextCell(row));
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
    std::string cell(m_rest.substr(0, end));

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

} // namespace gameverse::formats
