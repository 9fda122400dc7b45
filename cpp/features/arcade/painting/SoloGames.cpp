#include "features/arcade/painting/SoloGames.h"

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

std::vector<ControlHelp> keysOf(std::string_view gameKey)
{
    return listedMakers().at(gameKey).keys();
}

bool isListed(std::string_view gameKey)
{
    return listedMakers().contains(gameKey);
}

} // namespace gameverse::solo
