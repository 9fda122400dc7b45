// What the strongest search makes of a position. Hard, hints, reviews and `solve` all share it.
#pragma once

#include "core/Side.h"

#include <optional>
#include <string>

namespace gameverse {

/// How the game is proven to end with best play on both sides.
struct Forecast {
    Result result = Result::Draw;
    /// How many more moves the winner makes, where that is known.
    std::optional<int> movesToWin;

    /// A win or a loss that takes so many moves of both sides in turn.
    static constexpr Forecast decidedIn(int plies, Side mover, Side winner)
    {
        return {winFor(winner), (winner == mover ? plies + 1 : plies) / 2};
    }

    bool operator==(const Forecast &) const = default;
};

template <class Move>
struct Analysis {
    Move move;
    /// The move keeps to it. Without one, the move is a guess.
    std::optional<Forecast> forecast;
    /// A guess at the mover's share of the result, from 0 to 100, in games that are seldom proven.
    std::optional<int> chances;
};

/// An analysis with its move in notation.
using Advice = Analysis<std::string>;

} // namespace gameverse
