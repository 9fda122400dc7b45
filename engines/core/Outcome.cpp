#include "core/Outcome.h"

#include <utility>

namespace gameverse {

Outcome Outcome::byPattern(Result result, Message winReason, std::vector<Cell> pattern)
{
    if (result == Result::Ongoing)
        return {};
    if (result == Result::Draw)
        return {result, phrase("Outcome", "The board is full.")};
    return {result, std::move(winReason), std::move(pattern)};
}

Outcome Outcome::byPoints(Result result, Points points, std::vector<Cell> scoringCells)
{
    if (result == Result::Ongoing)
        return {.points = points};
    if (result == Result::Draw)
        return {result, phrase("Outcome", "The points are level."), {}, points};
    return {result, phrase("Outcome", "The higher score wins."), std::move(scoringCells), points};
}

Message runWins(int length)
{
    return length == 3 ? phrase("Outcome", "Three in a line.")
                       : phrase("Outcome", "Four in a line.");
}

Message drawnByRepetition()
{
    return phrase("Outcome", "The same position came up three times.");
}

Message pointsScored(int points)
{
    return phrase("Outcome", "Points scored: %1.").with(points);
}

} // namespace gameverse
