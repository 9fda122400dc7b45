// A set of cells on a board of up to 8 by 8, held in one machine word.
#pragma once

#include "core/Cell.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <vector>

namespace gameverse {

/// Iterates in reading order: from the top left, row by row.
class CellSet {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;
        using reference = Cell;
        using pointer = void;

        constexpr Iterator() = default;
        explicit constexpr Iterator(std::uint64_t rest) : m_rest(rest) {}

        constexpr Cell operator*() const
        {
            const int index = std::countr_zero(m_rest);
            return {index % side, side - 1 - index / side};
        }
        constexpr Iterator &operator++()
        {
            m_rest &= m_rest - 1;
            return *this;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator &) const = default;

    private:
        std::uint64_t m_rest = 0;
    };

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells)
    {
        for (const Cell cell : cells)
            add(cell);
    }

    static constexpr CellSet rectangle(int columns, int rows)
    {
        CellSet cells;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column)
                cells.add({column, row});
        }
        return cells;
    }

    constexpr bool contains(Cell cell) const
    {
        return cell.column() < side && cell.row() < side && (m_bits & bitOf(cell)) != 0;
    }
    constexpr bool containsAll(CellSet other) const { return (other - *this).empty(); }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr Cell first() const { return *begin(); }
    constexpr std::uint64_t bits() const { return m_bits; }

    constexpr void add(Cell cell) { m_bits |= bitOf(cell); }
    constexpr void remove(Cell cell) { m_bits &= ~bitOf(cell); }
    constexpr CellSet with(Cell cell) const { return fromBits(m_bits | bitOf(cell)); }

    /// Every cell moved right and up by so much. What leaves the 8 by 8 area is lost.
    constexpr CellSet shifted(int right, int up) const
    {
        constexpr std::uint64_t leftColumn = 0x0101010101010101;
        const std::uint64_t stayingInRow = right >= 0 ? 0xFFU >> right : (0xFFU << -right) & 0xFFU;
        const std::uint64_t staying = m_bits & (stayingInRow * leftColumn);
        const int distance = right - up * side;
        return fromBits(distance >= 0 ? staying << distance : staying >> -distance);
    }

    template <class Predicate>
    constexpr CellSet where(Predicate accepts) const
    {
        CellSet accepted;
        for (const Cell cell : *this) {
            if (accepts(cell))
                accepted.add(cell);
        }
        return accepted;
    }

    std::vector<Cell> toVector() const { return {begin(), end()}; }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    static constexpr Iterator end() { return {}; }

    friend constexpr CellSet operator|(CellSet a, CellSet b)
    {
        return fromBits(a.m_bits | b.m_bits);
    }
    friend constexpr CellSet operator&(CellSet a, CellSet b)
    {
        return fromBits(a.m_bits & b.m_bits);
    }
    friend constexpr CellSet operator-(CellSet a, CellSet b)
    {
        return fromBits(a.m_bits & ~b.m_bits);
    }
    constexpr CellSet &operator|=(CellSet other) { return *this = *this | other; }
    bool operator==(const CellSet &) const = default;

private:
    static constexpr int side = 8;

    static constexpr std::uint64_t bitOf(Cell cell)
    {
        return std::uint64_t{1} << ((side - 1 - cell.row()) * side + cell.column());
    }
    static constexpr CellSet fromBits(std::uint64_t bits)
    {
        CellSet cells;
        cells.m_bits = bits;
        return cells;
    }

    std::uint64_t m_bits = 0;
};

} // namespace gameverse
