#include "features/arcade/ping_pong/CourtGame.h"

#include "realtime/FixedStepLoop.h"

namespace gameverse {

using ping_pong::Court;

namespace {

constexpr qsizetype trailSteps = 14;

} // namespace

Input CourtGame::asRecorded(Input input) const
{
    const std::optional<Pointer> pointer = input.pointer();
    if (!pointer)
        return input;
    constexpr double stride = Court::paddleSpeed / stepsPerSecond;
    const double below = pointer->y * Court::height / 1000 - m_after.paddles.first;
    return input.pointingAt(std::nullopt)
        .with(Control::LetterUp, below < -stride)
        .with(Control::LetterDown, below > stride);
}

CourtGame::Scene CourtGame::sceneAt(double fraction) const
{
    Scene scene{m_before.ball + fraction * (m_after.ball - m_before.ball)};
    for (const Side side : bothSides)
        scene.paddles[side] = std::lerp(m_before.paddles[side], m_after.paddles[side], fraction);
    return scene;
}

void CourtGame::follow(const Court &court, bool jumped)
{
    m_before = m_after;
    m_after = {{court.ball().x, court.ball().y},
               {court.paddle(Side::First), court.paddle(Side::Second)}};
    if (jumped) {
        m_before = m_after;
        m_trail.clear();
    }
    m_trail.prepend(m_before.ball);
    if (m_trail.size() > trailSteps)
        m_trail.removeLast();
    for (Impact &impact : m_impacts)
        ++impact.age;
    m_impacts.removeIf([](const Impact &impact) { return impact.age >= Impact::lifeSteps; });
}

void CourtGame::guide(const Court &court, bool wanted, Mixer &mixer)
{
    constexpr std::array pitches{Cue::GuideFarAbove, Cue::GuideAbove, Cue::GuideOn, Cue::GuideBelow,
                                 Cue::GuideFarBelow};
    if (const auto aim = m_guide.step(court, wanted))
        playAtBall(pitches[static_cast<std::size_t>(*aim)], mixer);
}

void CourtGame::strike(Court::Contact contact, Cue cue, Mixer &mixer)
{
    playAtBall(cue, mixer);
    m_impacts.append({contact, m_after.ball});
}

void CourtGame::playAtBall(Cue cue, Mixer &mixer) const
{
    mixer.play(cue, Audience::panAt(m_after.ball.x() / Court::width));
}

} // namespace gameverse
