#include "games/brick_breaker/Ball.h"

#include <algorithm>
#include <numbers>

namespace gameverse::brick_breaker {
namespace {

constexpr double tolerance = 1e-7;

enum class Surface : std::uint8_t { Side, Flat, ReturnLine };

struct Contact {
    double distance = 0;
    Surface surface = Surface::Flat;
    std::optional<Slot> slot;
};

/// The first thing other than a brick that the ball would reach.
Contact contactWithFrame(const Ball &ball)
{
    const Vector from = ball.place.now;
    const double side =
        ball.heading.x < 0 ? field::left + field::ballRadius : field::right - field::ballRadius;
    Contact first{(side - from.x) / ball.heading.x, Surface::Side, {}};
    const bool isRising = ball.heading.y < 0;
    const double level = isRising ? field::top + field::ballRadius : field::returnLine;
    const double toLevel = (level - from.y) / ball.heading.y;
    if (toLevel < first.distance && (isRising || from.y < level))
        first = {toLevel, isRising ? Surface::Flat : Surface::ReturnLine, {}};
    return first;
}

/// The ball's centre is swept against the brick, grown by the ball's radius.
std::optional<Contact> contactWith(const Ball &ball, Slot slot)
{
    const Vector gap = slot.centre() - ball.place.now;
    const double reachX = std::copysign(field::brickWidth / 2 + field::ballRadius, ball.heading.x);
    const double reachY = std::copysign(field::brickHeight / 2 + field::ballRadius, ball.heading.y);
    const double entryX = (gap.x - reachX) / ball.heading.x;
    const double entryY = (gap.y - reachY) / ball.heading.y;
    const double entry = std::max(entryX, entryY);
    const double exit =
        std::min((gap.x + reachX) / ball.heading.x, (gap.y + reachY) / ball.heading.y);
    if (entry < -tolerance || entry > exit - tolerance)
        return std::nullopt;
    return Contact{entry, entryX > entryY ? Surface::Side : Surface::Flat, slot};
}

/// Of two bricks that are met at once, the ball hits the one that it covers more of.
bool comesBefore(const Contact &brick, const Contact &other, const Ball &ball)
{
    if (!other.slot || std::abs(brick.distance - other.distance) > tolerance)
        return brick.distance < other.distance;
    const Vector place = ball.place.now + ball.heading * brick.distance;
    return (brick.slot->centre() - place).length() < (other.slot->centre() - place).length();
}

Slot slotAt(double x, double y)
{
    return {std::min(static_cast<int>((x - field::left) / field::brickWidth), field::columns - 1),
            std::min(static_cast<int>((y - field::top) / field::brickHeight), field::rows - 1)};
}

Contact firstContact(const Ball &ball, double distance, const Wall &wall)
{
    Contact first = contactWithFrame(ball);
    const Vector from = ball.place.now;
    const Vector to = from + ball.heading * std::min(distance, first.distance);
    constexpr double margin = field::ballRadius + 1;
    const Slot low = slotAt(std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin);
    const Slot high = slotAt(std::max(from.x, to.x) + margin, std::max(from.y, to.y) + margin);
    for (int row = low.row; row <= high.row; ++row) {
        for (int column = low.column; column <= high.column; ++column) {
            const Kind kind = wall.at({column, row}).kind;
            if (kind == Kind::None || (kind == Kind::Unbreakable && ball.isGhost))
                continue;
            const std::optional<Contact> contact = contactWith(ball, {column, row});
            if (contact && comesBefore(*contact, first, ball))
                first = *contact;
        }
    }
    return first;
}

void bounce(Ball &ball, const Contact &contact, Wall &wall, Impacts &impacts)
{
    if (contact.slot) {
        if (wall.at(*contact.slot).isBreakable())
            ball.idleDistance = 0;
        else if (ball.idleDistance > Ball::patience)
            ball.isGhost = true;
        wall.hit(*contact.slot, impacts.damage);
    } else {
        impacts.hasHitFrame = true;
    }
    (contact.surface == Surface::Side ? ball.heading.x : ball.heading.y) *= -1;
}

} // namespace

double Ball::fly(double distance, Wall &wall, Impacts &impacts)
{
    place.before = place.now;
    double toGo = distance;
    while (true) {
        const Contact contact = firstContact(*this, toGo, wall);
        const double leg = std::clamp(contact.distance, 0.0, toGo);
        place.now = place.now + heading * leg;
        idleDistance += leg;
        if (contact.distance > toGo)
            return distance;
        toGo -= leg;
        if (contact.surface == Surface::ReturnLine) {
            place.now.y = field::returnLine;
            return distance - toGo;
        }
        bounce(*this, contact, wall, impacts);
    }
}

bool Ball::isAtPaddleHeight() const
{
    return heading.y > 0 && place.now.y >= field::returnLine && !isPastSaving();
}

bool Ball::isPastSaving() const
{
    return heading.y > 0 && place.now.y > field::paddleTop + field::paddleHeight / 2;
}

Vector headingOffPaddle(double contact)
{
    constexpr double degree = std::numbers::pi / 180;
    // Never straight up, or a paddle that nobody moves could keep a rally going.
    const double lean = std::clamp(std::abs(contact) * 60, 6.0, 60.0) * degree;
    return {std::copysign(std::sin(lean), contact), -std::cos(lean)};
}

Arrival arrivalOf(Ball ball, Wall wall)
{
    // Short legs keep the bricks that each has to be swept against few.
    constexpr double leg = 80;
    Impacts impacts;
    double distance = 0;
    while (ball.heading.y < 0 || ball.place.now.y < field::returnLine)
        distance += ball.fly(leg, wall, impacts);
    return {ball.place.now.x, distance};
}

} // namespace gameverse::brick_breaker
