// Which cue goes with a move or a result.
#pragma once

#include "Cue.h"
#include "MatchPlan.h"
#include "match/Match.h"

namespace gameverse {

/// Between two people somebody in the room has always won, so only the computer's win is a loss.
inline Cue cueForResult(Result result, const Seats &seats)
{
    const auto winner = winnerOf(result);
    if (!winner)
        return Cue::Draw;
    return seats[*winner].isComputer() ? Cue::Loss : Cue::Win;
}

/// The points are those from before the move.
inline Cue cueForLastMove(const Match &match, const std::optional<Points> &points)
{
    if (match.position().outcome().points != points || !match.lastTurn().front().captures.empty())
        return Cue::Score;
    return match.lastTurn().front().by == Turn::First ? Cue::FirstMove : Cue::SecondMove;
}

} // namespace gameverse
