#include "games/pinball/Lookahead.h"

#include "realtime/FixedStepLoop.h"

#include <algorithm>

namespace gameverse::pinball {
namespace {

using namespace std::chrono_literals;

constexpr int longestFlip = stepsIn(400ms);
/// While a flipper strikes, the tables part at every step, and starting again is dear.
constexpr int stepsBetweenStarts = 6;
constexpr double tolerance = 0.1;

} // namespace

Lookahead::Lookahead(int steps)
    : m_steps(static_cast<std::size_t>(steps))
    , m_table(starfall(), Random(0))
{}

void Lookahead::follow(const Playfield &real, double seconds)
{
    for (std::size_t side = 0; side < m_stepsHeld.size(); ++side)
        m_stepsHeld.at(side) = real.flippers().at(side).isHeld ? m_stepsHeld.at(side) + 1 : 0;

    if (m_future.empty() || (++m_stepsSinceStart >= stepsBetweenStarts && !foresaw(real))) {
        m_stepsSinceStart = 0;
        m_future.clear();
        m_table.imitate(real);
        for (std::size_t side = 0; side < m_stepsHeld.size(); ++side)
            m_table.holdFlipper(side, staysUp(side));
    } else {
        m_future.pop_front();
    }
    while (m_future.size() < m_steps) {
        m_table.advance(seconds);
        m_future.push_back(m_table.balls());
    }
}

bool Lookahead::foresaw(const Playfield &real) const
{
    const auto isNear = [](const Ball &one, const Ball &other) {
        return (one.place.now - other.place.now).length() < tolerance;
    };
    return std::ranges::equal(m_future.front(), real.balls(), isNear)
        && m_table.flippers().front().isHeld == staysUp(0)
        && m_table.flippers().back().isHeld == staysUp(1);
}

const Ball *Lookahead::ballAfter(int steps, int number) const
{
    const std::vector<Ball> &balls = m_future.at(static_cast<std::size_t>(steps - 1));
    const auto ball = std::ranges::find(balls, number, &Ball::number);
    return ball == balls.end() ? nullptr : &*ball;
}

bool Lookahead::staysUp(std::size_t side) const
{
    return m_stepsHeld.at(side) > longestFlip;
}

} // namespace gameverse::pinball
