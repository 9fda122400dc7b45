// How a game stands or ended, with what a player needs in order to see why.
#pragma once

#include "core/Cell.h"
#include "core/Message.h"
#include "core/Side.h"

#include <optional>
#include <vector>

namespace gameverse {

using Points = PerSide<int>;

struct Outcome {
    Result result = Result::Ongoing;
    Message reason;
    std::vector<Cell> decidingCells;
    std::optional<Points> points; ///< In games that count them, from the first move on.
    std::optional<PerSide<double>> finalCount; ///< In games that count only once they are over.

    /// For a game that is won by a pattern of cells, and drawn when the board fills.
    static Outcome byPattern(Result result, Message winReason, std::vector<Cell> pattern);
    /// For a game that the higher score wins. The scoring cells are the winner's.
    static Outcome byPoints(Result result, Points points, std::vector<Cell> scoringCells);
};

constexpr Result resultByPoints(Points points)
{
    if (points.first == points.second)
        return Result::Draw;
    return points.first > points.second ? Result::FirstWins : Result::SecondWins;
}

/// The reason for a win by a run of three or of four.
Message runWins(int length);
Message drawnByRepetition();
Message pointsScored(int points);

} // namespace gameverse
