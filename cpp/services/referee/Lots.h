// What a referee leaves to chance. No client can foretell it.
#pragma once

#include "core/Side.h"

#include <QRandomGenerator>

namespace gameverse {

inline std::uint64_t newSeed()
{
    return QRandomGenerator::system()->generate64();
}

inline Side sideByLot()
{
    return bothSides.at(newSeed() % 2);
}

} // namespace gameverse
