#include "engines/games/brick_breaker/Players.h"

#include <numeric>

namespace gameverse::brick_breaker {

using solo::Sound;
using namespace std::chrono_literals;

Input Watcher::inputFor(const BrickBreaker &game)
{
    if (m_steps++ % stepsIn(500ms) == 0) {
        m_error = m_random.between(-1, 1);
        m_aim = m_random.between(-0.4, 0.4);
    }
    m_placesSeen.push_back(placeWanted(game));
    const double gap = m_placesSeen.front() - game.paddle().x();
    if (std::ssize(m_placesSeen) > m_flaws.reactionSteps)
        m_placesSeen.pop_front();
    return Input()
        .with(Control::ArrowLeft, gap < -5)
        .with(Control::ArrowRight, gap > 5)
        .with(Control::Action, m_steps % stepsIn(700ms) == 0);
}

double Watcher::placeWanted(const BrickBreaker &game) const
{
    std::optional<Arrival> first;
    for (const Ball &ball : game.balls()) {
        if (ball.heading.y < 0 || ball.isPastSaving())
            continue;
        const Arrival arrival = arrivalOf(ball, {});
        if (!first || arrival.distance < first->distance)
            first = arrival;
    }
    if (first) {
        return first->x + m_aim * game.paddle().reach()
            + m_error * (m_flaws.tremor + m_flaws.misjudgement * first->distance);
    }
    for (const Capsule &capsule : game.capsules()) {
        if (!isHandicap(capsule.power) && capsule.place.now.y > 380)
            return capsule.place.now.x;
    }
    const double middle = field::width / 2;
    return game.balls().empty() ? middle : std::midpoint(middle, game.balls().front().place.now.x);
}

Input Listener::inputAfter(std::span<const solo::Event> events)
{
    ++m_now;
    for (const solo::Event &event : events) {
        if (event.sound < Sound::GuideFarRight)
            continue;
        m_pulses.push_back(
            {event.sound, m_now, m_now + stepsIn(200ms) + m_random.below(stepsIn(100ms) + 1)});
        m_lastPulseAt = m_now;
    }
    while (!m_pulses.empty() && m_pulses.front().noticedAt <= m_now) {
        actOn(m_pulses.front());
        m_pulses.pop_front();
    }
    return Input()
        .with(m_key, m_now < m_releaseAt)
        .with(Control::Action, (m_now - m_lastPulseAt) % stepsPerSecond == stepsPerSecond - 1);
}

void Listener::actOn(const Pulse &pulse)
{
    const bool isFar = pulse.sound == Sound::GuideFarLeft || pulse.sound == Sound::GuideFarRight;
    const bool wasHolding = std::exchange(m_isHolding, isFar);
    if (pulse.sound == Sound::GuideOn || (wasHolding && !isFar)) {
        m_releaseAt = std::min(m_releaseAt, m_now);
        return;
    }
    // A pulse from before the end of a tap says nothing of where that tap has led.
    if (!isFar && pulse.soundedAt < m_releaseAt)
        return;
    m_key = pulse.sound < Sound::GuideOn ? Control::ArrowRight : Control::ArrowLeft;
    m_releaseAt =
        m_now + (isFar ? stepsIn(400ms) : stepsIn(170ms) + m_random.below(stepsIn(100ms)));
}

} // namespace gameverse::brick_breaker
