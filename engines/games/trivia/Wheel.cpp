#include "games/trivia/Wheel.h"

#include <algorithm>
#include <array>

namespace gameverse::trivia {
namespace {

using Distances = std::array<int, spaceCount>;

std::size_t indexOf(Space space)
{
    return static_cast<std::size_t>(space.number());
}

Distances distancesFrom(Space start)
{
    Distances distances;
    distances.fill(-1);
    distances[indexOf(start)] = 0;
    std::vector<Space> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Space space = queue[next];
        for (const Space neighbour : space.neighbours()) {
            if (distances[indexOf(neighbour)] < 0) {
                distances[indexOf(neighbour)] = distances[indexOf(space)] + 1;
                queue.push_back(neighbour);
            }
        }
    }
    return distances;
}

} // namespace

std::optional<Topic> Space::topic() const
{
    if (isHub())
        return std::nullopt;
    if (!isOnRim())
        return (spoke() + stepOnSpoke()) % topicCount;
    // After its wedge space an arc has each topic once, and no two neighbours are alike.
    constexpr std::array shifts{0, 3, 1, 4, 0, 2, 5};
    return (placeOnRim() / arcLength + shifts[static_cast<std::size_t>(placeOnRim() % arcLength)])
        % topicCount;
}

std::vector<Space> Space::neighbours() const
{
    std::vector<Space> spaces;
    if (isHub()) {
        for (int spoke = 0; spoke < topicCount; ++spoke)
            spaces.push_back(onSpoke(spoke, 1));
    } else if (isOnRim()) {
        spaces = {onRim(placeOnRim() + 1), onRim(placeOnRim() + rimLength - 1)};
        if (isWedgeSpace())
            spaces.push_back(onSpoke(placeOnRim() / arcLength, spokeLength));
    } else {
        spaces = {stepOnSpoke() == 1 ? hub : Space(m_number - 1),
                  stepOnSpoke() == spokeLength ? wedgeSpaceOf(spoke()) : Space(m_number + 1)};
    }
    return spaces;
}

int distanceBetween(Space one, Space other)
{
    static const auto table = [] {
        std::vector<Distances> rows(spaceCount);
        for (int number = 0; number < spaceCount; ++number)
            rows[static_cast<std::size_t>(number)] = distancesFrom(Space(number));
        return rows;
    }();
    return table[indexOf(one)][indexOf(other)];
}

// The shortest loop has 19 spaces, so a roll that never turns back always takes a shortest way.
std::vector<Space> destinationsOf(Space from, int roll, Wedges wedges)
{
    std::vector<Space> spaces;
    for (int number = 0; number < spaceCount; ++number) {
        const Space space(number);
        const int distance = distanceBetween(from, space);
        if (distance == roll || (space.isHub() && wedges.all() && distance < roll))
            spaces.push_back(space);
    }
    return spaces;
}

Space nearestGoal(Space from, Wedges wedges)
{
    Space nearest = hub;
    for (Topic topic = 0; topic < topicCount; ++topic) {
        const Space goal = Space::wedgeSpaceOf(topic);
        if (!wedges[static_cast<std::size_t>(topic)]
            && (nearest.isHub() || distanceBetween(from, goal) < distanceBetween(from, nearest)))
            nearest = goal;
    }
    return nearest;
}

bool isGoal(Space space, Wedges wedges)
{
    return nearestGoal(space, wedges) == space;
}

} // namespace gameverse::trivia
