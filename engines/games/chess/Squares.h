// The squares of a chessboard, and sets of them as the bits of a word.
#pragma once

#include "core/Cell.h"
#include "core/Side.h"
#include "search/Processor.h"

#include <array>
#include <bit>
#include <cstdint>

namespace gameverse::chess {

/// From 0 for a1 to 63 for h8, rank by rank. Differences of squares are steps.
using Square = int;
using Squares = std::uint64_t;

inline constexpr Side white = Side::First;
inline constexpr Side black = Side::Second;

inline constexpr int boardWidth = 8;
inline constexpr int squareCount = boardWidth * boardWidth;

/// An array that is indexed by a domain type.
template <class Index, class Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values{};

    constexpr Value &operator[](Index index) { return values[static_cast<std::size_t>(index)]; }
    constexpr const Value &operator[](Index index) const
    {
        return values[static_cast<std::size_t>(index)];
    }
};

template <class Value>
using PerSquare = EnumArray<Square, Value, squareCount>;
/// For each file, or each rank.
template <class Value>
using PerLine = EnumArray<int, Value, boardWidth>;

constexpr Square squareAt(int file, int rank)
{
    return rank * boardWidth + file;
}
constexpr int fileOf(Square square)
{
    return square & 7;
}
constexpr int rankOf(Square square)
{
    return square >> 3;
}
constexpr Cell cellOf(Square square)
{
    return {fileOf(square), rankOf(square)};
}
constexpr Square squareOf(Cell cell)
{
    return squareAt(cell.column(), cell.row());
}
inline std::string nameOf(Square square)
{
    return cellOf(square).name();
}

constexpr bool isOnBoard(int file, int rank)
{
    return file >= 0 && file < boardWidth && rank >= 0 && rank < boardWidth;
}

/// The square that is to this side what the given one is to White.
constexpr Square seenBy(Side side, Square square)
{
    return side == white ? square : square ^ 56;
}
constexpr int forwardFor(Side side)
{
    return side == white ? boardWidth : -boardWidth;
}

constexpr Squares only(Square square)
{
    return Squares{1} << square;
}
constexpr bool has(Squares set, Square square)
{
    return (set & only(square)) != 0;
}
constexpr bool hasSeveral(Squares set)
{
    return (set & (set - 1)) != 0;
}
constexpr int countOf(Squares set)
{
    return std::popcount(set);
}
constexpr Square firstOf(Squares set)
{
    return std::countr_zero(set);
}

inline constexpr Squares everySquare = ~Squares{0};
inline constexpr Squares darkSquares = 0xAA55AA55AA55AA55;

constexpr Squares wholeFile(int file)
{
    return Squares{0x0101010101010101} << file;
}
constexpr Squares wholeRank(int rank)
{
    return Squares{0xFF} << (rank * boardWidth);
}
/// Counted from 0 for the side's own back rank.
constexpr Squares rankFor(Side side, int rank)
{
    return wholeRank(side == white ? rank : 7 - rank);
}

constexpr Squares advanced(Side side, Squares set)
{
    return side == white ? set << boardWidth : set >> boardWidth;
}

constexpr Squares westOf(Squares set)
{
    return (set & ~wholeFile(0)) >> 1U;
}
constexpr Squares eastOf(Squares set)
{
    return (set & ~wholeFile(7)) << 1U;
}
constexpr Squares besideOf(Squares set)
{
    return westOf(set) | eastOf(set);
}

/// The members of a set, for a range-based loop.
class Each {
public:
    explicit constexpr Each(Squares set) : m_left(set) {}

    constexpr Each begin() const { return *this; }
    static constexpr Each end() { return Each(0); }
    constexpr Square operator*() const { return firstOf(m_left); }
    constexpr void operator++() { m_left &= m_left - 1; }
    bool operator==(const Each &) const = default;

private:
    Squares m_left;
};

template <auto Function, class Argument>
GAMEVERSE_WITH_BIT_INSTRUCTIONS auto withCountingInstruction(const Argument &argument)
{
    return Function(argument);
}

/// Calls a function that counts many sets. Plain x86-64 has no instruction for that, so the
/// function is compiled a second time for the processors that do.
template <auto Function, class Argument>
auto withFastCounting(const Argument &argument)
{
    return hasBitInstructions() ? withCountingInstruction<Function>(argument) : Function(argument);
}

} // namespace gameverse::chess
