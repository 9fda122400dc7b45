#include "tools/gold_runner/Solver.h"

#include "core/Random.h"

#include <deque>
#include <map>
#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace gameverse::gold_runner {
namespace {

constexpr int nuggetWorth = 60;
constexpr int brickCost = 4;
constexpr int farAway = 120;

using Distances = std::array<int, cellCount>;

/// How far each cell is from the target, if any brick could be walked through at a price.
Distances distancesTo(const Level &level, Spot target)
{
    const Ground ground{.level = &level, .showsExit = target == level.exit()};
    Distances distances;
    distances.fill(farAway);
    distances[indexOf(target)] = 0;
    for (std::deque<Spot> open{target}; !open.empty(); open.pop_front()) {
        const Spot to = open.front();
        for (const Spot direction : directions) {
            const Spot from = to - direction;
            const bool isWay = direction == upward
                ? ground.at(from) == Tile::Ladder && ground.at(to) != Tile::Brick
                : direction == downward || givesFooting(ground, from);
            const int distance =
                distances[indexOf(to)] + (ground.at(to) == Tile::Brick ? brickCost : 1);
            if (ground.at(from) != Tile::Rock && isWay && distance < distances[indexOf(from)]) {
                distances[indexOf(from)] = distance;
                open.push_back(from);
            }
        }
    }
    return distances;
}

void mix(std::uint64_t &hash, std::size_t value)
{
    hash = Random(hash ^ value).next();
}

/// The runner's place, the gold that is taken and the holes that he could step into.
std::uint64_t situationOf(const Mine &mine)
{
    const Spot here = mine.runner().walker().from;
    std::uint64_t hash = indexOf(here);
    for (const Nugget &nugget : mine.nuggets())
        mix(hash, nugget.state == Nugget::State::Taken ? 1 : 2);
    for (const Hole &hole : mine.ground().holes) {
        if ((hole.spot - here).length() <= 3 && hole.spot.y >= here.y)
            hash += Random(indexOf(hole.spot) + (hole.isPlugged ? cellCount : 0)).next();
    }
    return hash;
}

std::uint64_t positionOf(const Mine &mine)
{
    std::uint64_t hash = situationOf(mine);
    for (const Guard &guard : mine.guards())
        mix(hash, indexOf(guard.walker.to) + cellCount * static_cast<std::size_t>(guard.ticksLeft));
    for (const Hole &hole : mine.ground().holes)
        mix(hash, indexOf(hole.spot) + cellCount * static_cast<std::size_t>(hole.ticksLeft / 48));
    return hash;
}

bool isSafe(const Mine &mine)
{
    const Spot runner = mine.runner().walker().finePlace();
    return mine.ending() == Ending::None
        && std::ranges::none_of(mine.guards(), [runner](const Guard &guard) {
               return guard.state == Guard::State::Chasing
                   && (guard.walker.finePlace() - runner).length() < strideLength * 3 / 2;
           });
}

/// Best first, but a situation counts for less each time that it comes up, so dead ends run dry.
class Search {
public:
    explicit Search(const Quest &quest) : m_quest(quest) {}

    std::optional<std::string> from(const Mine &start)
    {
        consider(start, {});
        while (!m_open.empty() && std::ssize(m_positions) < m_quest.mostPositions) {
            const auto [mine, moves] = std::move(m_positions[m_open.top().second]);
            m_open.pop();
            for (const char letter : moveLetters) {
                const bool digs = letter == 'z' || letter == 'x';
                const std::string move = std::string(digs ? 1 : 0, '.') + letter;
                Mine next = mine;
                play(next, move);
                if (m_quest.isDone(next))
                    return moves + move;
                if (isSafe(next) && (letter == '.' || hasActed(mine, next, digs)))
                    consider(next, moves + move);
            }
        }
        return std::nullopt;
    }

private:
    static bool hasActed(const Mine &before, const Mine &after, bool digs)
    {
        if (!digs)
            return after.runner().walker().from != before.runner().walker().from;
        const std::vector<Hole> &holes = after.ground().holes;
        return !holes.empty() && holes.back().ticksLeft == holeTicks - digTicks - 1;
    }

    void consider(const Mine &mine, std::string moves)
    {
        if (!m_seen.insert(positionOf(mine)).second)
            return;
        int nearest = farAway;
        for (const Spot target : m_quest.targets(mine)) {
            auto [known, isNew] = m_distances.try_emplace(indexOf(target));
            if (isNew)
                known->second = distancesTo(mine.level(), target);
            nearest = std::min(nearest, known->second[indexOf(mine.runner().walker().from)]);
        }
        const int cost = mine.goldLeft() * nuggetWorth + nearest + 6 * m_visits[situationOf(mine)]++
            + mine.ticks() / (2 * strideTicks) + 2 * static_cast<int>(mine.ground().holes.size());
        m_open.emplace(-cost, m_positions.size());
        m_positions.emplace_back(mine, std::move(moves));
    }

    const Quest &m_quest;
    std::deque<std::pair<Mine, std::string>> m_positions;
    std::priority_queue<std::pair<int, std::size_t>> m_open;
    std::unordered_set<std::uint64_t> m_seen;
    std::unordered_map<std::uint64_t, int> m_visits;
    std::map<std::size_t, Distances> m_distances;
};

std::vector<Spot> goldOrExit(const Mine &mine)
{
    if (mine.goldLeft() == 0)
        return {mine.level().exit()};
    std::vector<Spot> spots;
    for (const Nugget &nugget : mine.nuggets()) {
        if (nugget.state == Nugget::State::Lying)
            spots.push_back(nugget.spot);
    }
    for (const Guard &guard : mine.guards()) {
        if (guard.loot)
            spots.push_back(guard.walker.to);
    }
    return spots;
}

} // namespace

Quest questToEscape()
{
    return {goldOrExit, [](const Mine &mine) { return mine.ending() == Ending::Escaped; }};
}

std::optional<std::string> solve(const Mine &start, const Quest &quest)
{
    return Search(quest).from(start);
}

} // namespace gameverse::gold_runner
