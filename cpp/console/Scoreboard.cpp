#include "console/Scoreboard.h"

#include "core/Text.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace gameverse::console {

void Scoreboard::record(const Seats &seats, Result result)
{
    for (const Side side : bothSides) {
        Row &row = rowOf(seats[side].name);
        if (result == Result::Draw)
            ++row.draws;
        else if (result == winFor(side))
            ++row.wins;
        else
            ++row.losses;
    }
    std::ranges::stable_sort(m_rows, std::greater(), &Row::wins);
}

Scoreboard::Row &Scoreboard::rowOf(const std::string &name)
{
    const auto found = std::ranges::find(m_rows, lowerCased(name),
                                         [](const Row &row) { return lowerCased(row.name); });
    return found != m_rows.end() ? *found : m_rows.emplace_back(Row{name});
}

// The name comes last, as its width on screen cannot be known from its bytes.
std::string Scoreboard::table() const
{
    std::ostringstream text;
    text << "Scoreboard\n  Won  Drawn  Lost  Player";
    for (const Row &row : m_rows) {
        text << '\n'
             << std::setw(5) << row.wins << std::setw(7) << row.draws << std::setw(6) << row.losses
             << "  " << row.name;
    }
    return text.str();
}

} // namespace gameverse::console
