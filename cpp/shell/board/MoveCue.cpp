#include "shell/board/MoveCue.h"

#include "shell/board/BoardChange.h"

namespace gameverse {

Cue cueForMove(const Position &before, const Position &after)
{
    if (BoardChange::between(before.view(), after.view()).crowned)
        return Cue::Crown;
    if (!after.lastStep().captures.empty())
        return Cue::Capture;
    if (pointsGained(before, after) > 0)
        return Cue::Score;
    return before.turn() == Turn::First ? Cue::FirstMove : Cue::SecondMove;
}

int pointsGained(const Position &before, const Position &after)
{
    const auto totalIn = [](const Position &position) {
        const Points points = position.outcome().points.value_or(Points());
        return points.first + points.second;
    };
    return totalIn(after) - totalIn(before);
}

} // namespace gameverse
