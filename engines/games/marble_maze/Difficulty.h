// What Easy, Normal and Hard change.
#pragma once

#include <string_view>

namespace gameverse::marble_maze {

struct Difficulty {
    int lives;
    int scoreFactor;
    double dangerSpeed; ///< Of all that moves or gives way, other than the marble.
    double pitReach;    ///< How near to a round pit's middle the marble may come.
    int guardianHits;
};

constexpr Difficulty difficultyOf(std::string_view key)
{
    if (key == "easy")
        return {
            .lives = 6, .scoreFactor = 1, .dangerSpeed = 0.75, .pitReach = 0.3, .guardianHits = 4};
    if (key == "hard")
        return {
            .lives = 3, .scoreFactor = 3, .dangerSpeed = 1.25, .pitReach = 0.44, .guardianHits = 6};
    return {.lives = 4, .scoreFactor = 2, .dangerSpeed = 1, .pitReach = 0.38, .guardianHits = 5};
}

} // namespace gameverse::marble_maze
