// What is near the marble: the audio guide's sounds for it, and the answers to a player's
// questions.
#pragma once

#include "games/marble_maze/Stage.h"

namespace gameverse::marble_maze {

/// Sounds one thing at a time, from its side, and more often as it comes nearer: the nearest
/// danger, or else a wall that the marble is rolling at.
class Nearness {
public:
    std::optional<solo::Event> step(const Stage &stage);

private:
    int m_stepsToWait = 0;
};

/// The ground under the marble, and the first thing in each of four directions.
std::vector<Message> surroundingsIn(const Stage &stage);
/// Where the next key is, or the exit, or the guardian.
std::vector<Message> targetWordsIn(const Stage &stage);
/// The nearest few.
std::vector<Message> dangersIn(const Stage &stage);

} // namespace gameverse::marble_maze
