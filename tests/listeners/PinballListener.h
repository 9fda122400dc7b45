// Plays Pinball as its lesson teaches, or flips blindly for comparison.
#pragma once

#include "listeners/Listener.h"

#include <map>

namespace gameverse::listeners {

class PinballListener : public Listener {
public:
    void hear(Cue cue, int pan) override;
    void hear(const std::string &words) override;
    Keys act(bool isSpeaking) override;

private:
    std::map<Control, int> m_stepsToHold;
    int m_quietSteps = 0;
};

/// How the flippers are worked by someone who ignores the guide.
struct Rhythm {
    int period = 1; ///< In steps.
    int held = 0;
    bool alternates = false;
};

/// It plunges as the listener does, so that only the flipping differs.
class BlindFlipper : public PinballListener {
public:
    explicit BlindFlipper(Rhythm rhythm) : m_rhythm(rhythm) {}

    Keys act(bool isSpeaking) override;

private:
    Rhythm m_rhythm;
    int m_steps = 0;
};

} // namespace gameverse::listeners
