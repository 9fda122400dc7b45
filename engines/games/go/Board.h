// The lean board: stones, with their chains and liberties kept up to date move by move.
#pragma once

#include "core/FixedList.h"
#include "games/go/Point.h"

#include <span>
#include <vector>

namespace gameverse::go {

/// The eight points round one, two bits of Colour for each of the ringSteps.
using Ring = std::uint16_t;

/// It knows the simple ko and no other history. Any stone of a chain stands for the chain.
class Board {
public:
    explicit Board(int size);

    int size() const { return m_size; }
    int pointCount() const { return m_size * m_size; }
    int stoneCount() const { return pointCount() - m_emptyCount; }
    bool has(Cell cell) const { return cell.column() < m_size && cell.row() < m_size; }
    /// Every point, row by row from a1.
    std::vector<Point> points() const;
    /// In no particular order.
    std::span<const std::int16_t> emptyPoints() const
    {
        return {m_empty.data(), static_cast<std::size_t>(m_emptyCount)};
    }

    Colour mover() const { return m_mover; }
    Point lastMove() const { return m_lastMove; }
    Point moveBeforeLast() const { return m_moveBeforeLast; }

    bool hasKo() const { return m_ko != noPoint; }
    bool hasSameStones(const Board &other) const { return m_colours == other.m_colours; }

    Colour at(Point point) const { return m_colours[point]; }
    bool isEmpty(Point point) const { return at(point) == Colour::None; }
    Ring ringAt(Point point) const { return m_rings[point]; }
    int emptyNeighbours(Point point) const
    {
        const unsigned taken = (ringAt(point) | (ringAt(point) >> 1U)) & 0x1111U;
        // The product adds up the four sides' bits.
        return 4 - static_cast<int>(((taken * 0x1111U) >> 12U) & 7U);
    }

    /// The same stone for all of a chain, and noPoint where there is no stone.
    Point chainAt(Point point) const { return m_heads[point]; }
    int chainSize(Point stone) const { return m_chains[chainAt(stone)].stones; }
    /// Where there is no stone, more than any chain can have.
    int liberties(Point stone) const { return m_chains[chainAt(stone)].liberties; }
    bool isInAtari(Point stone) const { return liberties(stone) == 1; }
    /// Of a chain in atari.
    Point lastLiberty(Point stone) const { return m_chains[chainAt(stone)].libertyXor; }
    /// Of a chain with two liberties, one of which is known.
    Point otherLiberty(Point stone, Point known) const { return lastLiberty(stone) ^ known; }
    /// Of a chain with two liberties.
    std::array<Point, 2> bothLiberties(Point stone) const;
    bool touches(Point point, Point chain) const
    {
        bool found = false;
        for (const int step : sideSteps)
            found |= chainAt(point + step) == chain;
        return found;
    }

    /// Whether a chain on the point or beside it has just so many liberties.
    bool hasChainNear(Point point, int count) const
    {
        bool found = liberties(point) == count;
        for (const int step : sideSteps)
            found |= liberties(point + step) == count;
        return found;
    }

    /// The different chains beside a point.
    FixedList<Point, 4> chainsBeside(Point point) const
    {
        FixedList<Point, 4> chains;
        const Point north = chainAt(point + rowStep);
        const Point east = chainAt(point + 1);
        const Point south = chainAt(point - rowStep);
        const Point west = chainAt(point - 1);
        if (north != noPoint)
            chains.add(north);
        if (east != noPoint && east != north)
            chains.add(east);
        if (south != noPoint && south != north && south != east)
            chains.add(south);
        if (west != noPoint && west != north && west != east && west != south)
            chains.add(west);
        return chains;
    }

    template <class Visit>
    void forEachStone(Point chain, Visit visit) const
    {
        Point stone = chain;
        do {
            visit(stone);
            stone = m_nextStones[stone];
        } while (stone != chain);
    }

    /// For the mover, at an empty point.
    bool isSuicide(Point point) const
    {
        if (emptyNeighbours(point) > 0)
            return false;
        bool breathes = false;
        for (const int step : sideSteps) {
            const Colour colour = at(point + step);
            const bool isFriend = colour == m_mover;
            const bool isLast = isInAtari(point + step);
            breathes |= colour != Colour::Border && isFriend != isLast;
        }
        return !breathes;
    }

    bool isLegal(Point point) const { return isEmpty(point) && point != m_ko && !isSuicide(point); }

    /// Takes noPoint, or an empty point that is not suicide.
    void play(Point point);
    /// Sets a stone on an empty point, and captures nothing.
    void put(Point point, Colour colour);
    /// Also lifts the ban on retaking a ko.
    void giveTurnTo(Colour colour);

private:
    struct alignas(8) Chain {
        std::int16_t stones = 0;
        std::int16_t liberties = 0;
        std::int16_t libertyXor = 0; ///< Of all the liberties, so the last one can be read off.

        /// Gains a liberty for 1, loses it for -1, and does nothing for 0.
        void change(Point liberty, int by);
    };

    void paint(Point point, Colour colour);
    void addEmpty(Point point);
    void annex(Point chain, Point stone);
    void join(Point chain, Point other);
    void capture(Point chain);

    int m_size;
    int m_emptyCount = 0;
    Colour m_mover = Colour::Black;
    Point m_ko = noPoint;
    Point m_lastMove = noPoint;
    Point m_moveBeforeLast = noPoint;
    PointMap<Colour> m_colours{Colour::Border};
    PointMap<Ring> m_rings{Ring{0xFFFF}};
    PointMap<std::int16_t> m_heads;
    PointMap<std::int16_t> m_nextStones; ///< Each chain is a circular list.
    PointMap<Chain> m_chains;            ///< By head.
    PointMap<std::int16_t> m_placesInEmpty;
    std::array<std::int16_t, std::size_t{largestSize} * largestSize> m_empty{};
};

} // namespace gameverse::go
