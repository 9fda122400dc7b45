// What the strongest search makes of a position, within a budget that gives the same on every run.
#pragma once

#include "core/GameEntry.h"

namespace gameverse {

/// All of it is seen from the first side.
struct Evaluation {
    std::vector<std::string> line; ///< The best move, and then the play that is expected.
    std::optional<Forecast> forecast;
    std::optional<int> chances; ///< From 0 to 100.
    std::optional<int> lead;    ///< In a game that has a Yardstick.

    std::optional<Result> result() const
    {
        return forecast ? std::optional(forecast->result) : std::nullopt;
    }

    bool operator==(const Evaluation &) const = default;
};

/// What is known of the positions on either side of a move.
struct MoveEvidence {
    Evaluation before;
    Evaluation after;

    bool operator==(const MoveEvidence &) const = default;
};

/// A player must be to move, or the game over. Once stopped it returns soon, with a poor guess.
Evaluation evaluate(const GameEntry &game, const Position &position, const std::stop_token &stop);

/// Of a position in which chance is to act. It has the expected result if every way that chance can
/// go leaves it so, and otherwise the first other result that is found, which may be none.
Evaluation evaluateWhateverFalls(const GameEntry &game, const Position &position, Result expected,
                                 const std::stop_token &stop);

} // namespace gameverse
