// A scripted player, who sees the table late and times the keys imperfectly.
#pragma once

#include "games/pinball/Pinball.h"

namespace gameverse::pinball {

struct Flaws {
    int reactionSteps = 24;      ///< It acts on what it saw this long ago, and guesses the rest.
    double timingSeconds = 0.04; ///< The most that a flip or a plunge is early or late.
    bool cradles = false;
};

inline constexpr Flaws novice{.reactionSteps = 30, .timingSeconds = 0.07};
inline constexpr Flaws regular{};
inline constexpr Flaws expert{.reactionSteps = 18, .timingSeconds = 0.02, .cradles = true};

class Player {
public:
    Player(Flaws flaws, std::uint64_t seed) : m_flaws(flaws), m_random(seed) {}

    /// Call it once for each step.
    Input decide(const Pinball &game);

private:
    struct Hand {
        int stepsToFlip = -1; ///< Negative while no flip is planned.
        int stepsToHold = 0;
        bool isCatching = false;
        int stepsCatching = 0;
    };

    bool drawsPlunger(const Pinball &game);
    bool holdsFlipper(const Pinball &game, std::size_t side);
    void plan(const Pinball &game, std::size_t side, const Ball &seen);
    int slip();

    Flaws m_flaws;
    Random m_random;
    std::deque<std::vector<Ball>> m_sights;
    std::array<Hand, 2> m_hands;
    double m_wantedPull = 0;
};

} // namespace gameverse::pinball
