// Every sound that the program makes, written as notes.
#pragma once

#include <cstdint>
#include <vector>

namespace gameverse {

enum class Cue : std::uint8_t {
    Focus,
    Confirm,
    Back,
    Error,
    Edge,
    FirstMove,
    SecondMove,
    Score,
    Capture,
    Crown,
    Win,
    Draw,
    Loss,
    Count,
    Serve,
    WallBounce,
    PaddleHit,
    PointLost,
    GuideFarAbove,
    GuideAbove,
    GuideOn,
    GuideBelow,
    GuideFarBelow,
    Letter,
    Unlock,
    Knock,
    Smash,
    Bumper,
    Pickup,
    Boost,
    Setback,
    Dig,
    Warning,
    Footstep,
    Rung,
    GuideLevel,
    NearWall,
    NearPit,
    NearBlade,
    NearChaser,
    BallHigh,
    BallMiddle,
    BallLow,
    FlipLeft,
    FlipRight,
    Nudge,
};
inline constexpr int cueCount = static_cast<int>(Cue::Nudge) + 1;

/// Each has a volume of its own.
enum class SoundCategory : std::uint8_t { Interface, Gameplay, Achievement };

struct Note {
    int startMs = 0;
    int lengthMs = 0;
    int pitch = 69; ///< A MIDI note number: 69 is the A at 440 Hz.
};

struct Tone {
    SoundCategory category = SoundCategory::Interface;
    std::vector<Note> notes;
    double peak = 0.5;       ///< Of full scale.
    double brightness = 0.2; ///< The share of overtones: 0 is a pure sine.

    int lengthMs() const;
};

Tone toneOf(Cue cue);

} // namespace gameverse
