// The commands of GTP version 2, and the game that they act on.
#pragma once

#include "console/GtpClock.h"
#include "core/Opponent.h"
#include "games/go/Player.h"

#include <map>
#include <stdexcept>

namespace gameverse::console {

/// A command that was not carried out, with the protocol's words for why.
struct GtpFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class GtpEngine {
public:
    using Words = std::vector<std::string>;

    GtpEngine();

    /// Throws GtpFailure, having changed nothing.
    std::string answer(const std::string &command, const Words &arguments);
    bool hasQuit() const { return m_hasQuit; }

private:
    struct Command {
        std::size_t leastArguments;
        std::function<std::string(GtpEngine &, const Words &)> run;
    };

    static const std::map<std::string, Command> &commands();

    std::string quit(const Words &arguments);
    std::string setLevel(const Words &arguments);
    std::string setBoardSize(const Words &arguments);
    std::string clearBoard(const Words &arguments);
    std::string setKomi(const Words &arguments);
    std::string placeFixedHandicap(const Words &arguments);
    std::string placeFreeHandicap(const Words &arguments);
    std::string setFreeHandicap(const Words &arguments);
    std::string play(const Words &arguments);
    std::string generateMove(const Words &arguments);
    std::string suggestMove(const Words &arguments);
    std::string undo(const Words &arguments);
    std::string setTime(const Words &arguments);
    std::string setTimeLeft(const Words &arguments);
    std::string finalScore(const Words &arguments) const;
    std::string finalStatusList(const Words &arguments) const;
    std::string showBoard(const Words &arguments) const;

    const go::Board &board() const { return m_games.back().board(); }
    go::Go gameWithTurnOf(Side side) const;
    void startFrom(const go::Board &board);
    std::string startWithHandicap(const std::vector<go::Point> &points);

    std::vector<go::Go> m_games; ///< The first position, and the one after each move.
    double m_komi = go::Terms().komi;
    std::string m_level{keyOf(Level::Master)};
    go::Player m_clockedPlayer; ///< Master, when it plays by the clock.
    GtpClock m_fullClock;
    PerSide<GtpClock> m_clocks;
    Random m_seeds{0};
    bool m_hasQuit = false;
};

} // namespace gameverse::console
