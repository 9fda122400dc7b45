#include "games/marble_maze/Forecast.h"

namespace gameverse::marble_maze {
namespace {

constexpr double cruisingSpeed = 4;
constexpr double comfortableClearance = 0.45;

} // namespace

Input arrowsFor(Vector direction)
{
    return Input()
        .with(Control::ArrowLeft, direction.x < -0.5)
        .with(Control::ArrowRight, direction.x > 0.5)
        .with(Control::ArrowUp, direction.y < -0.5)
        .with(Control::ArrowDown, direction.y > 0.5);
}

Forecast::Forecast(const Stage &stage, const Route &route, const Errors &errors)
    : m_stage(&stage)
    , m_route(&route)
    , m_place(stage.marble().now + errors.place)
    , m_velocity(stage.velocity() + errors.velocity)
    , m_tilt(stage.tilt())
    , m_clock(std::max(stage.clock() + errors.clock, 0.0))
    , m_guardian(stage.guardian())
{
    if (clearanceOfGround(m_place) < 0)
        m_place = stage.marble().now;
    if (!stage.chasers().empty())
        m_chaser = stage.chasers().front().motion().now;
}

void Forecast::advance(double seconds, Input input)
{
    const double dangerSeconds = seconds * m_stage->dangerSpeed();
    m_elapsed += seconds;
    m_clock += dangerSeconds;
    const std::size_t tile = tileAt(m_place);
    roll(seconds, input);
    m_secondsOnTile = tileAt(m_place) == tile ? m_secondsOnTile + dangerSeconds : 0;
    if (m_chaser) {
        const Vector step = (m_place - *m_chaser).withLength(Chaser::speed * dangerSeconds);
        if (m_stage->room().groundAt(*m_chaser + step) != Ground::Wall)
            m_chaser = *m_chaser + step;
    }
    if (m_guardian)
        m_guardian->advance(dangerSeconds, m_place);

    m_hasArrived = m_hasArrived || (m_place - m_route->goal()).length() < 0.4;
    const double room = clearance();
    m_cost += seconds * 60 * std::max(comfortableClearance - room, 0.0);
    if (!m_hasArrived)
        m_cost += seconds;
    if (room < 0 && !std::exchange(m_isFatal, true))
        m_cost += 300 / (0.5 + m_elapsed);
}

void Forecast::roll(double seconds, Input input)
{
    const Room &room = m_stage->room();
    const Vector wanted{static_cast<double>(input.across()), static_cast<double>(input.down())};
    m_tilt = m_tilt + (wanted.withLength(1) - m_tilt) * std::min(seconds * 14, 1.0);
    const Steering steering{m_tilt, input.holds(Control::Action)};
    m_velocity = m_velocity
        + accelerationOn(room.groundAt(m_place), m_velocity, steering, m_stage->boons()) * seconds;
    if (room.groundAt(m_place + Vector{std::copysign(marbleRadius, m_velocity.x), 0})
        == Ground::Wall)
        m_velocity.x *= -0.3;
    if (room.groundAt(m_place + Vector{0, std::copysign(marbleRadius, m_velocity.y)})
        == Ground::Wall)
        m_velocity.y *= -0.3;
    m_place = m_place + m_velocity * seconds;
}

Input Forecast::keysForRoute() const
{
    if (m_hasArrived)
        return arrowsFor(m_velocity * -1).with(Control::Action);
    return arrowsFor((m_route->nextStop(m_place) - m_place).withLength(cruisingSpeed) - m_velocity);
}

double Forecast::cost() const
{
    return m_cost + (m_hasArrived ? 0 : std::min(m_route->lengthFrom(m_place), 200.0));
}

double Forecast::clearanceOfGround(Vector place) const
{
    const std::size_t tile = tileAt(place);
    const Ground ground = m_stage->room().ground[tile];
    if (ground == Ground::Pit)
        return (m_place - middleOf(tile)).length() - 0.45;
    const double wear = m_stage->wearOf(tile);
    const auto areUpAt = [ground](double clock) {
        return spikesAt(clock, ground == Ground::LateSpikes) == Spikes::Up;
    };
    const bool isDeadly = ground == Ground::Chasm
        || (wear > 0 && wear + m_elapsed * m_stage->dangerSpeed() > 0.85)
        || (ground == Ground::Cracked && tile == tileAt(m_place) && m_secondsOnTile > 0.7)
        || (hasSpikes(ground) && (areUpAt(m_clock) || areUpAt(m_clock + 0.15)));
    if (!isDeadly)
        return 1;
    const Vector offset = m_place - middleOf(tile);
    return std::max(std::abs(offset.x), std::abs(offset.y)) - 0.5;
}

double Forecast::clearance() const
{
    double least = 1;
    for (const Vector corner : {Vector{1, 1}, Vector{1, -1}, Vector{-1, 1}, Vector{-1, -1}})
        least = std::min(least, clearanceOfGround(m_place + corner * comfortableClearance));
    const auto mind = [&](Vector place, double radius) {
        least = std::min(least, (place - m_place).length() - radius - marbleRadius);
    };
    const Room &room = m_stage->room();
    for (const Saw &saw : room.saws)
        mind(saw.placeAt(m_clock), Saw::radius);
    for (const Vector bumper : room.bumpers)
        mind(bumper, bumperRadius - 0.2);
    for (const Rotor &rotor : room.rotors) {
        const Vector along = heading(rotor.angleAt(m_clock));
        mind(rotor.hub
                 + along * std::clamp(along.dot(m_place - rotor.hub), -rotor.reach, rotor.reach),
             -0.1);
    }
    if (m_chaser)
        mind(*m_chaser, Chaser::radius);
    if (m_guardian) {
        if (m_guardian->blades() > 0)
            mind(m_guardian->motion().now, Guardian::radius + 0.15);
        for (const Spark &spark : m_guardian->sparks())
            mind(spark.motion.now, Spark::radius);
    }
    return least;
}

} // namespace gameverse::marble_maze
