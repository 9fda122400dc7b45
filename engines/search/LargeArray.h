// The memory of a search's table: zeroed, and on huge pages where the system has them.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace gameverse {

struct PagesDeleter {
    void *block = nullptr;
    std::size_t size = 0;

    void operator()(void * /*aligned*/) const;
};

/// Pages are zeroed only when first touched, so a large table costs a short search little.
std::unique_ptr<void, PagesDeleter> zeroedPages(std::size_t bytes);

/// An item must be valid when all its bytes are zero.
template <class Item>
class LargeArray {
    static_assert(std::is_trivially_destructible_v<Item>);

public:
    explicit LargeArray(std::size_t size) : m_pages(zeroedPages(size * sizeof(Item))) {}

    Item &operator[](std::size_t index) const { return static_cast<Item *>(m_pages.get())[index]; }

private:
    std::unique_ptr<void, PagesDeleter> m_pages;
};

} // namespace gameverse
