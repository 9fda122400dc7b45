// Seeded random play, watched for anything that escapes, tunnels or sticks.
#pragma once

#include "games/marble_maze/MarbleMaze.h"

namespace gameverse::marble_maze {

/// Holds random keys or points at random, for up to a second at a time.
class RandomHands {
public:
    explicit RandomHands(std::uint64_t seed) : m_random(seed) {}

    Input next();

private:
    Random m_random;
    Input m_input;
    int m_stepsLeft = 0;
};

/// What is wrong after the last step, or nothing.
std::string faultIn(const Stage &stage);
/// The first fault in that many steps, or nothing. It begins again whenever the game ends.
std::string faultInRandomPlay(solo::Setup setup, int steps);

} // namespace gameverse::marble_maze
