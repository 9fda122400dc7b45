#include "core/Ladder.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse {

const Opponent *Ladder::nearestTo(Grade grade) const
{
    if (grade.level == Level::Standard)
        return standard ? &*standard : nullptr;
    const auto nearest = std::ranges::min_element(rungs, {}, [&](const Opponent &rung) {
        return std::pair(rung.level != grade.level, std::abs(rung.steps - grade.steps));
    });
    return nearest->level == grade.level ? &*nearest : nullptr;
}

} // namespace gameverse
