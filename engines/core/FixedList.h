// A list with a fixed capacity, for moves and lines: it never allocates and never truncates.
#pragma once

#include <array>
#include <cstddef>

namespace gameverse {

template <class Item, std::size_t Capacity>
class FixedList {
public:
    /// Throws std::out_of_range when the list is full.
    constexpr void add(const Item &item)
    {
        m_items.at(m_size) = item;
        ++m_size;
    }

    constexpr int size() const { return static_cast<int>(m_size); }
    constexpr bool empty() const { return m_size == 0; }
    constexpr const Item &operator[](int index) const
    {
        return m_items[static_cast<std::size_t>(index)];
    }

    constexpr Item *begin() { return m_items.data(); }
    constexpr Item *end() { return m_items.data() + m_size; }
    constexpr const Item *begin() const { return m_items.data(); }
    constexpr const Item *end() const { return m_items.data() + m_size; }

private:
    std::array<Item, Capacity> m_items{};
    std::size_t m_size = 0;
};

} // namespace gameverse
