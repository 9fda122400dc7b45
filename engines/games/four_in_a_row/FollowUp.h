// What the side that has just moved can make sure of, with no search, by always answering.
//
// It answers on top of the opponent's disc, and so gets the even rows while the opponent gets the
// odd ones. Columns whose next cell is in an even row answer each other; to be safe, all of those
// cells are counted as the opponent's. If the opponent's cells hold no four, it cannot lose.
//
// For the second player the empty cells pair off exactly. The first player has one over, and needs
// a threat in an odd row: in that column the rows change hands, and the spare cell is never
// reached.
#pragma once

#include "games/four_in_a_row/Bitboard.h"

namespace gameverse::four_in_a_row {

struct FollowUp {
    Bits conceded = 0; ///< Every cell that the opponent has or can get.
    Bits beyond = 0;   ///< The threats that the answers will reach, and the cells over them.

    /// `threats` are those of the side that answers.
    static constexpr FollowUp bySecondPlayer(Bitboard position, Bits threats)
    {
        return sharing(position, threats, oddRows);
    }

    static constexpr FollowUp byFirstPlayer(Bitboard position, Bits threats)
    {
        const Bits oddThreat = lowestOf(threats & oddRows & ~position.landings());
        const Bits top = upFrom(oddThreat) & (bottomRow << 5U);
        const Bits itsColumn = (top << 1U) - (top >> 5U);
        FollowUp plan = sharing(position, threats, oddRows ^ itsColumn);
        plan.conceded |= wholeFrame & allIf(oddThreat == 0);
        return plan;
    }

    constexpr bool holds() const { return !hasFour(conceded); }

    /// The least score of a plan that holds.
    constexpr int score() const
    {
        if (beyond == 0)
            return hasFour(wholeFrame & ~conceded) ? 1 : 0;
        // The opponent fills everything else before playing under a threat.
        return std::popcount((beyond | (beyond >> upward)) & wholeFrame) / 2;
    }

private:
    static constexpr FollowUp sharing(Bitboard position, Bits threats, Bits opponentsRows)
    {
        const Bits opponents = (opponentsRows | position.landings()) & ~position.taken;
        const Bits beyond = upFrom(threats & ~opponents);
        return {position.own | (opponents & ~beyond), beyond};
    }
};

} // namespace gameverse::four_in_a_row
