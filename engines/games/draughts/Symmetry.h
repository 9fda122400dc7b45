// Turning the board round swaps the colours, so what is known for one side serves both.
#pragma once

#include "games/draughts/Board.h"

namespace gameverse::draughts {

/// The squares as the other side sees them, which is the bits in reverse.
constexpr Bits turnedRound(const Rules &rules, Bits squares)
{
    const auto swapNeighbours = [&squares](unsigned width, Bits lowHalves) {
        squares = ((squares >> width) & lowHalves) | ((squares & lowHalves) << width);
    };
    swapNeighbours(32, 0x0000'0000'FFFF'FFFF);
    swapNeighbours(16, 0x0000'FFFF'0000'FFFF);
    swapNeighbours(8, 0x00FF'00FF'00FF'00FF);
    swapNeighbours(4, 0x0F0F'0F0F'0F0F'0F0F);
    swapNeighbours(2, 0x3333'3333'3333'3333);
    swapNeighbours(1, 0x5555'5555'5555'5555);
    return squares >> std::countl_zero(rules.squares);
}

/// The same position with the colours swapped.
constexpr Board turnedRound(const Rules &rules, const Board &board)
{
    return {turnedRound(rules, board.own), turnedRound(rules, board.other),
            turnedRound(rules, board.kings), opposite(board.mover)};
}

/// The same position with the first side to move, and so playing up the board.
constexpr Board moversView(const Rules &rules, const Board &board)
{
    return board.mover == Side::First ? board : turnedRound(rules, board);
}

} // namespace gameverse::draughts
