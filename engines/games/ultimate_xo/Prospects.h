// How the rungs judge Ultimate XO: by how likely each line of small boards is to be won.
#pragma once

#include "games/ultimate_xo/Ultimate.h"
#include "search/Heuristic.h"

namespace gameverse::ultimate_xo {

struct Prospects : NoHeuristic {
    static int score(const Ultimate &game, Side side);
    static int latitude(const Ultimate &game);
};

struct HashedProspects : Prospects {
    static std::uint64_t hash(const Ultimate &game);
};

} // namespace gameverse::ultimate_xo
