#include "Opponents.h"

namespace gameverse::draughts {

std::vector<Opponent> opponents()
{
    const Adviser guess = [](const Position &position, Thinking thinking) {
        return Advice{randomMove(position, std::move(thinking)), std::nullopt, 50};
    };
    return {randomOpponent(Level::Beginner), randomOpponent(Level::Easy),
            randomOpponent(Level::Medium),
            hardOpponent(randomOpponent(Level::Hard).description, guess),
            randomOpponent(Level::Master)};
}

} // namespace gameverse::draughts
