#include "games/pinball/Lesson.h"

namespace gameverse::pinball {
namespace {

using namespace std::chrono_literals;
using solo::Sound;

/// The first three are the calls by themselves, and the rest put them to the test.
constexpr std::array drills{Sound::FlipLeft, Sound::FlipRight, Sound::Nudge,   Sound::FlipRight,
                            Sound::FlipLeft, Sound::Nudge,     Sound::FlipLeft};
constexpr std::size_t callCount = 3;
constexpr int stepsBetweenDrills = stepsIn(1200ms);

std::optional<Sound> callAnsweredBy(Input pressed)
{
    if (pressed.across() < 0 || pressed.holds(Control::LeftAction))
        return Sound::FlipLeft;
    if (pressed.across() > 0 || pressed.holds(Control::RightAction))
        return Sound::FlipRight;
    return pressed.down() < 0 ? std::optional(Sound::Nudge) : std::nullopt;
}

} // namespace

Lesson::Lesson(std::uint64_t seed) : Pinball({.seed = seed, .pace = "relaxed", .isPractice = true})
{}

void Lesson::advance(Input held, Input pressed)
{
    ++m_stepsSinceCall;
    if (m_drill < drills.size()) {
        drill(pressed);
        return;
    }
    Pinball::advance(held, pressed);
    judgeFlips(pressed);
}

/// A call sounds only once Space has been pressed, so that it does not drown its instruction.
void Lesson::drill(Input pressed)
{
    const Sound call = drills.at(m_drill);
    if (!m_isDrilling) {
        m_isDrilling = pressed.holds(Control::Action);
        m_stepsSinceCall = stepsBetweenDrills / 2;
    } else if (m_stepsSinceCall >= stepsBetweenDrills) {
        m_stepsSinceCall = 0;
        m_call = call;
        report(eventFor(call));
    } else if (const std::optional<Sound> answer = callAnsweredBy(pressed); answer && m_call) {
        report({answer == call ? Sound::Pickup : Sound::Setback});
        if (answer != call)
            return;
        m_call.reset();
        m_stepsSinceCall = 0;
        m_isDrilling = ++m_drill > callCount;
    }
}

void Lesson::judgeFlips(Input pressed)
{
    for (const Sound call : {Sound::FlipLeft, Sound::FlipRight}) {
        if (hasSounded(call)) {
            m_call = call;
            m_stepsSinceCall = 0;
        }
    }
    if (!m_call || callAnsweredBy(pressed) != m_call)
        return;
    m_call.reset();
    if (m_stepsSinceCall > ReactionTime::slowest)
        report({.words = phrase("Pinball", "Late.")});
    else if (++m_flips < flipsNeeded)
        report({.words = Message::quantity(std::to_string(m_flips))});
    else
        win();
}

solo::Notices Lesson::notices() const
{
    constexpr int parts = callCount + 2;
    const int part =
        m_drill < drills.size() ? static_cast<int>(std::min(m_drill, callCount)) + 1 : parts;
    return {.prompt = instruction(), .lesson = {part, parts}};
}

Message Lesson::instruction() const
{
    if (standing().fate == solo::Fate::Won)
        return phrase("Pinball",
                      "To play like this, turn the Audio Guide on and choose the Relaxed pace.");
    if (m_drill >= drills.size()) {
        if (livesLost() > 0 || !awaitsLaunch())
            return Pinball::notices().prompt;
        return phrase(
            "Pinball",
            "Now flip a ball five times. A soft pulse follows it from side to side, and drops in "
            "pitch as it comes down. Hold {Space}, and let go at the bright note.");
    }
    switch (m_drill) {
    case 0:
        return phrase("Pinball",
                      "A low chord on your left calls for the left flipper. Press {Space} to hear "
                      "it, and answer with {Left}. {F2} repeats an instruction.");
    case 1:
        return phrase("Pinball",
                      "A high chord on your right calls for the right flipper. Press {Space} to "
                      "hear it, and answer with {Right}.");
    case 2:
        return phrase("Pinball",
                      "A trill means that the ball is about to be lost. Press {Space} to hear it, "
                      "and nudge with {Up}.");
    default:
        return phrase("Pinball",
                      "Now answer four calls, each as fast as you can. Press {Space} to begin.");
    }
}

} // namespace gameverse::pinball
