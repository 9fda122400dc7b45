#include "games/pinball/Goal.h"

#include <array>

namespace gameverse::pinball {
namespace {

constexpr std::array<Goal, 6> firstRound{{{Feat::Target, 4},
                                          {Feat::Hole, 1},
                                          {Feat::Orbit, 3},
                                          {Feat::Bumper, 12},
                                          {Feat::Lane, 3},
                                          {Feat::Jackpot, 1}}};

Message sentenceFor(Feat feat)
{
    switch (feat) {
    case Feat::Target:
        return phrase("Pinball", "Drop targets: %1 of %2");
    case Feat::Hole:
        return phrase("Pinball", "Shoot the black hole: %1 of %2");
    case Feat::Orbit:
        return phrase("Pinball", "Shoot the orbits: %1 of %2");
    case Feat::Bumper:
        return phrase("Pinball", "Hit the planets: %1 of %2");
    case Feat::Lane:
        return phrase("Pinball", "Roll down top lanes: %1 of %2");
    case Feat::Jackpot:
        break;
    }
    return phrase("Pinball", "Multiball jackpots: %1 of %2");
}

} // namespace

Goal Goal::atRank(int rank)
{
    const auto goalsDone = static_cast<std::size_t>(rank - 1);
    Goal goal = firstRound.at(goalsDone % firstRound.size());
    goal.needed *= 1 + static_cast<int>(goalsDone / firstRound.size());
    return goal;
}

Message Goal::words() const
{
    return sentenceFor(feat).with(done).with(needed);
}

} // namespace gameverse::pinball
