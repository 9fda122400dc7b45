// What the evaluation gives for each thing it sees, in hundredths of a pawn.
#pragma once

#include "Move.h"

#include <algorithm>

namespace gameverse::chess {

/// A value with all the pieces on the board, and with none. The evaluation blends the two.
struct Tapered {
    int middle = 0;
    int end = 0;

    constexpr Tapered operator+(Tapered other) const
    {
        return {middle + other.middle, end + other.end};
    }
    constexpr Tapered operator-(Tapered other) const
    {
        return {middle - other.middle, end - other.end};
    }
    constexpr Tapered operator*(int times) const { return {middle * times, end * times}; }
    constexpr void operator+=(Tapered other) { *this = *this + other; }
};

/// From 0 on the edge of the board to 3 on its two middle files or ranks.
constexpr int inwardness(int line)
{
    return std::min(line, 7 - line);
}
/// From 0 in a corner to 6 on the four middle squares.
constexpr int centralityOf(Square square)
{
    return inwardness(fileOf(square)) + inwardness(rankOf(square));
}

namespace weights {

inline constexpr PerKind<Tapered> material{
    {{{}, {82, 108}, {335, 325}, {350, 345}, {465, 580}, {1000, 1080}, {}}}};

/// For White. Ranks are counted from a side's own, here and below.
constexpr Tapered placement(Kind kind, Square square)
{
    const int rank = rankOf(square);
    const int inward = inwardness(fileOf(square));
    const int central = centralityOf(square) - 3;
    const int undeveloped = rank == 0 ? 1 : 0;
    switch (kind) {
    case Kind::Pawn:
        return {inward * inward * (std::min(rank, 4) - 1) * 5 / 4 + (rank > 4 ? 12 : 0) - 4,
                (rank - 1) * (rank - 1) - inward};
    case Kind::Knight:
        return {8 * central + 3 * std::min(rank, 5) - 10, 8 * central};
    case Kind::Bishop:
        return {3 * central - 12 * undeveloped, 4 * central};
    case Kind::Rook:
        return Tapered{4 * inward - 6, 0} + (rank == 6 ? Tapered{16, 18} : Tapered{0, rank});
    case Kind::Queen:
        return {central - (rank > 2 ? 6 : 0), 6 * central};
    default:
        return {PerLine<int>{{22, 34, 10, -16, -6, -10, 34, 24}}[fileOf(square)]
                    - 22 * std::min(rank, 4),
                11 * central + 3 * std::min(rank, 5)};
    }
}

/// For each safe square beyond the usual number, and twice for each one short of half of it.
inline constexpr PerKind<Tapered> mobility{{{{}, {}, {5, 5}, {5, 5}, {3, 4}, {1, 3}, {}}}};
inline constexpr PerKind<int> usualMobility{{0, 0, 4, 6, 6, 12, 0}};

inline constexpr Tapered tempo{14, 8};
inline constexpr Tapered bishopPair{28, 52};
inline constexpr Tapered pawnOnBishopsColour{-2, -5};
inline constexpr Tapered knightOutpost{24, 14};
inline constexpr Tapered rookOnOpenFile{30, 8};
inline constexpr Tapered rookOnHalfOpenFile{13, 8};

inline constexpr Tapered threatByPawn{48, 32};
inline constexpr Tapered threatByLesserPiece{32, 24};
inline constexpr Tapered threatToUndefended{14, 16};

inline constexpr Tapered isolatedPawn{-9, -12};
inline constexpr Tapered doubledPawn{-10, -20};
inline constexpr Tapered backwardPawn{-7, -8};
inline constexpr PerLine<Tapered> connectedPawn{
    {{{}, {2, 0}, {7, 4}, {8, 6}, {14, 13}, {28, 30}, {50, 55}, {}}}};
inline constexpr PerLine<Tapered> passedPawn{
    {{{}, {0, 8}, {0, 12}, {4, 26}, {20, 48}, {45, 90}, {85, 140}, {}}}};
/// Multiplies what the kings and the way ahead mean to a passed pawn.
inline constexpr PerLine<int> passedPawnUrgency{{0, 0, 0, 1, 3, 5, 7, 0}};
inline constexpr Tapered freeStep{2, 7};
inline constexpr Tapered unstoppablePawn{0, 450};

/// By the ranks from a king to its nearest pawn on a file at or beside its own. Zero is for none.
inline constexpr PerLine<int> shelter{{-26, 6, -3, -14, -20, -22, -24, -24}};
inline constexpr int openFileAtKing = -10;
/// These add up to a danger, whose square is what counts.
inline constexpr PerKind<int> dangerOfAttacker{{0, 0, 9, 7, 8, 11, 0}};
inline constexpr PerKind<int> dangerOfSafeCheck{{0, 0, 20, 12, 22, 16, 0}};
inline constexpr int dangerOfAttack = 2;
inline constexpr int dangerOfWeakSquare = 6;

} // namespace weights
} // namespace gameverse::chess
