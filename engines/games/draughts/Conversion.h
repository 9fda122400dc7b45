// The moves that are sure to bring a tabled win home. A pruned search may lose its way in a long
// one.
#pragma once

#include "games/draughts/DrawCounts.h"
#include "games/draughts/EndgameTable.h"

namespace gameverse::draughts {

/// Tells exact distances from the table's stages, by looking ahead to where a stage begins.
template <const Rules &Law>
class Conversion {
public:
    /// For a position with few pieces. A near win leaves a choice among the moves that keep it
    /// near, and a far one only the quickest. Without a win in the plies left, all moves will do.
    static MoveList<Law> soundMoves(const Board &board, int pliesLeft)
    {
        constexpr int nearWin = 9;
        const Conversion conversion(board.mover);
        const MoveList<Law> all(board);
        for (int plies = std::min(nearWin, pliesLeft); plies <= pliesLeft; ++plies) {
            MoveList<Law> sound;
            for (const Footprint move : all) {
                if (conversion.winsAfter(board, move, plies, 0))
                    sound.add(move);
            }
            if (!sound.empty())
                return sound;
        }
        return MoveList<Law>(board);
    }

private:
    /// Threats that go on for longer without a capture are taken to go on for ever.
    static constexpr int longestUnrest = 12;

    explicit Conversion(Side winner) : m_winner(winner) {}

    /// Whether the game is won, and ends or starts its counts again within so many plies.
    bool wins(const Board &board, int plies, int unrest) const
    {
        const MoveList<Law> moves(board);
        const bool isWinnersTurn = board.mover == m_winner;
        if (moves.empty())
            return !isWinnersTurn;
        if (plies == 0 || unrest > longestUnrest)
            return false;
        const bool isTabled = isQuiet<Law>(board);
        if (isTabled) {
            const auto [sign, stage] = tabledResultOf<Law>(board);
            const int beyond = stage * TabledResult::pliesInStage;
            if (sign != (isWinnersTurn ? 1 : -1) || plies <= beyond)
                return false;
            const int stages = stage < TabledResult::lastStage ? 1 : 2;
            if (plies >= std::min(beyond + stages * TabledResult::pliesInStage,
                                  DrawCounts().pliesLeft(Law, board)))
                return true;
        }
        const auto leadsToWin = [&](Footprint move) {
            return winsAfter(board, move, plies, isTabled ? 0 : unrest + 1);
        };
        return isWinnersTurn ? std::ranges::any_of(moves, leadsToWin)
                             : std::ranges::all_of(moves, leadsToWin);
    }

    bool winsAfter(const Board &board, Footprint move, int plies, int unrest) const
    {
        const Board next = board.after(Law, move);
        return DrawCounts::startAgain(Law, board, move, next)
            ? wins(next, DrawCounts().pliesLeft(Law, next), 0)
            : wins(next, plies - 1, unrest);
    }

    Side m_winner;
};

} // namespace gameverse::draughts
