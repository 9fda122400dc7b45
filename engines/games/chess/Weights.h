// What the evaluation gives for each thing it sees, in hundredths of a pawn. The values began as
// estimates, and were fitted by least squares to the course of the engine's games against itself.
#pragma once

#include "games/chess/Move.h"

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
    {{{0, 0}, {49, 151}, {300, 422}, {314, 463}, {427, 731}, {992, 1244}, {0, 0}}}};

/// A piece's place is worth the sum of two values: for its file's inwardness, and for its rank.
struct Placement {
    EnumArray<int, Tapered, 4> byFile;
    PerLine<Tapered> byRank;
};

inline constexpr Placement pawnPlaces{
    {{{{-5, 0}, {-1, -2}, {4, 3}, {2, -4}}}},
    {{{{0, 0}, {0, 3}, {-3, -2}, {0, 4}, {7, 8}, {19, 17}, {19, 32}, {0, 0}}}}};
inline constexpr Placement knightPlaces{
    {{{{-10, -10}, {-2, 0}, {2, 1}, {8, 11}}}},
    {{{{-21, -20}, {-9, -5}, {0, 1}, {7, 13}, {16, 15}, {14, 8}, {1, -1}, {-12, -11}}}}};
inline constexpr Placement bishopPlaces{
    {{{{-5, -2}, {7, -3}, {1, 2}, {-5, 7}}}},
    {{{{-24, -9}, {3, -4}, {9, 3}, {3, 8}, {3, 5}, {-2, 2}, {-9, -1}, {-5, -1}}}}};
inline constexpr Placement rookPlaces{
    {{{{-17, 2}, {-3, 4}, {4, 1}, {14, -5}}}},
    {{{{0, -9}, {-1, -5}, {-3, 0}, {-1, 8}, {4, 11}, {1, 9}, {13, 27}, {1, 13}}}}};
inline constexpr Placement queenPlaces{
    {{{{-1, -8}, {3, 2}, {1, 1}, {-1, 9}}}},
    {{{{0, -12}, {3, -8}, {-3, 4}, {-7, 15}, {-9, 11}, {-7, 5}, {-7, -4}, {-4, -4}}}}};
inline constexpr Placement kingPlaces{
    {{{{14, -20}, {35, -5}, {2, 9}, {-11, 17}}}},
    {{{{-9, -31}, {-9, -7}, {-13, 10}, {-54, 25}, {-90, 41}, {-81, 35}, {-76, 13}, {-90, -3}}}}};
/// For each rank up to the fifth that a pawn on a middle file has gone beyond the third.
inline constexpr Tapered centralPawnAdvance{12, -2};

inline constexpr PerKind<int> usualMobility{{0, 0, 4, 6, 6, 12, 0}};
/// For each safe square beyond the usual number.
inline constexpr PerKind<Tapered> mobility{
    {{{0, 0}, {0, 0}, {4, 3}, {3, 4}, {1, 6}, {0, 11}, {0, 0}}}};
/// Again for each one short of half of that number.
inline constexpr PerKind<Tapered> cramp{
    {{{0, 0}, {0, 0}, {-11, -9}, {-10, -13}, {-8, -12}, {-1, -2}, {0, 0}}}};
inline constexpr PerKind<Tapered> distanceFromOwnKing{
    {{{0, 0}, {0, 0}, {-3, -4}, {1, -1}, {3, 2}, {-1, 5}, {0, 0}}}};
inline constexpr PerKind<Tapered> distanceFromOtherKing{
    {{{0, 0}, {0, 0}, {1, -2}, {1, 2}, {3, 0}, {-6, -15}, {0, 0}}}};
/// For each pawn of its own side beyond five.
inline constexpr PerKind<Tapered> companyOfPawns{
    {{{0, 0}, {0, 0}, {4, 6}, {6, 0}, {3, -4}, {5, -3}, {0, 0}}}};

inline constexpr Tapered tempo{17, 8};
inline constexpr Tapered bishopPair{28, 60};
inline constexpr Tapered pawnOnBishopsColour{-2, -2};
inline constexpr Tapered knightOutpost{18, 4};
inline constexpr Tapered bishopOutpost{17, 1};
inline constexpr Tapered minorBehindPawn{3, 10};
inline constexpr Tapered rookOnOpenFile{31, -3};
inline constexpr Tapered rookOnHalfOpenFile{8, 19};
/// For each safe square on the four middle files, behind a pawn.
inline constexpr Tapered centralSpace{2, -3};

inline constexpr Tapered threatByPawn{54, 31};
inline constexpr Tapered threatByPawnsStep{17, 8};
inline constexpr Tapered threatByLesserPiece{44, 27};
inline constexpr Tapered threatToMinor{24, 31};
inline constexpr Tapered threatToUndefended{9, 9};
inline constexpr Tapered threatToLoosePawn{13, 45};
inline constexpr Tapered threatByKing{7, 24};

inline constexpr Tapered isolatedPawn{-10, -8};
inline constexpr Tapered doubledPawn{-7, -15};
inline constexpr Tapered backwardPawn{-2, -6};
/// For an isolated or backward pawn with no pawn in front of it.
inline constexpr Tapered exposedWeakPawn{-6, -7};
inline constexpr PerLine<Tapered> defendedPawn{
    {{{0, 0}, {2, 0}, {13, 5}, {15, 6}, {13, 10}, {25, 45}, {52, 59}, {0, 0}}}};
inline constexpr PerLine<Tapered> pawnAbreast{
    {{{0, 0}, {1, 1}, {6, 0}, {10, 2}, {12, 25}, {29, 36}, {52, 59}, {0, 0}}}};

inline constexpr PerLine<Tapered> passedPawn{
    {{{0, 0}, {-2, 5}, {1, 14}, {0, 34}, {23, 44}, {54, 95}, {79, 140}, {0, 0}}}};
/// Multiplies the four values after it.
inline constexpr PerLine<int> passedPawnUrgency{{0, 0, 0, 1, 3, 5, 7, 0}};
inline constexpr Tapered stepFromOtherKing{4, 9};
inline constexpr Tapered stepFromOwnKing{-3, -6};
inline constexpr Tapered freeStep{4, 8};
inline constexpr Tapered freePath{2, 10};
inline constexpr Tapered inwardPassedPawn{-2, -3};
inline constexpr Tapered unstoppablePawn{0, 250};

/// By the ranks from a king to its nearest pawn on a file at or beside its own. Zero is for none.
inline constexpr PerLine<Tapered> shelter{
    {{{-26, 7}, {6, -7}, {-3, -1}, {-7, -1}, {-27, 1}, {-23, 1}, {-24, 0}, {-24, 0}}}};
/// By the ranks from a king to the other side's nearest pawn on those files.
inline constexpr PerLine<Tapered> storm{
    {{{-16, 4}, {0, -2}, {-9, 0}, {-6, 2}, {-4, 1}, {5, -4}, {-2, -2}, {0, 0}}}};
inline constexpr Tapered rightToCastle{24, -3};

/// These add up to a danger to the king, whose square is what counts.
inline constexpr PerKind<int> dangerOfAttacker{{0, 0, 31, 20, 49, 9, 0}};
inline constexpr PerKind<int> dangerOfSafeCheck{{0, 0, 88, 21, 117, 69, 0}};
inline constexpr int dangerOfAttack = 9;
inline constexpr int dangerOfWeakSquare = 21;
inline constexpr int dangerOfOpenLine = 8;

} // namespace weights
} // namespace gameverse::chess
