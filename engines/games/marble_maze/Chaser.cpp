#include "games/marble_maze/Chaser.h"

#include <algorithm>

namespace gameverse::marble_maze {
namespace {

constexpr int unreached = tileCount;
constexpr std::array<Vector, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

PerTile<int> distancesTo(std::size_t goal, const Room &room)
{
    PerTile<int> distances;
    distances.fill(unreached);
    distances[goal] = 0;
    std::vector<std::size_t> reached{goal};
    for (std::size_t done = 0; done < reached.size(); ++done) {
        const std::size_t tile = reached[done];
        for (const Vector side : sides) {
            const std::size_t next = tileAt(middleOf(tile) + side);
            if (room.ground[next] != Ground::Wall && distances[next] == unreached) {
                distances[next] = distances[tile] + 1;
                reached.push_back(next);
            }
        }
    }
    return distances;
}

} // namespace

void Chaser::advance(double seconds, const Room &room, Vector marble)
{
    if (!isAwake()) {
        m_sleepLeft -= seconds;
        m_velocity = {};
        holdStill();
        return;
    }
    // It turns gradually, so a quick marble can slip past it.
    const Vector wanted = (nextStop(room, marble) - m_motion.now).withLength(speed);
    m_velocity = m_velocity + (wanted - m_velocity) * (5 * seconds);
    const Vector place = m_motion.now + m_velocity * seconds;
    m_motion.moveTo(room.groundAt(place) == Ground::Wall ? m_motion.now : place);
}

Vector Chaser::nextStop(const Room &room, Vector marble)
{
    if (m_goal != tileAt(marble)) {
        m_goal = tileAt(marble);
        m_distances = distancesTo(*m_goal, room);
    }
    const std::size_t here = tileAt(m_motion.now);
    if (m_distances[here] <= 1)
        return marble;

    std::optional<Vector> best;
    for (const Vector side : sides) {
        const Vector stop = middleOf(here) + side;
        if (m_distances[tileAt(stop)] < m_distances[here]
            && (!best || (stop - marble).length() < (*best - marble).length()))
            best = stop;
    }
    return best.value_or(middleOf(here));
}

} // namespace gameverse::marble_maze
