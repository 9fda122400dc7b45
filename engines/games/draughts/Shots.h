// Shots: moves that give pieces away, to take more back by force.
#pragma once

#include "games/draughts/MoveList.h"

namespace gameverse::draughts {

/// Two for each piece that the move takes, and one for each crown that it takes or earns.
constexpr int spoilsOf(const Rules &rules, const Board &board, Footprint move)
{
    const Bits taken = board.takenBy(move);
    int spoils = board.crowns(rules, move) ? 1 : 0;
    for (Bits left = taken; left != 0; left &= left - 1)
        spoils += (lowestOf(left) & board.kings) != 0 ? 3 : 2;
    return spoils;
}

/// Whether the mover gains at least so much before the captures run out.
template <const Rules &Law>
bool gainsByCaptures(const Board &board, int least)
{
    if (!mustCapture<Law>(board))
        return least <= 0;
    return std::ranges::any_of(MoveList<Law>(board), [&](Footprint move) {
        return !gainsByCaptures<Law>(board.after(Law, move),
                                     spoilsOf(Law, board, move) - least + 1);
    });
}

/// The steps of men that crown, or that start a shot. The mover must have no capture.
template <const Rules &Law, Side Mover>
MoveList<Law> crowningsAndShots(const Board &board)
{
    const Bits free = board.freeSquares(Law);
    const Bits men = board.own & ~board.kings;
    const auto attackedTowards = [&](Direction direction) {
        const bool menMay = Law.menCaptureBackward || isForward(direction, opposite(Mover));
        return shifted(menMay ? board.other : board.other & board.kings, direction);
    };
    // A man that steps away from behind a neighbour gives the neighbour away.
    Bits shields = 0;
    inEachDirection([&]<Direction Towards>() {
        shields |= shifted(attackedTowards(Towards) & board.own, Towards);
    });
    const bool isThreatened = (shields & free) != 0;

    MoveList<Law> found;
    inEachDirection([&]<Direction Towards>() {
        if constexpr (isForward(Towards, Mover)) {
            constexpr Direction side = across(Towards);
            const Bits ends = shifted(men, Towards) & free;
            const Bits crowns = ends & Law.crowningRow[Mover];
            const Bits offers = attackedTowards(reverseOf(Towards)) | shifted(shields, Towards)
                | (attackedTowards(side) & shifted(free, reverseOf(side)))
                | (attackedTowards(reverseOf(side)) & shifted(free, side));
            Bits shots = 0;
            for (Bits left = (ends ^ crowns) & (isThreatened ? ends : offers); left != 0;
                 left &= left - 1) {
                const Bits end = lowestOf(left);
                const Footprint step{end | shifted(end, reverseOf(Towards))};
                shots |= gainsByCaptures<Law>(board.after(Law, step), 0) ? 0 : end;
            }
            found.template addSteps<Towards>(crowns | shots);
        }
    });
    return found;
}

} // namespace gameverse::draughts
