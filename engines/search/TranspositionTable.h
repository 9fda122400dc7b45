// What the selective search remembers of positions, in a table that is sized to its budget.
#pragma once

#include "search/LargeArray.h"
#include "search/SearchNode.h"
#include "search/SearchScore.h"

#include <bit>
#include <optional>

namespace gameverse {

class TranspositionTable {
public:
    enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

    /// A decided score counts its plies from the entry's own position.
    struct Entry {
        std::uint32_t check;
        std::int16_t score;
        std::int16_t estimate;
        MoveKey move;
        std::uint8_t depth;
        Bound bound;

        int scoreAt(int ply) const { return scores::delayed(score, ply); }

        bool settles(scores::Window window, int ply) const
        {
            return bound == Bound::Exact
                || (bound == Bound::Lower ? scoreAt(ply) >= window.beta
                                          : scoreAt(ply) <= window.alpha);
        }
    };

    /// What a search of one position found.
    struct Lesson {
        int score;
        int estimate;
        MoveKey move;
        int depth;
    };

    explicit TranspositionTable(std::uint64_t positions)
        : m_size(std::bit_ceil(std::clamp(positions / 3, fewestEntries, mostEntries)))
        , m_entries(m_size)
    {}

    /// Lets an entry travel from memory while other work is done.
    void prefetch([[maybe_unused]] std::uint64_t hash) const
    {
#ifdef __GNUC__
        __builtin_prefetch(&slotOf(hash));
#endif
    }

    std::optional<Entry> find(std::uint64_t hash) const
    {
        const Entry &entry = slotOf(hash);
        return holds(entry, hash) ? std::optional(entry) : std::nullopt;
    }

    void store(std::uint64_t hash, const Lesson &lesson, scores::Window window, int ply)
    {
        Bound bound = lesson.score >= window.beta ? Bound::Lower : Bound::Exact;
        if (lesson.score <= window.alpha)
            bound = Bound::Upper;
        Entry &entry = slotOf(hash);
        if (bound != Bound::Exact && lesson.depth + protectedDepth <= entry.depth)
            return;
        entry = {checkOf(hash),
                 static_cast<std::int16_t>(scores::delayed(lesson.score, -ply)),
                 static_cast<std::int16_t>(lesson.estimate),
                 lesson.move == noMoveKey && holds(entry, hash) ? entry.move : lesson.move,
                 static_cast<std::uint8_t>(lesson.depth),
                 bound};
    }

private:
    static constexpr std::uint64_t fewestEntries = 256;
    static constexpr std::uint64_t mostEntries = std::uint64_t{1} << 22U;
    /// An entry that is so much deeper than a new one stays.
    static constexpr int protectedDepth = 4;

    static std::uint32_t checkOf(std::uint64_t hash)
    {
        return static_cast<std::uint32_t>(hash >> 32U);
    }

    static bool holds(const Entry &entry, std::uint64_t hash)
    {
        return entry.check == checkOf(hash) && entry.bound != Bound::None;
    }

    Entry &slotOf(std::uint64_t hash) const { return m_entries[hash & (m_size - 1)]; }

    std::size_t m_size;
    LargeArray<Entry> m_entries;
};

} // namespace gameverse
