// Which games to play next. It follows from the journal alone, so a run can stop at any time.
#pragma once

#include "tools/ladder/Journal.h"

namespace gameverse::ladder {

struct Effort {
    int games = 0;      ///< Enough for one step of the fit, and for one of the check.
    double seconds = 0; ///< Of processor time, for one ladder. A third goes on the check.
    int jobs = 1;
};

struct Fixture {
    Purpose purpose = Purpose::Fit;
    Pairing pairing;
    int games = 0; ///< An even number, so that both sides start as often.
};

/// The fit plays the steps of the ladder as it stands, which therefore settles where its own games
/// say. The check then plays each step afresh. A step gets games in inverse proportion to the root
/// of their cost. Nothing once there are enough games, or there is no time for more.
std::optional<Fixture> nextFixture(const Journal &journal, const GameEntry &game,
                                   const Effort &effort);

} // namespace gameverse::ladder
