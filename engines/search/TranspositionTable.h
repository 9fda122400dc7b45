// What the selective search remembers of positions. Its threads share it without locks.
#pragma once

#include "search/LargeArray.h"
#include "search/SearchNode.h"
#include "search/SearchScore.h"

#include <atomic>
#include <bit>
#include <limits>

namespace gameverse {

class TranspositionTable {
public:
    enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

    /// A decided score counts its plies from the entry's own position.
    struct Entry {
        std::int16_t score;
        std::int16_t estimate;
        MoveKey move;
        std::uint8_t depth;
        std::uint8_t flags; ///< The bound in two bits, the principal bit, and the age in five.

        Bound bound() const { return static_cast<Bound>(flags & 3U); }
        /// The position has been on a best line.
        bool wasPrincipal() const { return (flags & 4U) != 0; }
        int scoreAt(int ply) const { return scores::delayed(score, ply); }

        bool settles(scores::Window window, int ply) const
        {
            return bound() == Bound::Exact
                || (bound() == Bound::Lower ? scoreAt(ply) >= window.beta
                                            : scoreAt(ply) <= window.alpha);
        }
    };

    /// What a search of one position found.
    struct Lesson {
        int score;
        int estimate;
        MoveKey move;
        int depth;
        bool isPrincipal;
    };

    /// The memory that suits a single search of so many positions.
    static constexpr std::size_t bytesFor(std::uint64_t positions)
    {
        return sizeof(Slot) * std::clamp<std::uint64_t>(positions / 2, 1U << 10U, 1U << 22U);
    }

    explicit TranspositionTable(std::size_t bytes)
        : m_size(std::max<std::size_t>(1, bytes / sizeof(Bucket)))
        , m_buckets(m_size)
    {}

    void clear() { m_buckets = LargeArray<Bucket>(m_size); }
    /// Entries of earlier searches give way to those of the next.
    void age() { m_age = (m_age + ageStep) & ageMask; }

    /// Lets an entry travel from memory while other work is done.
    void prefetch([[maybe_unused]] std::uint64_t hash) const
    {
#ifdef __GNUC__
        __builtin_prefetch(&bucketOf(hash));
#endif
    }

    std::optional<Entry> find(std::uint64_t hash) const
    {
        for (const Slot &slot : bucketOf(hash)) {
            if (const auto [itsHash, entry] = slot.read(); itsHash == hash)
                return entry.bound() == Bound::None ? std::nullopt : std::optional(entry);
        }
        return std::nullopt;
    }

    void store(std::uint64_t hash, const Lesson &lesson, scores::Window window, int ply)
    {
        Bound bound = lesson.score >= window.beta ? Bound::Lower : Bound::Exact;
        if (lesson.score <= window.alpha)
            bound = Bound::Upper;
        Slot &slot = placeFor(hash);
        MoveKey move = lesson.move;
        if (const auto [itsHash, old] = slot.read(); itsHash == hash) {
            const bool isAsGood = bound == Bound::Exact && lesson.depth > 0;
            if (!isAsGood && stalenessOf(old) == 0 && lesson.depth + protectedDepth <= old.depth)
                return;
            move = move == noMoveKey ? old.move : move;
        }
        slot.write(hash,
                   {static_cast<std::int16_t>(scores::delayed(lesson.score, -ply)),
                    static_cast<std::int16_t>(lesson.estimate), move,
                    static_cast<std::uint8_t>(lesson.depth),
                    static_cast<std::uint8_t>(static_cast<unsigned>(bound)
                                              | (lesson.isPrincipal ? 4U : 0U) | m_age)});
    }

private:
    /// The hash is kept mixed with the entry, so that halves from two threads match no position.
    class Slot {
    public:
        std::pair<std::uint64_t, Entry> read() const
        {
            const std::uint64_t bits = m_entry.load(std::memory_order_relaxed);
            return {m_check.load(std::memory_order_relaxed) ^ bits, std::bit_cast<Entry>(bits)};
        }

        void write(std::uint64_t hash, Entry entry)
        {
            const auto bits = std::bit_cast<std::uint64_t>(entry);
            m_entry.store(bits, std::memory_order_relaxed);
            m_check.store(hash ^ bits, std::memory_order_relaxed);
        }

    private:
        std::atomic<std::uint64_t> m_check;
        std::atomic<std::uint64_t> m_entry;
    };

    /// One cache line.
    using Bucket = std::array<Slot, 4>;

    static constexpr unsigned ageStep = 8;
    static constexpr unsigned ageMask = 0xF8;
    /// An entry that is so much deeper than a new one of the same position stays.
    static constexpr int protectedDepth = 4;

    Bucket &bucketOf(std::uint64_t hash) const { return m_buckets[(hash >> 32U) * m_size >> 32U]; }

    /// How many searches ago it was stored.
    int stalenessOf(Entry entry) const
    {
        return static_cast<int>(((m_age - (entry.flags & ageMask)) & ageMask) / ageStep);
    }

    /// The position's own slot, or else the one that is worth least.
    Slot &placeFor(std::uint64_t hash) const
    {
        Bucket &bucket = bucketOf(hash);
        Slot *cheapest = bucket.data();
        int leastWorth = std::numeric_limits<int>::max();
        for (Slot &slot : bucket) {
            const auto [itsHash, entry] = slot.read();
            if (itsHash == hash || entry.bound() == Bound::None)
                return slot;
            if (const int worth = entry.depth - 4 * stalenessOf(entry); worth < leastWorth) {
                leastWorth = worth;
                cheapest = &slot;
            }
        }
        return *cheapest;
    }

    std::size_t m_size;
    LargeArray<Bucket> m_buckets;
    unsigned m_age = 0;
};

} // namespace gameverse
