// What the evaluation's features are worth in each variant, in hundredths of a man.
#pragma once

#include "games/draughts/Rules.h"

namespace gameverse::draughts {

/// Rows and columns are as the piece's owner sees them.
struct Weights {
    using Line = std::array<int, 10>;

    int firstKing = 0;
    int furtherKing = 0;
    Line rowEarly{}; ///< For a man on a full board.
    Line rowLate{};  ///< For a man on an empty one, where tempo counts.
    Line column{};
    Line backRank{};      ///< By column, while the other side has men to keep out.
    int backedMan = 0;    ///< With a friend behind, so that it cannot be jumped that way.
    int trio = 0;         ///< Three men in a line, which can force an exchange.
    int strayMan = 0;     ///< With no friend beside it.
    int lopsidedMan = 0;  ///< For each man that one wing has too many.
    int safeStep = 0;     ///< For each step of a man that does not give it away at once.
    int runaway = 0;      ///< For a man that cannot be stopped, one step from its crown.
    int runawayDelay = 0; ///< For each further step.
    int kingMove = 0;
    Bits kingPosts = 0;
    int kingAtPost = 0;
    int chase = 0; ///< For each step between a king of the stronger side and its prey.
};

inline constexpr Weights englishWeights{
    .firstKing = 140,
    .furtherKing = 130,
    .rowEarly = {0, 0, 1, 3, 4, 5, 6},
    .rowLate = {0, 2, 5, 8, 12, 16, 20},
    .column = {-4, 0, 2, 4, 4, 2, 0, -3},
    .backRank = {2, 0, 15, 0, 11, 0, 14},
    .backedMan = 2,
    .trio = 1,
    .strayMan = -2,
    .lopsidedMan = -2,
    .safeStep = 3,
    .runaway = 18,
    .runawayDelay = -3,
    .kingMove = 2,
    .kingPosts = squaresWithin({2, 2}, {5, 5}),
    .kingAtPost = 6,
    .chase = -4,
};

inline constexpr Weights internationalWeights{
    .firstKing = 320,
    .furtherKing = 220,
    .rowEarly = {0, 0, 1, 2, 3, 3, 4, 10, 20},
    .rowLate = {0, 2, 4, 7, 11, 16, 24, 34, 46},
    .column = {-5, -1, 1, 3, 5, 5, 3, 1, 0, -4},
    .backRank = {-1, 0, 7, 0, 11, 0, 7, 0, 2},
    .backedMan = 1,
    .trio = 2,
    .strayMan = -4,
    .lopsidedMan = -3,
    .safeStep = 2,
    .runaway = 120,
    .runawayDelay = -16,
    .kingMove = 1,
    .kingPosts = raysTowards<Direction::UpRight>[0] | 1U, // The long diagonal.
    .kingAtPost = 10,
};

constexpr const Weights &weightsFor(const Rules &rules)
{
    return rules.kingsFly ? internationalWeights : englishWeights;
}

} // namespace gameverse::draughts
