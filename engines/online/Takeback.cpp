#include "online/Takeback.h"

#include <algorithm>

namespace gameverse {

std::optional<Refusal> refusalOfTakeback(const Match &match, Side side)
{
    if (std::ranges::count(match.steps(), turnOf(side), &Step::by) == 0)
        return Refusal{phrase("Referee", "You have no move to take back.")};
    // The referee's guess at the dead stones is in the record by then, and is for that position.
    if (match.position().isBeingCounted() || std::ranges::any_of(match.steps(), &Step::isCounting))
        return Refusal{phrase("Referee", "No move is taken back once the counting has begun.")};
    return std::nullopt;
}

void takeBack(Match &match, Side side)
{
    while (match.undo() && match.position().turn() != turnOf(side)) {
    }
}

} // namespace gameverse
