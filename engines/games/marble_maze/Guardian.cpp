#include "games/marble_maze/Guardian.h"

#include <algorithm>

namespace gameverse::marble_maze {
namespace {

constexpr double returnSpeed = 6;
constexpr double sparkSpeed = 5;

/// The nearest place at which a disc is clear of the outer wall.
Vector withinWalls(Vector place, double radius)
{
    return {std::clamp(place.x, 1 + radius, columnCount - 1 - radius),
            std::clamp(place.y, 1 + radius, rowCount - 1 - radius)};
}

/// Nothing for a move that ends on arrival.
std::optional<double> lengthOf(Guardian::Move move)
{
    switch (move) {
    case Guardian::Move::Gathering:
        return 1.8;
    case Guardian::Move::Aiming:
        return 1.1;
    case Guardian::Move::Poised:
        return 0.75;
    case Guardian::Move::Dazed:
        return 2.8;
    default:
        return std::nullopt;
    }
}

} // namespace

Guardian::Guardian(Vector throne, int hits)
    : m_throne(throne)
    , m_motion{throne, throne}
    , m_target(throne)
    , m_hitsNeeded(hits)
    , m_hitsLeft(hits)
{}

void Guardian::advance(double seconds, Vector marble)
{
    for (Spark &spark : m_sparks)
        spark.motion.moveTo(spark.motion.now + spark.velocity * seconds);
    std::erase_if(m_sparks, [](const Spark &spark) {
        return withinWalls(spark.motion.now, 0) != spark.motion.now;
    });

    m_moveTime += seconds;
    m_motion.jumpTo(m_motion.now);
    if (m_move == Move::Aiming)
        aimAt(marble);
    if (progress() >= 1 || (m_move == Move::Charging && flyTo(m_target, chargeSpeed * seconds))
        || (m_move == Move::Returning && flyTo(m_throne, returnSpeed * seconds)))
        finishMove();
}

void Guardian::holdStill()
{
    m_motion.jumpTo(m_motion.now);
    for (Spark &spark : m_sparks)
        spark.motion.jumpTo(spark.motion.now);
}

void Guardian::takeHit()
{
    --m_hitsLeft;
    m_sparks.clear();
    begin(Move::Returning);
}

void Guardian::startOver()
{
    m_motion.jumpTo(m_throne);
    m_sparks.clear();
    begin(Move::Gathering);
}

double Guardian::progress() const
{
    const auto length = lengthOf(m_move);
    return length ? std::min(m_moveTime / *length, 1.0) : 0;
}

double Guardian::blades() const
{
    if (m_move == Move::Dazed || m_move == Move::Returning)
        return 0;
    return m_move == Move::Gathering ? std::min(progress() * 2, 1.0) : 1;
}

std::vector<Vector> Guardian::spokes() const
{
    const int count = 6 + 2 * (m_hitsNeeded - m_hitsLeft);
    std::vector<Vector> directions;
    directions.reserve(static_cast<std::size_t>(count));
    // Every other volley fills the gaps of the last, so that no place stays safe.
    for (int spoke = 0; spoke < count; ++spoke)
        directions.push_back(heading(fullTurn * (spoke + (m_volleys % 2 == 0 ? 0.5 : 0)) / count));
    return directions;
}

void Guardian::begin(Move move)
{
    m_move = move;
    m_moveTime = 0;
}

void Guardian::finishMove()
{
    switch (m_move) {
    case Move::Gathering:
        for (const Vector spoke : spokes()) {
            const Vector place = m_motion.now + spoke * radius;
            m_sparks.push_back({{place, place}, spoke * sparkSpeed});
        }
        ++m_volleys;
        m_chargesLeft = isEnraged() ? 2 : 1;
        m_target = m_motion.now;
        return begin(Move::Aiming);
    case Move::Aiming:
        return begin(Move::Poised);
    case Move::Poised:
        return begin(Move::Charging);
    case Move::Charging:
        return begin(--m_chargesLeft > 0 ? Move::Aiming : Move::Dazed);
    case Move::Dazed:
        return begin(Move::Returning);
    case Move::Returning:
        return begin(Move::Gathering);
    }
}

void Guardian::aimAt(Vector marble)
{
    const Vector from = m_motion.now;
    const Vector way = withinWalls(marble, radius) - from;
    // The charge goes on through the marble, as far as the first wall.
    const Vector toWalls = withinWalls(from + way * 1e9, radius) - from;
    const auto share = [](double room, double step) { return step == 0 ? 1e9 : room / step; };
    m_target = from + way * std::min(share(toWalls.x, way.x), share(toWalls.y, way.y));
}

bool Guardian::flyTo(Vector place, double distance)
{
    const Vector way = place - m_motion.now;
    const bool arrives = way.length() <= distance;
    m_motion.moveTo(arrives ? place : m_motion.now + way.withLength(distance));
    return arrives;
}

} // namespace gameverse::marble_maze
