// A tournament on a server: who has entered, and then its pairings.
#pragma once

#include "online/OnlineSetup.h"
#include "tournament/Tournament.h"

namespace gameverse {

struct OnlineTournament {
    enum class Stage : std::uint8_t { Open, Running, Over };

    struct Entrant {
        std::string player; ///< Empty once they have been forgotten.
        std::string name;
    };

    /// How long each game waits for its players.
    static constexpr std::chrono::minutes waitForPlayers{2};
    /// After a long outage of the server, nothing starts or is forfeited for so long.
    static constexpr std::chrono::minutes respiteAfterOutage{15};
    static constexpr int mostMinutesToStart = 24 * 60;

    OnlineSetup setup;
    TournamentFormat format = TournamentFormat::Swiss;
    int places = 0;
    std::int64_t startsAt = 0;       ///< Epoch milliseconds. It starts sooner if it is full.
    std::vector<Entrant> entrants;   ///< From the start, the top seed first.
    std::optional<Tournament> state; ///< None until then.

    Stage stage() const;
    std::optional<int> entrantOf(std::string_view player) const;
    /// The player has entered, and may still have games to play.
    bool holds(std::string_view player) const;
    /// The number of the player's game in this round, until it has a result.
    std::optional<int> gameOf(std::string_view player) const;
    const std::string &playerAt(int game, Side side) const;
};

} // namespace gameverse
