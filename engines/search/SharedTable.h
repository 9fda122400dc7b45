// What the threads of one search of a small game know of positions, by their hashes.
#pragma once

#include "search/LargeArray.h"

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

namespace gameverse {

class SharedTable {
public:
    struct Entry {
        std::int32_t score;
        std::uint8_t depth;
        bool isLowerBound;
        bool isUpperBound;
        std::uint8_t bestMove; ///< Its place among the position's moves.
    };

    std::optional<Entry> find(std::uint64_t hash) const
    {
        for (const Slot &slot : m_pairs[hash % pairCount]) {
            const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
            if ((slot.check.load(std::memory_order_relaxed) ^ data) == hash)
                return std::bit_cast<Entry>(data);
        }
        return std::nullopt;
    }

    /// The first of a pair is kept for entries that took much work.
    void store(std::uint64_t hash, Entry entry, std::uint64_t positionsSearched)
    {
        constexpr std::uint64_t muchWork = 256;
        auto &[first, second] = m_pairs[hash % pairCount];
        const std::uint64_t held = first.data.load(std::memory_order_relaxed)
            ^ first.check.load(std::memory_order_relaxed);
        Slot &slot = held == hash || positionsSearched >= muchWork ? first : second;
        const auto data = std::bit_cast<std::uint64_t>(entry);
        slot.data.store(data, std::memory_order_relaxed);
        slot.check.store(hash ^ data, std::memory_order_relaxed);
    }

    /// A hint that some thread is searching a position, so that the others can leave it for last.
    bool isBusy(std::uint64_t hash) const
    {
        return m_busy[hash % busyCount].load(std::memory_order_relaxed) == hash;
    }

    void setBusy(std::uint64_t hash, bool isBusy)
    {
        m_busy[hash % busyCount].store(isBusy ? hash : 0, std::memory_order_relaxed);
    }

private:
    /// If two threads write at once, the halves do not match and nothing is found.
    struct Slot {
        std::atomic<std::uint64_t> data;
        std::atomic<std::uint64_t> check;
    };

    static constexpr std::size_t pairCount = std::size_t{1} << 21U; // 64 MB.
    static constexpr std::size_t busyCount = std::size_t{1} << 14U;

    LargeArray<std::array<Slot, 2>> m_pairs{pairCount};
    LargeArray<std::atomic<std::uint64_t>> m_busy{busyCount};
};

} // namespace gameverse
