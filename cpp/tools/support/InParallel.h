// Shares numbered pieces of work among threads.
#pragma once

#include <atomic>
#include <concepts>
#include <future>
#include <vector>

namespace gameverse {

/// Calls `work(number)` for each number below the count. What a thread throws is thrown again here.
template <std::integral Number, class Work>
void inParallel(Number count, std::integral auto threads, const Work &work)
{
    std::atomic<Number> next = 0;
    std::vector<std::future<void>> workers(static_cast<std::size_t>(threads));
    for (std::future<void> &worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (Number number = next++; number < count; number = next++)
                work(number);
        });
    }
    for (std::future<void> &worker : workers)
        worker.get();
}

} // namespace gameverse
