#include "features/arcade/solo/SoundCues.h"

namespace gameverse {

std::optional<Cue> cueFor(solo::Sound sound)
{
    using solo::Sound;
    switch (sound) {
    case Sound::None:
        break;
    case Sound::Launch:
        return Cue::Serve;
    case Sound::Wall:
        return Cue::WallBounce;
    case Sound::Paddle:
        return Cue::PaddleHit;
    case Sound::Knock:
        return Cue::Knock;
    case Sound::Smash:
        return Cue::Smash;
    case Sound::Bumper:
        return Cue::Bumper;
    case Sound::Pickup:
        return Cue::Pickup;
    case Sound::Boost:
        return Cue::Boost;
    case Sound::Setback:
        return Cue::Setback;
    case Sound::Dig:
        return Cue::Dig;
    case Sound::Warning:
        return Cue::Warning;
    case Sound::Select:
        return Cue::Letter;
    case Sound::GuideFarRight:
        return Cue::GuideFarAbove;
    case Sound::GuideRight:
        return Cue::GuideAbove;
    case Sound::GuideOn:
        return Cue::GuideOn;
    case Sound::GuideLeft:
        return Cue::GuideBelow;
    case Sound::GuideFarLeft:
        return Cue::GuideFarBelow;
    case Sound::Footstep:
        return Cue::Footstep;
    case Sound::Rung:
        return Cue::Rung;
    case Sound::Blocked:
        return Cue::Edge;
    case Sound::BeaconUp:
        return Cue::GuideAbove;
    case Sound::BeaconLevel:
        return Cue::GuideLevel;
    case Sound::BeaconDown:
        return Cue::GuideBelow;
    case Sound::NearWall:
        return Cue::NearWall;
    case Sound::NearPit:
        return Cue::NearPit;
    case Sound::NearBlade:
        return Cue::NearBlade;
    case Sound::NearChaser:
        return Cue::NearChaser;
    case Sound::BallHigh:
        return Cue::BallHigh;
    case Sound::BallMiddle:
        return Cue::BallMiddle;
    case Sound::BallLow:
        return Cue::BallLow;
    case Sound::FlipLeft:
        return Cue::FlipLeft;
    case Sound::FlipRight:
        return Cue::FlipRight;
    case Sound::Nudge:
        return Cue::Nudge;
    }
    return std::nullopt;
}

} // namespace gameverse
