// The quiet positions of played games, each with the result that the network should expect.
#pragma once

#include "games/chess/Board.h"
#include "tools/chess/GameLog.h"

namespace gameverse::chess {

/// The lead, in hundredths of a pawn, at which the odds of winning are e to one.
inline constexpr float leadPerLogit = 200;

/// A position in 32 bytes, turned so that White is the mover.
struct Sample {
    Squares occupied = 0;
    /// Four bits for each occupied square in turn: the kind, plus 8 if it is not the mover's.
    std::array<std::uint8_t, 16> pieces{};
    float share = 0;           ///< Of the result.
    std::int16_t material = 0; ///< The mover's lead in it.
    std::array<std::uint8_t, 2> kings{};

    static Sample of(const Board &board, float share);

    unsigned pieceAt(std::size_t place) const { return pieces[place / 2] >> (place % 2 * 4) & 15U; }
};

/// A sample's share blends its own score with those that followed, which see further than a short
/// search does and are less noisy than the result. The foresight, from 0 to 1, is their part.
void addSamples(const PlayedGame &game, float foresight, std::vector<Sample> &samples);

} // namespace gameverse::chess
