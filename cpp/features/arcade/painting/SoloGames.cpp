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

std::vector<ControlHelp> keysOf(std::string_view gameKey, std::string_view pace)
{
    return listedMakers().at(gameKey).keys(pace);
}

ByEar byEarOf(std::string_view gameKey)
{
    return listedMakers().at(gameKey).byEar();
}

bool isListed(std::string_view gameKey)
{
    return listedMakers().contains(gameKey);
}

} // namespace gameverse::solo
