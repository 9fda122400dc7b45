// How much a search may do: so many positions, unless it is told to stop sooner.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <limits>
#include <stop_token>
#include <utility>

namespace gameverse {

class Budget {
public:
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    explicit Budget(std::stop_token stop = {}, std::uint64_t positions = unlimited)
        : m_stop(std::move(stop))
        , m_limit(positions)
    {}

    /// Counts one position. With none left it unwinds the search, as far as attempt().
    void spend()
    {
        if (m_spent >= m_limit || (m_spent % pollInterval == 0 && poll()))
            throw Exhausted();
        ++m_spent;
    }

    std::uint64_t spent() const { return m_spent; }
    /// What has been spent counts towards the new limit.
    void setLimit(std::uint64_t positions) { m_limit = positions; }

    void setStop(std::stop_token stop) { m_stop = std::move(stop); }
    /// Keeps a count that another thread may read, a little behind spent().
    void reportTo(std::atomic<std::uint64_t> &count) { m_report = &count; }

    /// Runs a search that spends from a budget. False if it was cut short.
    template <class Search>
    static bool attempt(Search search)
    {
        try {
            search();
            return true;
        } catch (const Exhausted &) {
            return false;
        }
    }

private:
    struct Exhausted : std::exception {};

    static constexpr std::uint64_t pollInterval = 256;

    bool poll() const
    {
        if (m_report != nullptr)
            m_report->store(m_spent, std::memory_order_relaxed);
        return m_stop.stop_requested();
    }

    std::stop_token m_stop;
    std::atomic<std::uint64_t> *m_report = nullptr;
    std::uint64_t m_limit;
    std::uint64_t m_spent = 0;
};

} // namespace gameverse
