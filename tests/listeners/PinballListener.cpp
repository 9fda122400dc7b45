#include "listeners/PinballListener.h"

namespace gameverse::listeners {
namespace {

constexpr int tapSteps = 15;
constexpr int longestPull = 300;
constexpr int longestSilence = 480;

} // namespace

void PinballListener::hear(Cue cue, int /*pan*/)
{
    if (cue != Cue::PaddleHit)
        m_quietSteps = 0;
    if (cue == Cue::FlipLeft)
        m_stepsToHold[Control::ArrowLeft] = tapSteps;
    else if (cue == Cue::FlipRight)
        m_stepsToHold[Control::ArrowRight] = tapSteps;
    else if (cue == Cue::Nudge)
        m_stepsToHold[Control::ArrowUp] = tapSteps;
    else if (cue == Cue::GuideOn)
        m_stepsToHold[Control::Action] = 0;
}

void PinballListener::hear(const std::string &words)
{
    if (words.find("Space, and let go") != std::string::npos)
        m_stepsToHold[Control::Action] = longestPull;
    else if (words.find("Press Space") != std::string::npos)
        m_stepsToHold[Control::Action] = tapSteps;
}

Keys PinballListener::act(bool isSpeaking)
{
    // The prompt may have been cut off by a key.
    m_quietSteps = isSpeaking ? 0 : m_quietSteps + 1;
    if (m_quietSteps % longestSilence == longestSilence - 1)
        m_stepsToHold[Control::Action] = longestPull;
    Keys keys;
    for (auto &[control, steps] : m_stepsToHold) {
        keys.held = keys.held.with(control, steps > 0);
        steps -= steps > 0 ? 1 : 0;
    }
    return keys;
}

Keys BlindFlipper::act(bool isSpeaking)
{
    const int lag = m_rhythm.alternates ? m_rhythm.period / 2 : 0;
    ++m_steps;
    return {Input()
                .with(Control::Action, PinballListener::act(isSpeaking).held.holds(Control::Action))
                .with(Control::ArrowLeft, m_steps % m_rhythm.period < m_rhythm.held)
                .with(Control::ArrowRight, (m_steps + lag) % m_rhythm.period < m_rhythm.held),
            {}};
}

} // namespace gameverse::listeners
