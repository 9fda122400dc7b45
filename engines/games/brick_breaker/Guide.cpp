#include "games/brick_breaker/Guide.h"

#include "realtime/GuidePulse.h"

namespace gameverse::brick_breaker {
namespace {

solo::Sound pulseFor(double arrival, const Paddle &paddle)
{
    using solo::Sound;
    // Well inside the paddle's reach, so that "on" stays true for a listener who stops late.
    const double on = paddle.reach() * 0.7;
    constexpr double near = 190;
    // The paddle cannot be centred on a ball in a corner, so "on" is as close as it can get.
    const double half = paddle.width() / 2;
    const double gap = arrival - paddle.x();
    const double room = std::clamp(arrival, field::left + half, field::right - half) - paddle.x();
    if (std::abs(gap) <= on || std::abs(room) < 1)
        return Sound::GuideOn;
    if (gap < 0)
        return gap < -near ? Sound::GuideFarLeft : Sound::GuideLeft;
    return gap > near ? Sound::GuideFarRight : Sound::GuideRight;
}

} // namespace

std::optional<solo::Event> Guide::step(std::span<const Ball> balls, const Wall &wall,
                                       const Paddle &paddle)
{
    if (m_stepsToWait > 1) {
        --m_stepsToWait;
        return std::nullopt;
    }
    const Ball *urgent = nullptr;
    Arrival first;
    for (const Ball &ball : balls) {
        if (ball.heldAt || ball.isPastSaving())
            continue;
        const Arrival arrival = arrivalOf(ball, wall);
        if (urgent == nullptr || arrival.distance < first.distance) {
            urgent = &ball;
            first = arrival;
        }
    }
    if (urgent == nullptr)
        return std::nullopt;
    const double farness = std::min(first.distance / field::width, 1.0);
    m_stepsToWait = stepsBetweenPulses(farness);
    return solo::Event{pulseFor(first.x, paddle), urgent->place.now.x / field::width, {}};
}

} // namespace gameverse::brick_breaker
