// What a listener can ask about a mine. Distances are in cells, and rows count from the bottom.
#pragma once

#include "core/Message.h"
#include "games/gold_runner/Mine.h"

namespace gameverse::gold_runner {

/// The runner's place, what is on each side of it, and where it can dig.
std::vector<Message> surroundingsIn(const Mine &mine);
/// What the runner would pass to the left and to the right, as far as a wall or a drop.
std::vector<Message> floorIn(const Mine &mine);
/// The nearest gold and the way to it, or the exit once all is taken.
std::vector<Message> goldIn(const Mine &mine);
std::vector<Message> exitIn(const Mine &mine);
/// The nearest first.
std::vector<Message> guardsIn(const Mine &mine);
/// All but the air in a row of the map, by column.
Message rowIn(const Mine &mine, int y);

/// Where that is from the runner.
Message bearingOf(Spot spot, const Mine &mine);
/// Which ways a ladder leads from there. Empty where there is none.
Message ladderAt(Spot spot, const Ground &ground);
/// Until he climbs out.
int stepsTrapped(const Guard &guard);

} // namespace gameverse::gold_runner
