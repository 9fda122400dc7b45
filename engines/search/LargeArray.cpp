#include "search/LargeArray.h"

#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gameverse {

#ifdef __linux__

// Mapped directly, since malloc would keep a table's memory after the search has ended.
void PagesDeleter::operator()(void * /*aligned*/) const
{
    munmap(block, size);
}

std::unique_ptr<void, PagesDeleter> zeroedPages(std::size_t bytes)
{
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    const std::size_t size = bytes + hugePage;
    void *block = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) // NOLINT(performance-no-int-to-ptr)
        throw std::bad_alloc();
    void *aligned = block;
    std::size_t room = size;
    std::align(hugePage, bytes, aligned, room);
    // Lookups land anywhere, and with small pages nearly each one would miss the TLB.
    madvise(aligned, bytes, MADV_HUGEPAGE);
    return {aligned, {block, size}};
}

#else

void PagesDeleter::operator()(void * /*aligned*/) const
{
    std::free(block);
}

std::unique_ptr<void, PagesDeleter> zeroedPages(std::size_t bytes)
{
    void *block = std::calloc(bytes, 1);
    if (block == nullptr)
        throw std::bad_alloc();
    return {block, {block, bytes}};
}

#endif

} // namespace gameverse
