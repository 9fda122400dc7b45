// What a search remembers of positions, by their hashes. A newer entry displaces an older one.
#pragma once

#include "search/LargeArray.h"

#include <cstdint>
#include <optional>

namespace gameverse {

template <class Entry>
class HashTable {
public:
    std::optional<Entry> find(std::uint64_t hash) const
    {
        const Slot &slot = m_slots[hash % size];
        return slot.hash == hash ? std::optional(slot.entry) : std::nullopt;
    }

    void store(std::uint64_t hash, Entry entry) { m_slots[hash % size] = {hash, entry}; }

private:
    struct Slot {
        std::uint64_t hash;
        Entry entry;
    };

    static constexpr std::size_t size = std::size_t{1} << 20U;

    LargeArray<Slot> m_slots{size};
};

} // namespace gameverse
