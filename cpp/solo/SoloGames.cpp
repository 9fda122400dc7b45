#include "SoloGames.h"

#include "SoloList.h"

namespace gameverse::solo {

Run newRun(std::string_view gameKey, const Setup &setup)
{
    return listedMakers().at(gameKey).newRun(setup);
}

Run showcaseOf(std::string_view gameKey)
{
    return listedMakers().at(gameKey).showcase();
}

} // namespace gameverse::solo
