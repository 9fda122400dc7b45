#include "games/pinball/Table.h"

#include "realtime/LevelText.h"

#include <algorithm>
#include <array>

namespace gameverse::pinball {
namespace {

using Numbers = std::vector<double>;

/// Radians. A ball glides round bends this slight without bouncing.
constexpr double sharpestBend = 0.06;

Vector placeIn(const Numbers &numbers, std::size_t first = 0)
{
    return {numbers.at(first), numbers.at(first + 1)};
}

Segment segmentIn(const Numbers &numbers)
{
    return {placeIn(numbers), placeIn(numbers, 2)};
}

Circle circleIn(const Numbers &numbers)
{
    return {placeIn(numbers), numbers.at(2)};
}

void addRoundCorner(Outline &outline, Vector before, Circle corner, Vector after)
{
    const Vector in = (corner.centre - before).withLength(1);
    const Vector out = (after - corner.centre).withLength(1);
    const double turn = std::atan2(in.x * out.y - in.y * out.x, in.dot(out));
    const Vector start = corner.centre - in * (corner.radius * std::tan(std::abs(turn) / 2));
    const Vector inwards = Vector{-in.y, in.x} * std::copysign(corner.radius, turn);
    const int pieces = 1 + static_cast<int>(std::abs(turn) / sharpestBend);
    for (int piece = 0; piece <= pieces; ++piece) {
        const double angle = std::abs(turn) * piece / pieces;
        outline.push_back(start + in * (corner.radius * std::sin(angle))
                          + inwards * (1 - std::cos(angle)));
    }
}

Outline outlineIn(const Numbers &numbers)
{
    Outline outline;
    for (std::size_t first = 0; first < numbers.size(); first += 3) {
        const Circle corner{placeIn(numbers, first), numbers.at(first + 2)};
        if (corner.radius > 0)
            addRoundCorner(outline, placeIn(numbers, first - 3), corner,
                           placeIn(numbers, first + 3));
        else
            outline.push_back(corner.centre);
    }
    return outline;
}

TableLayout tableIn(const solo::LevelText &text)
{
    const auto one = [&](std::string_view name) { return text.numbers(name).at(0); };
    const auto each = [&](std::string_view name, auto read) {
        std::vector<decltype(read(Numbers()))> parts;
        std::ranges::transform(text.numbers(name), std::back_inserter(parts), read);
        return parts;
    };
    const auto place = [](const Numbers &numbers) { return placeIn(numbers); };
    const auto lane = [](const Numbers &numbers) {
        return TableLayout::Lane{placeIn(numbers), numbers.at(2)};
    };
    const auto slingshot = [](const Numbers &numbers) {
        return Slingshot{segmentIn(numbers), placeIn(numbers, 4)};
    };
    const auto flipper = [middle = one("size").at(0) / 2](const Numbers &numbers) {
        return FlipperMount{placeIn(numbers), numbers.at(2), numbers.at(0) < middle ? 1.0 : -1.0};
    };
    const auto arrow = [](const Numbers &numbers) {
        return TableLayout::Arrow{placeIn(numbers), numbers.at(2)};
    };
    return {
        .size = placeIn(one("size")),
        .floor = outlineIn(one("floor")),
        .blocks = each("block", outlineIn),
        .walls = each("wall", outlineIn),
        .guard = outlineIn(one("guard")),
        .entrance = one("entrance").at(0),
        .gate = segmentIn(one("gate")),
        .plunger = {placeIn(one("plunger")), one("plunger").at(2), one("plunger").at(3)},
        .lanes = each("lane", lane),
        .inlanes = each("inlane", place),
        .outlanes = each("outlane", place),
        .orbits = each("orbit", place),
        .bumpers = each("bumper", circleIn),
        .slingshots = each("slingshot", slingshot),
        .targets = each("target", segmentIn),
        .hole = placeIn(one("hole")),
        .holeThrow = placeIn(one("hole"), 2),
        .flippers = each("flipper", flipper),
        .arrows = each("arrow", arrow),
        .dial = circleIn(one("dial")),
        .saverLamp = placeIn(one("saver")),
    };
}

} // namespace

Vector Segment::nearestTo(Vector place) const
{
    const Vector along = to - from;
    const double squared = along.dot(along);
    return squared > 0 ? from + along * std::clamp((place - from).dot(along) / squared, 0.0, 1.0)
                       : from;
}

const TableLayout &starfall()
{
    static constexpr std::array texts{
#include "Levels.inc"
    };
    static_assert(texts.size() == 1, "the entry names no levels, as there is one table");
    static const TableLayout table = tableIn(solo::LevelText(texts.front()));
    return table;
}

} // namespace gameverse::pinball
