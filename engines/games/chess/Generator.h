// The legal moves of a board. The referee, the opponents and perft share this one generator.
#pragma once

#include "games/chess/Board.h"

namespace gameverse::chess {

/// The squares that a side bears on. Sliders see through the other king, which cannot hide behind
/// itself.
inline Squares guardedBy(const Board &board, Side side)
{
    const Squares blockers = board.occupied() ^ board.of(opposite(side), Kind::King);
    Squares guarded =
        pawnAttacks(side, board.of(side, Kind::Pawn)) | kingAttacks(board.kingOf(side));
    for (const Square from : Each(board.of(side, Kind::Knight)))
        guarded |= knightAttacks(from);
    for (const Square from : Each(board.of(side) & board.diagonalSliders()))
        guarded |= bishopAttacks(from, blockers);
    for (const Square from : Each(board.of(side) & board.straightSliders()))
        guarded |= rookAttacks(from, blockers);
    return guarded;
}

/// From where a piece of the mover's would give check.
inline Squares checkingSquares(const Board &board, Kind kind)
{
    const Side other = opposite(board.mover());
    if (kind == Kind::Pawn)
        return pawnAttacks(other, board.of(other, Kind::King));
    return kind == Kind::King ? 0 : attacksOf(kind, board.kingOf(other), board.occupied());
}

MoveList legalMovesOf(const Board &board);
/// The legal captures and promotions.
MoveList noisyMovesOf(const Board &board);
/// The legal moves that are not noisy.
MoveList quietMovesOf(const Board &board);
/// Those of them in which the piece that moves gives check.
MoveList quietChecksOf(const Board &board);
/// Tells without listing moves. Castling, promoting and taking en passant are not plain.
bool isPlainAndLegal(const Board &board, Move move);
/// Where the legal moves to a square, with that promotion or none, set out from.
Squares legalOriginsOf(const Board &board, Square to, Kind promotion);
int countMoves(const Board &board);

/// How many sequences of exactly `depth` moves follow. No draw cuts one short.
std::uint64_t countSequences(const Board &board, int depth);

} // namespace gameverse::chess
