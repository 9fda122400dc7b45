#include "engines/games/brick_breaker/Inspector.h"

namespace gameverse::brick_breaker {
namespace {

constexpr double slack = 1e-4;

bool isInsideABrick(const Ball &ball, const Wall &wall)
{
    return std::ranges::any_of(allSlots, [&](Slot slot) {
        const Kind kind = wall.at(slot).kind;
        const Vector gap = ball.place.now - slot.centre();
        return kind != Kind::None && (kind != Kind::Unbreakable || !ball.isGhost)
            && std::abs(gap.x) < field::brickWidth / 2 + field::ballRadius - slack
            && std::abs(gap.y) < field::brickHeight / 2 + field::ballRadius - slack;
    });
}

std::string faultOf(const Ball &ball, const BrickBreaker &game)
{
    const auto [x, y] = ball.place.now;
    constexpr double clearance = field::ballRadius - slack;
    const bool isOnField = x >= field::left + clearance && x <= field::right - clearance
        && y >= field::top + clearance && y <= field::height + field::ballRadius;
    if (!isOnField)
        return "a ball has left the field";
    if (isInsideABrick(ball, game.wall()))
        return "a ball is inside a brick";
    if (ball.heldAt)
        return {};
    // With strides this short, a ball that passed through a brick would be seen inside it.
    if (std::abs(y - ball.place.before.y) > field::ballRadius)
        return "a ball has jumped";
    if (std::abs(ball.heading.y) < 0.49 || std::abs(ball.heading.length() - 1) > slack)
        return "a ball is flying too flat";
    if (ball.isAtPaddleHeight() && std::abs(x - game.paddle().x()) < game.paddle().width() / 2)
        return "a ball is passing through the paddle";
    return {};
}

} // namespace

std::string Inspector::faultIn(const BrickBreaker &game)
{
    const Paddle &paddle = game.paddle();
    if (paddle.x() - paddle.width() / 2 < field::left - slack
        || paddle.x() + paddle.width() / 2 > field::right + slack)
        return "the paddle has left the field";
    for (const Ball &ball : game.balls()) {
        if (std::string fault = faultOf(ball, game); !fault.empty())
            return fault;
    }
    m_secondsWithoutProgress += game.setup().speed() / stepsPerSecond;
    if (std::exchange(m_score, game.standing().score) != game.standing().score
        || game.phase() == Phase::Serving)
        m_secondsWithoutProgress = 0;
    return m_secondsWithoutProgress > 25 ? "play is stuck" : "";
}

} // namespace gameverse::brick_breaker
