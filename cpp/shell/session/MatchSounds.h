// Which cue goes with a move or a result.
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

/// The points are those from before the move.
inline Cue cueForLastMove(const Match &match, const std::optional<Points> &points)
{
    if (match.position().outcome().points != points || !match.lastTurn().front().captures.empty())
        return Cue::Score;
    return match.lastTurn().front().by == Turn::First ? Cue::FirstMove : Cue::SecondMove;
}

} // namespace gameverse
