// One answer to UCI's "go": a search, or a count of moves.
#pragma once

#include "console/UciLimits.h"
#include "games/chess/Engine.h"

namespace gameverse::console {

/// What the options say.
struct UciSettings {
    Skill skill = fullSkill;
    std::optional<std::uint64_t> seed;
    int lines = 1;
    int threads = 1;
};

class UciSearch {
public:
    /// Is given each line of output.
    using Speaker = std::function<void(const std::string &)>;

    UciSearch(chess::Chess game, UciSettings settings, UciLimits limits, Speaker say);

    /// A search ends by announcing a move, however soon it is stopped.
    void run(chess::Engine &engine, const std::stop_source &stop);

private:
    using Clock = std::chrono::steady_clock;

    SearchOrder order() const;
    std::string bestMove(chess::Engine &engine, const std::stop_token &stop) const;
    void report(const SearchResult<chess::Move> &found) const;
    void divide(int depth, const std::stop_token &stop) const;
    UciLimits::Time elapsed() const;

    Clock::time_point m_start;
    chess::Chess m_game;
    UciSettings m_settings;
    UciLimits m_limits;
    Speaker m_say;
};

} // namespace gameverse::console
