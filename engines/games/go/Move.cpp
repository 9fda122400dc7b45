#include "games/go/Move.h"

namespace gameverse::go {

Picks picksOf(const Move &move)
{
    return move.point == noPoint ? Picks() : Picks{.cells = {cellAt(move.point)}};
}

const MoveForm &formOf(const Move & /*move*/)
{
    static constexpr MoveForm form{
        .howToWrite =
            [] { return phrase("Go", "Type a point, such as d4, or pass. There is no column i."); },
        .prompt = [](const Picks &) { return phrase("Go", "Choose a point."); },
        .refusal =
            [](const Picks &picks) {
                return phrase("Go", "You cannot play at %1.")
                    .with(nameOf(pointAt(picks.cells.back())));
            },
    };
    return form;
}

} // namespace gameverse::go
