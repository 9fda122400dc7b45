// Which cue goes with a result.
#pragma once

#include "match/Match.h"
#include "services/audio/Cue.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

/// It is a loss only when somebody in the room has lost, and nobody in it has won.
inline Cue cueForResult(Result result, const Seats &seats)
{
    const auto winner = winnerOf(result);
    if (!winner)
        return Cue::Draw;
    return seats[opposite(*winner)].isPersonHere() && !seats[*winner].isPersonHere() ? Cue::Loss
                                                                                     : Cue::Win;
}

} // namespace gameverse
