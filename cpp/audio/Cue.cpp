#include "Cue.h"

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
    case Cue::Win:
        return {Gameplay, {{0, 180, 72}, {110, 180, 76}, {220, 180, 79}, {330, 420, 84}}};
    case Cue::Draw:
        return {Gameplay, {{0, 220, 69}, {200, 340, 69}}};
    case Cue::Loss:
        return {Gameplay, {{0, 220, 67}, {170, 220, 64}, {340, 400, 57}}, 0.5, 0.3};
    case Cue::Unlock:
        return {
            Achievement, {{0, 300, 84}, {90, 300, 91}, {180, 600, 88}, {180, 600, 96}}, 0.5, 0.1};
    }
    return {};
}

} // namespace gameverse
