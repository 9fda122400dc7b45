// The results of all quiet positions with up to four pieces, read straight from their packed form.
#pragma once

#include "games/draughts/Data.h"
#include "games/draughts/EndgameIndex.h"
#include "games/draughts/MoveList.h"

#include <span>

namespace gameverse::draughts {

/// The mover's result with best play, when the counts towards a draw start from nothing.
struct TabledResult {
    static constexpr int pliesInStage = 4;
    static constexpr int lastStage = 8; ///< It is twice as long as the others.

    std::int8_t sign = 0;
    /// How long the winner needs to end the game or to start the counts again.
    std::uint8_t stage = 0;

    static constexpr TabledResult after(int sign, int plies)
    {
        const int stage = sign == 0 ? 0 : std::min((plies - 1) / pliesInStage, lastStage);
        return {static_cast<std::int8_t>(sign), static_cast<std::uint8_t>(stage)};
    }

    bool operator==(const TabledResult &) const = default;
};

constexpr bool hasFewPieces(const Board &board)
{
    Bits rest = board.occupied();
    for (int piece = 0; piece < mostTabledPieces; ++piece)
        rest &= rest - 1;
    return rest == 0;
}

/// Leaving out the positions in which either side could capture more than halves the table, and a
/// search soon leaves them behind.
template <const Rules &Law>
bool isQuiet(const Board &board)
{
    return !mustCapture<Law>(board)
        && !mustCapture<Law>({board.other, board.own, board.kings, opposite(board.mover)});
}

/// The results are in the order of EndgameIndex, as runs of a byte each. The data has the first
/// position of each block of runs, in two words, and then the blocks.
class EndgameTable {
public:
    static constexpr std::size_t runsInBlock = 128;

    struct Run {
        TabledResult result;
        std::uint16_t length = 0;
    };

    /// What each byte stands for. The runs of one result are together, shortest first.
    static const std::array<Run, 256> runs;

    explicit EndgameTable(std::span<const std::uint16_t> data) : m_data(data) {}

    /// A number that stands for no quiet position has an arbitrary result.
    TabledResult at(std::size_t index) const;

private:
    std::span<const std::uint16_t> m_data;
};

/// For a quiet position with few pieces, of which each side has some.
template <const Rules &Law>
TabledResult tabledResultOf(const Board &board)
{
    return EndgameTable(endgameData(Law)).at(EndgameIndex<Law>::of(board));
}

/// For the side to move. A win is above every estimate, and grows as the winner gets on with it.
int scoreOf(const Rules &rules, const Board &board, TabledResult result);

} // namespace gameverse::draughts
