// A player who sees what is on the field and presses keys, late and inexactly if asked to.
#pragma once

#include "games/marble_maze/Forecast.h"
#include "games/marble_maze/MarbleMaze.h"

namespace gameverse::marble_maze {

struct Flaws {
    int reactionSteps = 0;
    /// At 1, it misjudges places by up to a quarter of a tile, speeds by up to 30% and moments by
    /// up to 150 ms, for half a second at a time. One key in twelve is held 200 ms too long.
    double sloppiness = 0;
    bool covetsGems = false;
};

class ScriptedPlayer {
public:
    ScriptedPlayer(const MarbleMaze &game, Flaws flaws);

    /// The input for the next step.
    Input next();

private:
    Vector chooseGoal() const;
    Forecast::Errors misjudge();
    Input decide();

    const MarbleMaze &m_game;
    Flaws m_flaws;
    Random m_random;
    std::optional<Route> m_route;
    std::deque<Input> m_onTheirWay;
    Forecast::Errors m_errors;
    int m_decisions = 0;
    int m_steps = 0;
};

/// Lets the player have the game until it ends, or for ten minutes of play.
void playOut(MarbleMaze &game, Flaws flaws);

} // namespace gameverse::marble_maze
