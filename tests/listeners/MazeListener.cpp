#include "listeners/MazeListener.h"

namespace gameverse::listeners {
namespace {

/// After this long without the beacon, play has stopped.
constexpr int longestSilence = 90;

} // namespace

void MazeListener::hear(Cue cue, int pan)
{
    if (cue != Cue::GuideAbove && cue != Cue::GuideLevel && cue != Cue::GuideBelow
        && cue != Cue::GuideOn)
        return;
    m_silentSteps = 0;
    m_called = Input()
                   .with(Control::ArrowLeft, pan < 0)
                   .with(Control::ArrowRight, pan > 0)
                   .with(Control::ArrowUp, cue == Cue::GuideAbove)
                   .with(Control::ArrowDown, cue == Cue::GuideBelow)
                   .with(Control::Action, cue == Cue::GuideOn);
}

/// It takes whichever boon is marked.
void MazeListener::hear(const std::string &words)
{
    for (const char *prompt : {"Press Space", "Press an arrow", "Take a boon"})
        m_isPrompted = m_isPrompted || words.find(prompt) != std::string::npos;
}

Keys MazeListener::act(bool isSpeaking)
{
    if (++m_silentSteps < longestSilence)
        return {m_called};
    if (!m_isPrompted || isSpeaking)
        return {};
    m_isPrompted = false;
    return {Input().with(Control::Action)};
}

} // namespace gameverse::listeners
