#include "engines/games/pinball/Watchdog.h"

#include <utility>

namespace gameverse::pinball {
namespace {

constexpr double longestRestSeconds = 3;
constexpr double longestAbsenceSeconds = 60;

double cross(Vector one, Vector other)
{
    return one.x * other.y - one.y * other.x;
}

bool crosses(Segment one, Segment other)
{
    const auto parts = [](Segment line, Segment ends) {
        const Vector along = line.to - line.from;
        return (cross(along, ends.from - line.from) > 0) != (cross(along, ends.to - line.from) > 0);
    };
    return parts(one, other) && parts(other, one);
}

int crossings(Segment path, const Outline &outline, bool isClosed)
{
    int count = isClosed && crosses(path, {outline.back(), outline.front()}) ? 1 : 0;
    for (std::size_t end = 1; end < outline.size(); ++end)
        count += crosses(path, {outline[end - 1], outline[end]}) ? 1 : 0;
    return count;
}

bool isInside(Vector place, const Outline &outline)
{
    return crossings({place, {-1000, 0.123}}, outline, true) % 2 == 1;
}

Segment bladeOf(const Playfield &playfield, std::size_t side)
{
    const FlipperMount &mount = starfall().flippers[side];
    return {mount.pivot, mount.tipAt(playfield.flippers().at(side).angle)};
}

} // namespace

std::string Watchdog::inspect(const Playfield &playfield, double seconds)
{
    for (const Ball &ball : playfield.balls()) {
        if (const std::string fault = inspect(playfield, ball, seconds); !fault.empty()) {
            return fault + " at " + std::to_string(ball.place.now.x) + ", "
                + std::to_string(ball.place.now.y);
        }
    }
    return {};
}

std::string Watchdog::faultIn(const solo::Motion &move)
{
    const TableLayout &table = starfall();
    const Segment path{move.before, move.now};
    if (!isInside(move.now, table.floor))
        return "escaped";
    const auto isEntered = [&](const Outline &block) { return crossings(path, block, true) > 0; };
    const auto isCrossed = [&](const Outline &wall) { return crossings(path, wall, false) > 0; };
    const auto isInSlingshot = [&](const Slingshot &slingshot) {
        return isEntered({slingshot.face.from, slingshot.face.to, slingshot.back});
    };
    const auto isInBumper = [&](Circle bumper) {
        return (path.nearestTo(bumper.centre) - bumper.centre).length() < bumper.radius;
    };
    if (std::ranges::any_of(table.blocks, isEntered) || std::ranges::any_of(table.walls, isCrossed)
        || std::ranges::any_of(table.slingshots, isInSlingshot)
        || std::ranges::any_of(table.bumpers, isInBumper))
        return "tunnelled";
    return move.now.x < move.before.x && crosses(path, table.gate) ? "passed the gate" : "";
}

std::string Watchdog::inspect(const Playfield &playfield, const Ball &ball, double seconds)
{
    const Vector place = ball.place.now;
    if (ball.isInPlay && place.x > starfall().guard.front().x)
        return "passed the guard";
    Record &record = m_records[ball.number];
    bool mayRest = playfield.isOnPlunger(ball);
    for (std::size_t side = 0; side < record.heights.size(); ++side) {
        const Segment blade = bladeOf(playfield, side);
        const Vector along = (blade.to - blade.from).withLength(1);
        const double height =
            cross(place - blade.from, along) * starfall().flippers[side].direction;
        const double out = (place - blade.from).dot(along);
        const double heightBefore = std::exchange(record.heights.at(side), height);
        if (out > 0 && out < starfall().flippers[side].length && height * heightBefore < 0
            && std::abs(height) < 4)
            return "went through a flipper";
        // In a multiball, it may lie behind two others.
        const double reach = ballRadius * 2 * static_cast<double>(playfield.balls().size());
        mayRest = mayRest
            || (playfield.flippers().at(side).angle < FlipperMount::restAngle && height > 0
                && (place - blade.nearestTo(place)).length() < reach + 1);
    }
    if (mayRest || (place - record.anchor).length() > ballRadius) {
        record.anchor = place;
        record.secondsAtAnchor = 0;
    }
    if (mayRest || place.y > starfall().inlanes.front().y)
        record.secondsAwayFromFlippers = 0;
    record.secondsAtAnchor += seconds;
    record.secondsAwayFromFlippers += seconds;
    if (record.secondsAtAnchor > longestRestSeconds)
        return "stuck";
    if (record.secondsAwayFromFlippers > longestAbsenceSeconds)
        return "trapped";
    return faultIn(ball.place);
}

} // namespace gameverse::pinball
