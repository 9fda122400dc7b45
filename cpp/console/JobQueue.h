// Runs jobs in turn on a thread of its own, so that whoever gives them can still hear "stop".
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace gameverse::console {

class JobQueue {
public:
    /// A job that is stopped before its turn still runs, and should then be quick.
    using Job = std::function<void(const std::stop_source &)>;

    JobQueue();
    ~JobQueue();

    /// The source stops this job alone.
    std::stop_source add(Job job);
    /// Gives each job in turn so long to end by itself, then stops it, and waits for the last.
    void finishWithin(std::chrono::milliseconds grace);

private:
    void work(const std::stop_token &closing);

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<std::pair<Job, std::stop_source>> m_jobs; ///< The first may be running.
    std::jthread m_thread;
};

} // namespace gameverse::console
