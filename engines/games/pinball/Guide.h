// The audio guide: a pulse that follows the ball, and a call for each key before it is needed.
#pragma once

#include "games/pinball/Lookahead.h"
#include "games/pinball/ReactionTime.h"
#include "realtime/Simulation.h"

#include <map>

namespace gameverse::pinball {

class Pinball;

/// A flipper's call comes from its side.
solo::Event eventFor(solo::Sound call);

/// A call comes as long before the best moment for its key as the player takes to answer.
class Guide {
public:
    Guide();

    /// Call it after each step of the game.
    std::optional<solo::Event> step(const Pinball &game);

private:
    std::optional<solo::Event> pulse(const Pinball &game);
    std::optional<solo::Event> callFor(const Ball &ball, const Pinball &game) const;
    bool isBeyondFlippers(const Ball &ball, const Pinball &game) const;

    Lookahead m_lookahead;
    ReactionTime m_reaction;
    int m_steps = 0;
    int m_nextPulse = 0;
    int m_nextCall = 0;
    std::map<int, int> m_answeredAt; ///< By ball: the step by which its last call has had effect.
};

} // namespace gameverse::pinball
