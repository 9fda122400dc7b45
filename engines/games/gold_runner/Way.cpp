#include "games/gold_runner/Way.h"

#include <set>

namespace gameverse::gold_runner {
namespace {

/// A hole that the way has dug is forgotten once it is further off.
constexpr int holeMemoryCells = 2;
/// A hole is entered only if it stays open for that many strides more.
constexpr int spareStrides = 3;

struct Stop {
    Spot spot;
    std::optional<Spot> hole;
    Order order; ///< That led here. It is empty for a fall.
    std::size_t previous = 0;
    int strides = 0;
};

std::vector<Stop> stopsAfter(const Stop &stop, Ground ground)
{
    std::erase_if(ground.holes, [&stop](const Hole &hole) {
        return hole.ticksLeft <= stop.strides * strideTicks;
    });
    if (stop.hole)
        ground.holes.push_back({.spot = *stop.hole});
    std::vector<Stop> stops;
    const auto go = [&](Spot direction, Order order) {
        const Spot spot = stop.spot + direction;
        const Hole *hole = ground.holeAt(spot);
        if (hole != nullptr && hole->spot != stop.hole
            && hole->ticksLeft < (stop.strides + spareStrides) * strideTicks)
            return;
        const bool remembers = stop.hole && (*stop.hole - spot).length() <= holeMemoryCells;
        stops.push_back({spot, remembers ? stop.hole : std::nullopt, order});
    };
    if (!givesFooting(ground, stop.spot)) {
        go(downward, {});
        return stops;
    }
    for (const Spot direction : directions) {
        if (allowsStep(ground, stop.spot, direction))
            go(direction, {.steer = direction});
    }
    for (const int side : {-1, 1}) {
        if (const Spot brick = stop.spot + Spot{side, 1}; ground.allowsDigging(brick))
            stops.push_back({stop.spot, brick, {.dig = side}});
    }
    return stops;
}

std::vector<Leg> legsTo(std::size_t last, const std::vector<Stop> &stops)
{
    std::vector<Leg> legs;
    for (std::size_t index = last; index != 0; index = stops[index].previous) {
        const Order order = stops[index].order;
        if (order == Order{})
            continue;
        if (!legs.empty() && legs.back().order == order)
            ++legs.back().times;
        else
            legs.push_back({order});
    }
    std::ranges::reverse(legs);
    return legs;
}

std::optional<Way> shortestWay(const Ground &ground, Spot from,
                               const std::function<bool(Spot)> &isGoal)
{
    const auto keyOf = [](const Stop &stop) {
        return std::pair(indexOf(stop.spot), stop.hole ? indexOf(*stop.hole) : cellCount);
    };
    std::vector<Stop> stops{{.spot = from}};
    std::set seen{keyOf(stops.front())};
    for (std::size_t index = 0; index < stops.size(); ++index) {
        if (isGoal(stops[index].spot))
            return Way{stops[index].spot, legsTo(index, stops)};
        for (Stop next : stopsAfter(stops[index], ground)) {
            next.previous = index;
            next.strides = stops[index].strides + 1;
            if (seen.insert(keyOf(next)).second)
                stops.push_back(next);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Way> wayTo(const Ground &ground, Spot from, const std::function<bool(Spot)> &isGoal)
{
    const Level &level = *ground.level;
    const Ground mended = ground.mended();
    const auto isHome = [&level](Spot spot) { return level.isOnTheRound(spot); };
    return shortestWay(
        ground, from, [&](Spot spot) { return isGoal(spot) && shortestWay(mended, spot, isHome); });
}

} // namespace gameverse::gold_runner
