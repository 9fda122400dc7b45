#include "games/marble_maze/Route.h"

#include <algorithm>
#include <limits>
#include <set>

namespace gameverse::marble_maze {
namespace {

constexpr std::array<Vector, 8> steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

bool isDrop(Ground ground)
{
    return ground == Ground::Pit || ground == Ground::Chasm;
}

bool isOpen(const Room &room, Vector middle)
{
    return room.groundAt(middle) != Ground::Wall && !isDrop(room.groundAt(middle))
        && std::ranges::count(room.bumpers, middle) == 0;
}

double riskAt(const Room &room, Vector middle)
{
    double risk = 0;
    for (const Vector step : steps)
        risk += isDrop(room.groundAt(middle + step)) ? 0.15 : 0;
    for (const Rotor &rotor : room.rotors)
        risk += (rotor.hub - middle).length() < 1.3 ? 3 : 0;
    return risk;
}

} // namespace

Route::Route(const Room &room, Vector goal) : m_goal(goal)
{
    m_lengths.fill(std::numeric_limits<double>::infinity());
    m_next.fill(tileAt(goal));
    m_lengths[tileAt(goal)] = 0;
    std::set<std::pair<double, std::size_t>> frontier{{0, tileAt(goal)}};
    while (!frontier.empty()) {
        const auto [length, tile] = frontier.extract(frontier.begin()).value();
        const Vector here = middleOf(tile);
        const double risk = riskAt(room, here);
        for (const Vector step : steps) {
            const std::size_t other = tileAt(here + step);
            const double longer = length + step.length() + risk;
            const bool cutsCorner = step.x != 0 && step.y != 0
                && !(isOpen(room, here + Vector{step.x, 0})
                     && isOpen(room, here + Vector{0, step.y}));
            if (cutsCorner || longer >= m_lengths[other])
                continue;
            m_lengths[other] = longer;
            m_next[other] = tile;
            if (isOpen(room, here + step))
                frontier.emplace(longer, other);
        }
    }
}

Vector Route::nextStop(Vector from) const
{
    const std::size_t next = m_next[tileAt(from)];
    return next == tileAt(m_goal) ? m_goal : middleOf(next);
}

double Route::lengthFrom(Vector place) const
{
    const Vector stop = nextStop(place);
    const Vector middle = middleOf(tileAt(place));
    return m_lengths[tileAt(place)] + (stop - place).length() - (stop - middle).length();
}

} // namespace gameverse::marble_maze
