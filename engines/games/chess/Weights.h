// What the evaluation gives for each thing it sees, in hundredths of a pawn. The values began as
// estimates, and were fitted by least squares to the course of the engine's games against itself.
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

// Ranks are counted from a side's own, and tables by kind begin with an unused entry for None.
inline constexpr PerKind<Tapered> material{
    {{{0, 0}, {80, 133}, {323, 360}, {347, 415}, {455, 646}, {991, 1132}, {0, 0}}}};

/// A piece's place is worth the sum of two values: for its file's inwardness, and for its rank.
struct Placement {
    Table<int, Tapered, 4> byFile;
    PerLine<Tapered> byRank;
};

inline constexpr Placement pawnPlaces{
    {{{{-6, 0}, {-3, -2}, {5, 1}, {7, -4}}}},
    {{{{0, 0}, {-3, 5}, {1, -3}, {2, 5}, {8, 6}, {13, 14}, {21, 29}, {0, 0}}}}};
inline constexpr Placement knightPlaces{
    {{{{-9, -13}, {-3, -4}, {1, 0}, {11, 21}}}},
    {{{{-20, -11}, {-12, -4}, {2, 5}, {9, 12}, {16, 17}, {5, 2}, {3, -5}, {-10, -14}}}}};
inline constexpr Placement bishopPlaces{
    {{{{-3, -7}, {7, -1}, {-1, 1}, {-3, 8}}}},
    {{{{-24, -7}, {1, -3}, {5, 4}, {2, 9}, {4, 3}, {0, 2}, {-4, -2}, {-5, -5}}}}};
inline constexpr Placement rookPlaces{
    {{{{-21, -2}, {3, 4}, {1, -2}, {16, 2}}}},
    {{{{3, -3}, {-3, -2}, {-2, 0}, {-1, 4}, {0, 4}, {1, 11}, {17, 23}, {1, 10}}}}};
inline constexpr Placement queenPlaces{
    {{{{2, -6}, {1, -2}, {-3, 2}, {1, 7}}}},
    {{{{-4, -11}, {3, -5}, {-2, 3}, {-4, 11}, {-8, 9}, {-6, 4}, {-7, -3}, {-6, -7}}}}};
inline constexpr Placement kingPlaces{
    {{{{25, -17}, {34, -6}, {1, 8}, {-12, 17}}}},
    {{{{-2, -25}, {-22, -3}, {-27, 15}, {-68, 18}, {-94, 32}, {-85, 27}, {-86, 9}, {-88, -2}}}}};
/// For each rank up to the fifth that a pawn on a middle file has gone beyond the third.
inline constexpr Tapered centralPawnAdvance{9, -1};

inline constexpr PerKind<int> usualMobility{{0, 0, 4, 6, 6, 12, 0}};
/// For each safe square beyond the usual number.
inline constexpr PerKind<Tapered> mobility{
    {{{0, 0}, {0, 0}, {4, 2}, {4, 4}, {1, 6}, {0, 7}, {0, 0}}}};
/// Again for each one short of half of that number.
inline constexpr PerKind<Tapered> cramp{
    {{{0, 0}, {0, 0}, {-8, -6}, {-10, -10}, {-5, -6}, {-2, -3}, {0, 0}}}};
inline constexpr PerKind<Tapered> distanceFromOwnKing{
    {{{0, 0}, {0, 0}, {-3, -6}, {1, -3}, {2, 3}, {-1, 3}, {0, 0}}}};
inline constexpr PerKind<Tapered> distanceFromOtherKing{
    {{{0, 0}, {0, 0}, {1, -5}, {0, 1}, {1, -1}, {-5, -8}, {0, 0}}}};
/// For each pawn of its own side beyond five.
inline constexpr PerKind<Tapered> companyOfPawns{
    {{{0, 0}, {0, 0}, {-1, 8}, {-2, 0}, {2, -5}, {0, -3}, {0, 0}}}};

inline constexpr Tapered tempo{17, 7};
inline constexpr Tapered bishopPair{26, 50};
inline constexpr Tapered pawnOnBishopsColour{2, 0};
inline constexpr Tapered knightOutpost{17, 8};
inline constexpr Tapered bishopOutpost{10, 1};
inline constexpr Tapered minorBehindPawn{7, 9};
inline constexpr Tapered rookOnOpenFile{34, 0};
inline constexpr Tapered rookOnHalfOpenFile{10, 14};
/// For each safe square on the four middle files, behind a pawn.
inline constexpr Tapered centralSpace{3, -3};

inline constexpr Tapered threatByPawn{57, 32};
inline constexpr Tapered threatByPawnsStep{15, 11};
inline constexpr Tapered threatByLesserPiece{44, 24};
inline constexpr Tapered threatToMinor{20, 20};
inline constexpr Tapered threatToUndefended{14, 14};
inline constexpr Tapered threatToLoosePawn{9, 31};
inline constexpr Tapered threatByKing{6, 23};

inline constexpr Tapered isolatedPawn{-9, -13};
inline constexpr Tapered doubledPawn{-8, -11};
inline constexpr Tapered backwardPawn{-1, -8};
/// For an isolated or backward pawn with no pawn in front of it.
inline constexpr Tapered exposedWeakPawn{-9, -3};
inline constexpr PerLine<Tapered> defendedPawn{
    {{{0, 0}, {2, 0}, {10, 4}, {16, 6}, {13, 12}, {29, 34}, {52, 52}, {0, 0}}}};
inline constexpr PerLine<Tapered> pawnAbreast{
    {{{0, 0}, {2, 0}, {4, -1}, {9, 4}, {22, 17}, {29, 32}, {51, 56}, {0, 0}}}};

inline constexpr PerLine<Tapered> passedPawn{
    {{{0, 0}, {0, 10}, {1, 6}, {3, 19}, {14, 25}, {55, 70}, {89, 121}, {0, 0}}}};
/// Multiplies the four values after it.
inline constexpr PerLine<int> passedPawnUrgency{{0, 0, 0, 1, 3, 5, 7, 0}};
inline constexpr Tapered stepFromOtherKing{4, 9};
inline constexpr Tapered stepFromOwnKing{-2, -4};
inline constexpr Tapered freeStep{4, 10};
inline constexpr Tapered freePath{4, 6};
inline constexpr Tapered inwardPassedPawn{0, 1};
inline constexpr Tapered unstoppablePawn{0, 250};

/// By the ranks from a king to its nearest pawn on a file at or beside its own. Zero is for none.
inline constexpr PerLine<Tapered> shelter{
    {{{-23, 5}, {7, -5}, {-3, -1}, {-12, 2}, {-25, 0}, {-26, -1}, {-23, 0}, {-24, 0}}}};
/// Likewise for the other side's nearest pawn.
inline constexpr PerLine<Tapered> storm{
    {{{-16, 5}, {-1, -3}, {-15, -1}, {-6, 0}, {-3, 0}, {5, 0}, {-1, -1}, {0, 0}}}};
inline constexpr Tapered rightToCastle{20, 0};

/// These add up to a danger to the king, whose square is what counts.
inline constexpr PerKind<int> dangerOfAttacker{{0, 0, 28, 25, 33, 37, 0}};
inline constexpr PerKind<int> dangerOfSafeCheck{{0, 0, 91, 42, 97, 69, 0}};
inline constexpr int dangerOfAttack = 6;
inline constexpr int dangerOfWeakSquare = 16;
inline constexpr int dangerOfOpenLine = 7;

} // namespace weights
} // namespace gameverse::chess
