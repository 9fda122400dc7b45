#include "games/ping_pong/Court.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gameverse::ping_pong {
namespace {

constexpr double speedUp = 1.04;
constexpr double steepestSlope = std::numbers::sqrt3 / 2; // 60 degrees.
constexpr double highest = Court::ballRadius;
constexpr double lowest = Court::height - Court::ballRadius;

} // namespace

void Court::launch(Vector from, Side towards, double slope, double speed)
{
    const double across = std::sqrt(1 - slope * slope);
    m_ball = from;
    m_direction = {towards == Side::First ? -across : across, slope};
    m_speed = speed;
}

void Court::movePaddles(PerSide<double> drives, double seconds)
{
    for (const Side side : bothSides) {
        double &paddle = m_paddles[side];
        double top = paddleHeight / 2;
        double bottom = height - paddleHeight / 2;
        // A ball that is slipping past stops the paddle, so it cannot be crushed against a wall.
        if (side == receiver() && isAlongsidePaddle()) {
            if (m_ball.y < paddle)
                top = std::min(paddle, m_ball.y + reach);
            else
                bottom = std::max(paddle, m_ball.y - reach);
        }
        paddle = std::clamp(paddle + drives[side] * paddleSpeed * seconds, top, bottom);
    }
}

Court::Contact Court::moveBall(double seconds)
{
    const double paddle = m_paddles[receiver()];
    const bool wasInFront = distanceToGo() >= 0;
    const bool wasAbove = m_ball.y < paddle;
    // Even at top speed a step is shorter than the ball, so nothing can be jumped over.
    m_ball.x += m_direction.x * m_speed * seconds;
    m_ball.y += m_direction.y * m_speed * seconds;
    const bool metWall = bounceOffWalls();

    if (isAlongsidePaddle() && std::abs(m_ball.y - paddle) < reach) {
        if (wasInFront) {
            returnBall();
            return Contact::Paddle;
        }
        // It glances off the paddle's end, and carries on towards the goal.
        m_ball.y = std::clamp(paddle + (wasAbove ? -reach : reach), highest, lowest);
        m_direction.y = std::copysign(m_direction.y, wasAbove ? -1.0 : 1.0);
    }
    if (m_ball.x < -ballRadius || m_ball.x > width + ballRadius)
        return Contact::Goal;
    return metWall && !isAlongsidePaddle() ? Contact::Wall : Contact::None;
}

double Court::distanceToGo() const
{
    const double gap = m_ball.x - contactX(receiver());
    return receiver() == Side::First ? gap : -gap;
}

Court::Arrival Court::arrival() const
{
    Arrival arrival{m_ball.y
                    + std::max(0.0, distanceToGo()) * m_direction.y / std::abs(m_direction.x)};
    for (; arrival.y < highest || arrival.y > lowest; ++arrival.wallBounces)
        arrival.y = 2 * std::clamp(arrival.y, highest, lowest) - arrival.y;
    return arrival;
}

bool Court::isAlongsidePaddle() const
{
    return distanceToGo() < 0 && distanceToGo() > -(paddleWidth + 2 * ballRadius);
}

bool Court::bounceOffWalls()
{
    const double inside = std::clamp(m_ball.y, highest, lowest);
    if (inside == m_ball.y)
        return false;
    m_ball.y = 2 * inside - m_ball.y;
    m_direction.y = -m_direction.y;
    return true;
}

void Court::returnBall()
{
    const Side hitter = receiver();
    const double offCentre = (m_ball.y - m_paddles[hitter]) / reach;
    launch({contactX(hitter), m_ball.y}, opposite(hitter), offCentre * steepestSlope,
           std::min(m_speed * speedUp, topSpeed));
}

} // namespace gameverse::ping_pong
