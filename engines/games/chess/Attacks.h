// The squares that each piece bears on.
#pragma once

#include "games/chess/Move.h"

namespace gameverse::chess {

/// Sliding pieces use "kindergarten" bitboards: one multiplication gathers the six inner squares
/// of a line into an index. The tables are small enough to be made by the compiler.
struct AttackTables {
    struct FromSquare {
        Squares knight = 0;
        Squares king = 0;
        Squares diagonal = 0;
        Squares antidiagonal = 0;
    };
    using PerOccupancy = std::array<Squares, 64>;

    PerSquare<FromSquare> from;
    PerLine<PerOccupancy> acrossFiles; ///< By file: the files reached, on every rank.
    PerLine<PerOccupancy> alongFile;   ///< By rank: the squares reached on the a-file.
    PerSquare<PerSquare<Squares>> between;
    PerSquare<PerSquare<Squares>> ray;

    static constexpr std::size_t indexAcross(Squares line) { return line * wholeFile(1) >> 58U; }
    static constexpr std::size_t indexAlong(Squares fileA)
    {
        return fileA * 0x0080402010080400 >> 58U;
    }
};

extern const AttackTables attackTables;

constexpr Squares pawnAttacks(Side side, Squares pawns)
{
    return besideOf(advanced(side, pawns));
}
inline Squares knightAttacks(Square square)
{
    return attackTables.from[square].knight;
}
inline Squares kingAttacks(Square square)
{
    return attackTables.from[square].king;
}

/// Along a rank or a diagonal through the square.
inline Squares attacksAcross(Squares line, Square square, Squares occupied)
{
    return line
        & attackTables.acrossFiles[fileOf(square)][AttackTables::indexAcross(line & occupied)];
}

inline Squares bishopAttacks(Square square, Squares occupied)
{
    return attacksAcross(attackTables.from[square].diagonal, square, occupied)
        | attacksAcross(attackTables.from[square].antidiagonal, square, occupied);
}

inline Squares rookAttacks(Square square, Squares occupied)
{
    const std::size_t index = AttackTables::indexAlong(occupied >> fileOf(square) & wholeFile(0));
    return attacksAcross(wholeRank(rankOf(square)), square, occupied)
        | attackTables.alongFile[rankOf(square)][index] << fileOf(square);
}

/// Of any piece but a pawn.
inline Squares attacksOf(Kind kind, Square square, Squares occupied)
{
    switch (kind) {
    case Kind::Knight:
        return knightAttacks(square);
    case Kind::Bishop:
        return bishopAttacks(square, occupied);
    case Kind::Rook:
        return rookAttacks(square, occupied);
    case Kind::Queen:
        return bishopAttacks(square, occupied) | rookAttacks(square, occupied);
    default:
        return kingAttacks(square);
    }
}

/// Without either end. Empty unless the two share a line.
inline Squares between(Square one, Square other)
{
    return attackTables.between[one][other];
}
/// From beside the origin to the edge of the board. Empty unless the two share a line.
inline Squares rayThrough(Square origin, Square other)
{
    return attackTables.ray[origin][other];
}

} // namespace gameverse::chess
