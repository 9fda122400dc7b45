#include "console/JobQueue.h"

namespace gameverse::console {

JobQueue::JobQueue() : m_thread([this](const std::stop_token &closing) { work(closing); }) {}

JobQueue::~JobQueue()
{
    finishWithin({});
}

std::stop_source JobQueue::add(Job job)
{
    const std::scoped_lock lock(m_mutex);
    m_jobs.emplace_back(std::move(job), std::stop_source());
    m_changed.notify_all();
    return m_jobs.back().second;
}

void JobQueue::finishWithin(std::chrono::milliseconds grace)
{
    std::unique_lock lock(m_mutex);
    while (!m_jobs.empty()) {
        const auto hasEnded = [this, count = m_jobs.size()] { return m_jobs.size() < count; };
        if (!m_changed.wait_for(lock, grace, hasEnded))
            m_jobs.front().second.request_stop();
        m_changed.wait(lock, hasEnded);
    }
}

void JobQueue::work(const std::stop_token &closing)
{
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, closing, [this] { return !m_jobs.empty(); })) {
        const auto &[job, stop] = m_jobs.front();
        lock.unlock();
        job(stop);
        lock.lock();
        m_jobs.pop_front();
        m_changed.notify_all();
    }
}

} // namespace gameverse::console
