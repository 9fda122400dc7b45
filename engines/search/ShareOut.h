// Shares jobs that do not depend on each other among threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace gameverse {

/// Calls work(job, worker) once for each job, and returns when all are done. Jobs are begun in
/// order. The calling thread is worker 0, and the others are numbered up to `threads` less one.
template <class Work>
void shareOut(std::size_t jobs, int threads, const Work &work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeJobs = [&](std::size_t worker) {
        for (std::size_t job = next++; job < jobs; job = next++)
            work(job, worker);
    };
    const std::size_t workers = std::min(jobs, static_cast<std::size_t>(std::max(threads, 1)));
    std::vector<std::future<void>> helpers;
    for (std::size_t worker = 1; worker < workers; ++worker)
        helpers.push_back(std::async(std::launch::async, takeJobs, worker));
    takeJobs(0);
    for (std::future<void> &helper : helpers)
        helper.get();
}

} // namespace gameverse
