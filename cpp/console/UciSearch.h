// One search under UCI. It runs on its own thread, so that commands are still heard.
#pragma once

#include "console/UciLimits.h"
#include "games/chess/Opponents.h"

#include <thread>

namespace gameverse::console {

class UciSearch {
public:
    /// Is given each line of output, on the search's thread.
    using Speaker = std::function<void(const std::string &)>;

    UciSearch(chess::Chess game, const LevelPlan &level, UciLimits limits, Random random,
              Speaker say);
    /// Waits for the move to be announced. Only an infinite search is stopped for that.
    ~UciSearch();

    void stop() { m_stop.request_stop(); }

private:
    using Clock = std::chrono::steady_clock;

    void run(const Strength &strength, Random random);
    std::string bestMove(const Strength &strength, Random random);
    void report(const SearchResult<chess::Move> &finding) const;
    UciLimits::Time elapsed() const;

    Clock::time_point m_start = Clock::now();
    chess::Chess m_game;
    UciLimits m_limits;
    Speaker m_say;
    std::stop_source m_stop;
    std::thread m_thread;
};

} // namespace gameverse::console
