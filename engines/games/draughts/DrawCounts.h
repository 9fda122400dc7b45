// The counts of moves that end a game in which nobody is getting anywhere.
#pragma once

#include "games/draughts/Board.h"

#include <algorithm>

namespace gameverse::draughts {

/// How many moves each side has in this ending against a lone king, or 0 in any other position.
constexpr int movesAllowedInEnding(const Rules &rules, const Board &board)
{
    const bool bothHaveKings = (board.own & board.kings) != 0 && (board.other & board.kings) != 0;
    if (!rules.limitsLoneKingEndings || !bothHaveKings
        || (board.own != lowestOf(board.own) && board.other != lowestOf(board.other)))
        return 0;
    const int hunters = countOf(board.occupied()) - 1;
    if (hunters > 3)
        return 0;
    return hunters == 3 ? 16 : 5;
}

/// The steps that both sides' men have still to make, which no move adds to.
constexpr int stepsToCrown(const Rules &rules, const Board &board)
{
    int steps = 0;
    for (Bits men = board.occupied() & ~board.kings; men != 0; men &= men - 1) {
        const int row = cellOf(men).row();
        steps += (lowestOf(men) & board.piecesOf(Side::First)) != 0 ? rules.size - 1 - row : row;
    }
    return steps;
}

/// Both count the moves of either side.
struct DrawCounts {
    int kingPlies = 0;   ///< Since a man moved or a piece was taken.
    int endingPlies = 0; ///< Since movesAllowedInEnding() took its present value.

    constexpr DrawCounts after(const Rules &rules, const Board &board, Footprint move,
                               const Board &next) const
    {
        const int allowed = movesAllowedInEnding(rules, next);
        const bool isSameEnding = allowed != 0 && allowed == movesAllowedInEnding(rules, board);
        return {board.canBeUndone(move) ? kingPlies + 1 : 0, isSameEnding ? endingPlies + 1 : 0};
    }

    static constexpr bool startAgain(const Rules &rules, const Board &board, Footprint move,
                                     const Board &next)
    {
        const DrawCounts counts = DrawCounts().after(rules, board, move, next);
        return counts.kingPlies == 0 && counts.endingPlies == 0;
    }

    constexpr bool kingsHaveRunOut(const Rules &rules) const
    {
        return kingPlies >= 2 * rules.kingMovesToDraw;
    }

    constexpr bool endingHasRunOut(const Rules &rules, const Board &board) const
    {
        return endingPlies != 0 && endingPlies >= 2 * movesAllowedInEnding(rules, board);
    }

    /// Until one of the counts runs out.
    constexpr int pliesLeft(const Rules &rules, const Board &board) const
    {
        const int forKings = 2 * rules.kingMovesToDraw - kingPlies;
        const int allowed = movesAllowedInEnding(rules, board);
        return allowed == 0 ? forKings : std::min(forKings, 2 * allowed - endingPlies);
    }
};

} // namespace gameverse::draughts
