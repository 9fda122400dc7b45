#include "services/audio/Cue.h"

#include <algorithm>

namespace gameverse {

int Tone::lengthMs() const
{
    int end = 0;
    for (const Note &note : notes)
        end = std::max(end, note.startMs + note.lengthMs);
    return end;
}

// Good news rises and bad news falls. Most notes are from one pentatonic scale, so that cues which
// overlap still agree.
Tone toneOf(Cue cue)
{
    using enum SoundCategory;
    switch (cue) {
    case Cue::Focus:
        return {Interface, {{0, 45, 81}}, 0.18, 0.05};
    case Cue::Confirm:
        return {Interface, {{0, 70, 76}, {55, 120, 81}}, 0.35};
    case Cue::Back:
        return {Interface, {{0, 70, 74}, {55, 120, 67}}, 0.35};
    case Cue::Error:
        return {Interface, {{0, 90, 56}, {110, 140, 56}}, 0.45, 0.6};
    case Cue::Edge:
        return {Interface, {{0, 80, 50}}, 0.45, 0.5};
    case Cue::FirstMove:
        return {Gameplay, {{0, 140, 72}}, 0.5, 0.3};
    case Cue::SecondMove:
        return {Gameplay, {{0, 140, 64}}, 0.5, 0.3};
    case Cue::Score:
        return {Gameplay, {{0, 100, 79}, {70, 220, 84}}};
    case Cue::Capture:
        return {Gameplay, {{0, 45, 57}, {0, 30, 69}, {55, 150, 76}}, 0.55, 0.8};
    case Cue::Crown:
        return {Gameplay, {{0, 90, 76}, {70, 90, 81}, {140, 320, 88}, {140, 320, 81}}, 0.5, 0.35};
    case Cue::Win:
        return {Gameplay, {{0, 180, 72}, {110, 180, 76}, {220, 180, 79}, {330, 420, 84}}};
    case Cue::Draw:
        return {Gameplay, {{0, 220, 69}, {200, 340, 69}}};
    case Cue::Loss:
        return {Gameplay, {{0, 220, 67}, {170, 220, 64}, {340, 400, 57}}, 0.5, 0.3};
    case Cue::Count:
        return {Gameplay, {{0, 110, 69}}, 0.4, 0.1};
    case Cue::Serve:
        return {Gameplay, {{0, 60, 69}, {40, 160, 81}}, 0.4, 0.1};
    case Cue::WallBounce:
        return {Gameplay, {{0, 50, 48}, {0, 30, 55}}, 0.4, 0.8};
    case Cue::PaddleHit:
        return {Gameplay, {{0, 90, 57}, {0, 40, 76}}, 0.55, 0.7};
    case Cue::PointLost:
        return {Gameplay, {{0, 120, 62}, {90, 240, 55}}, 0.5, 0.4};
    // The guide's middle note alone is bright, so that it is known without comparing pitches.
    case Cue::GuideFarAbove:
        return {Gameplay, {{0, 60, 93}}, 0.35, 0};
    case Cue::GuideAbove:
        return {Gameplay, {{0, 60, 86}}, 0.35, 0};
    case Cue::GuideOn:
        return {Gameplay, {{0, 65, 74}}, 0.45, 0.9};
    case Cue::GuideBelow:
        return {Gameplay, {{0, 65, 64}}, 0.55, 0.05};
    case Cue::GuideFarBelow:
        return {Gameplay, {{0, 65, 57}}, 0.6, 0.1};
    case Cue::Letter:
        return {Gameplay, {{0, 55, 79}}, 0.3, 0.35};
    case Cue::Unlock:
        return {
            Achievement, {{0, 300, 84}, {90, 300, 91}, {180, 600, 88}, {180, 600, 96}}, 0.5, 0.1};
    case Cue::Knock:
        return {Gameplay, {{0, 60, 62}, {0, 35, 69}}, 0.4, 0.9};
    case Cue::Smash:
        return {Gameplay, {{0, 70, 81}, {25, 80, 88}}, 0.35, 0.6};
    case Cue::Bumper:
        return {Gameplay, {{0, 130, 67}, {0, 90, 79}}, 0.5, 0.5};
    case Cue::Pickup:
        return {Gameplay, {{0, 60, 88}, {50, 150, 93}}, 0.35, 0.15};
    case Cue::Boost:
        return {Gameplay, {{0, 90, 69}, {60, 90, 76}, {120, 200, 81}}, 0.45, 0.3};
    case Cue::Setback:
        return {Gameplay, {{0, 90, 69}, {60, 90, 64}, {120, 180, 60}}, 0.45, 0.6};
    case Cue::Dig:
        return {Gameplay, {{0, 60, 52}, {55, 70, 48}}, 0.45, 0.95};
    case Cue::Warning:
        return {Gameplay, {{0, 70, 78}, {110, 70, 78}}, 0.4, 0.7};
    case Cue::Footstep:
        return {Gameplay, {{0, 45, 55}}, 0.35, 0.4};
    case Cue::Rung:
        return {Gameplay, {{0, 50, 76}, {0, 30, 83}}, 0.25, 0.5};
    case Cue::GuideLevel:
        return {Gameplay, {{0, 65, 76}}, 0.45, 0};
    // What is near is told by a rhythm or a clash, so that it is never taken for the guide's note.
    case Cue::NearWall:
        return {Gameplay, {{0, 22, 60}, {45, 22, 60}}, 0.25, 0.9};
    case Cue::NearPit:
        return {Gameplay, {{0, 130, 52}, {70, 170, 45}}, 0.45, 0.5};
    case Cue::NearBlade:
        return {Gameplay, {{0, 150, 82}, {0, 150, 83}}, 0.25, 0.7};
    case Cue::NearChaser:
        return {Gameplay, {{0, 60, 55}, {55, 60, 56}, {110, 60, 55}, {165, 70, 56}}, 0.4, 1};
    // The ball is soft and pure, and what calls for a key is loud and bright.
    case Cue::BallHigh:
        return {Gameplay, {{0, 45, 91}}, 0.16, 0};
    case Cue::BallMiddle:
        return {Gameplay, {{0, 45, 79}}, 0.2, 0};
    case Cue::BallLow:
        return {Gameplay, {{0, 50, 67}}, 0.26, 0};
    case Cue::FlipLeft:
        return {Gameplay, {{0, 170, 60}, {0, 170, 67}}, 0.65, 1};
    case Cue::FlipRight:
        return {Gameplay, {{0, 170, 76}, {0, 170, 81}}, 0.55, 0.8};
    case Cue::Nudge:
        return {Gameplay, {{0, 45, 72}, {40, 45, 78}, {80, 45, 72}, {120, 60, 78}}, 0.6, 0.8};
    }
    return {};
}

} // namespace gameverse
