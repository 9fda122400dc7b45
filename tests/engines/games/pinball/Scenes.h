// Ways to bring a table or a game to the moment that a test is about.
#pragma once

#include "engines/games/pinball/Player.h"

#include <functional>
#include <set>

namespace gameverse::pinball {

inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

/// The first hit in the next five seconds that is not on a wall.
std::optional<Hit> nextHit(Playfield &playfield, double speed = 1);
/// A table on which a ball has come down the inlane and lies still on that raised flipper.
std::unique_ptr<Playfield> cradledOn(std::size_t side);
/// Lets a cradled ball roll for that many steps, and flips.
std::optional<Hit> shootAfter(Playfield &playfield, std::size_t side, int steps);
/// Whether a ball that is put down there has left within two seconds.
bool rollsAwayFrom(Vector place);

Award hitTimes(Rules &rules, Part part, int times);

/// A game that keeps what it has said.
struct Sitting {
    explicit Sitting(const solo::Setup &setup) : game(setup) {}

    void hold(Input input, int steps);
    void plunge();
    /// Returns whether the condition came true before the game was over, or the time was.
    bool playUntil(const std::function<bool()> &condition, Player *player = nullptr);
    bool hasSaid(const std::string &words) const { return said.contains(words); }

    Pinball game;
    std::set<std::string> said;
};

/// Presses and releases every key at random, and nudges now and then.
Input randomAfter(Input last, Random &random);

} // namespace gameverse::pinball
