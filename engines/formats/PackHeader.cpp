#include "formats/PackHeader.h"

#include "core/Text.h"
#include "formats/Unicode.h"

#include <map>

namespace gameverse::formats {
namespace {

/// "Wrong answer #1" and "WRONG_1" are both "wrong1".
std::optional<PackColumn> columnHeaded(std::string_view heading)
{
    using enum PackColumn;
    static const std::map<std::string, PackColumn, std::less<>> columns{
        {"question", Question}, {"questions", Question}, {"questiontext", Question},
        {"answer", Answer},     {"right", Answer},       {"correct", Answer},
        {"wrong1", Wrong1},     {"incorrect1", Wrong1},  {"wrong2", Wrong2},
        {"incorrect2", Wrong2}, {"wrong3", Wrong3},      {"incorrect3", Wrong3},
        {"category", Category}, {"topic", Category},     {"difficulty", Difficulty},
    };
    std::string key = lowerCased(heading);
    std::erase_if(key, [](char byte) { return !isLetterOrDigit(byte); });
    constexpr std::string_view answer = "answer";
    if (const std::size_t at = key.find(answer, 1); at != std::string::npos)
        key.erase(at, answer.size());
    const auto found = columns.find(key);
    return found == columns.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

std::string headingOf(PackColumn column)
{
    constexpr std::array headings{"Question", "Answer",   "Wrong 1",   "Wrong 2",
                                  "Wrong 3",  "Category", "Difficulty"};
    return headings[static_cast<std::size_t>(column)];
}

PackHeader::PackHeader(const std::vector<std::string> &cells)
{
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if (cells[place].empty())
            continue;
        m_width = place + 1;
        if (const auto column = columnHeaded(cells[place])) {
            ++m_knownCount;
            if (placeOf(*column))
                m_repeated = column;
            m_places[static_cast<std::size_t>(*column)] = place;
        }
    }
}

std::optional<Refusal> PackHeader::fault() const
{
    using enum PackColumn;
    if (m_repeated)
        return Refusal{phrase("Packs", "The header has more than one column for \"%1\".")
                           .with(headingOf(*m_repeated))};
    for (const PackColumn column : {Question, Answer, Wrong1, Wrong2, Wrong3}) {
        if (!placeOf(column))
            return Refusal{
                phrase("Packs", "The header has no column called \"%1\".").with(headingOf(column))};
    }
    return std::nullopt;
}

std::optional<std::size_t> PackHeader::placeOf(PackColumn column) const
{
    return m_places[static_cast<std::size_t>(column)];
}

} // namespace gameverse::formats
