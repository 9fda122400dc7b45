#include "core/Opponent.h"

namespace gameverse {

std::string_view keyOf(Level level)
{
    constexpr std::array keys{"easy", "medium", "hard", "standard", "beginner", "master", "engine"};
    return keys[static_cast<std::size_t>(level)];
}

Message nameOf(Level level)
{
    const std::array names{phrase("Level", "Easy"),     phrase("Level", "Medium"),
                           phrase("Level", "Hard"),     phrase("Level", "Standard"),
                           phrase("Level", "Beginner"), phrase("Level", "Master"),
                           phrase("Level", "Engine")};
    return names[static_cast<std::size_t>(level)];
}

Opponent hardOpponent(Message description, const Adviser &advise)
{
    return {Level::Hard, std::move(description),
            [advise](const Position &position, SearchContext thinking) {
                return advise(position, std::move(thinking)).move;
            },
            advise};
}

std::string randomMove(const Position &position, SearchContext thinking)
{
    return thinking.random.among(position.legalMoves()).notation;
}

Opponent randomOpponent(Level level)
{
    return {level, phrase("Level", "Plays any legal move at random, with no plan."), randomMove};
}

} // namespace gameverse
