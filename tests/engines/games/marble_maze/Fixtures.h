// Small rooms that show one rule each, and short ways to play them.
#pragma once

#include "games/marble_maze/MarbleMaze.h"

namespace gameverse::marble_maze {

inline constexpr Input rightKey = Input().with(Control::ArrowRight);

/// An empty room whose middle row begins as given. Unless that has an exit or a guardian, there is
/// an exit in a far corner.
inline Room laneRoom(std::string lane, const std::string &settings = "")
{
    const bool hasEnd = lane.find_first_of("EG") != std::string::npos;
    lane.resize(columnCount - 2, '.');
    const std::string wall(columnCount, '#');
    std::string text = "par: 30\n" + settings + "\n" + wall + "\n";
    for (int row = 1; row < rowCount - 1; ++row) {
        std::string inside = row == rowCount / 2 ? lane : std::string(lane.size(), '.');
        if (row == 1 && !hasEnd)
            inside.back() = 'E';
        text += "#" + inside + "#\n";
    }
    return Room(text + wall + "\n");
}

inline Stage laneStage(const std::string &lane, Boons boons = {}, const std::string &settings = "")
{
    return {laneRoom(lane, settings), difficultyOf("normal"), boons};
}

/// Whether it happens within the time. Play stops there, or at anything that ends it.
inline bool meets(Stage &stage, Happening::Kind kind, Steering steering, double seconds = 4)
{
    using Kind = Happening::Kind;
    for (int step = 0; step < seconds * stepsPerSecond; ++step) {
        for (const Happening &happening : stage.advance(1.0 / stepsPerSecond, steering)) {
            if (happening.kind == kind)
                return true;
            if (happening.kind == Kind::Fall || happening.kind == Kind::Shatter)
                return false;
        }
    }
    return false;
}

inline void hold(MarbleMaze &game, Input input, int steps)
{
    for (int step = 0; step < steps; ++step)
        game.step(input);
}

/// Presses Right afresh, and holds it until the phase comes, for ten seconds at most.
inline bool rollUntil(MarbleMaze &game, MarbleMaze::Phase phase, Input input = rightKey)
{
    game.step({});
    game.step(input);
    for (int step = 0; step < 10 * stepsPerSecond && game.phase() != phase; ++step)
        game.step(input);
    return game.phase() == phase;
}

} // namespace gameverse::marble_maze
