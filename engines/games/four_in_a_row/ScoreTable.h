// What the solver has learned of positions: a lower and an upper bound on each one's score.
#pragma once

#include "games/four_in_a_row/Bitboard.h"
#include "search/LargeArray.h"

#include <array>

namespace gameverse::four_in_a_row {

struct ScoreRange {
    static constexpr int limit = cellCount / 2;

    int least = -limit;
    int most = limit;
};

class ScoreTable {
public:
    /// Where a position's entry is, and what tells it from the others that share the place.
    struct Address {
        std::uint64_t *pair;
        std::uint64_t tag;
    };

    /// The size is rounded down to a power of two, and is at least 16 kB.
    explicit ScoreTable(unsigned kilobytes)
        : m_indexBits(5 + static_cast<unsigned>(std::bit_width(std::max(kilobytes, 16U))))
        , m_entries(std::size_t{2} << m_indexBits)
    {}

    void clear() { std::fill_n(&m_entries[0], std::size_t{2} << m_indexBits, 0); }

    /// Also starts to fetch the entry, so ask well before reading it.
    Address addressOf(Bitboard position) const
    {
        // An odd multiplier maps the 56-bit keys one to one. The index takes at least the top 10
        // bits and the tag the other 46, so two positions are never mistaken for each other.
        const std::uint64_t hash = position.foldedKey() * 0x9E3779B97F4A7C15;
        std::uint64_t *pair = &m_entries[2 * ((hash << 8U) >> (64 - m_indexBits))];
#ifdef __GNUC__
        __builtin_prefetch(pair);
#endif
        return {pair, hash << tagShift};
    }

    static ScoreRange find(Address address)
    {
        const std::uint64_t entry = matching(address, 0) | matching(address, 1);
        return {fieldOf(entry, gainShift) - ScoreRange::limit,
                ScoreRange::limit - fieldOf(entry, cutShift)};
    }

    /// The first of a pair keeps the entry that took most work, and the second the newest.
    static void store(Address address, ScoreRange range, std::uint64_t positionsSearched)
    {
        const auto work = static_cast<std::uint64_t>(std::bit_width(positionsSearched));
        const std::uint64_t entry = address.tag | work
            | static_cast<std::uint64_t>(range.least + ScoreRange::limit) << gainShift
            | static_cast<std::uint64_t>(ScoreRange::limit - range.most) << cutShift;
        const std::uint64_t first = address.pair[0];
        if (matching(address, 0) != 0) {
            address.pair[0] = entry;
        } else {
            const bool leads = static_cast<int>(work) >= fieldOf(first, 0);
            address.pair[0] = leads ? entry : first;
            address.pair[1] = leads ? first : entry;
        }
    }

private:
    // Bounds are kept as distances from the widest range, so an empty entry knows nothing.
    static constexpr unsigned gainShift = 6;
    static constexpr unsigned cutShift = 12;
    static constexpr unsigned tagShift = 18;

    static int fieldOf(std::uint64_t entry, unsigned shift)
    {
        return static_cast<int>((entry >> shift) & 0x3FU);
    }

    static std::uint64_t matching(Address address, std::size_t slot)
    {
        const std::uint64_t entry = address.pair[slot];
        return (entry ^ address.tag) >> tagShift == 0 ? entry : 0;
    }

    unsigned m_indexBits;
    LargeArray<std::uint64_t> m_entries;
};

} // namespace gameverse::four_in_a_row
