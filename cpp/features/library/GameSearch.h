// Finds a game by what a player types.
#pragma once

#include "core/GameEntry.h"

#include <QString>

namespace gameverse {

/// The closest first.
enum class SearchHit : std::uint8_t { WholeName, PartOfName, OtherName, None };

/// It tries the window's language and English, which the manual uses.
SearchHit searchHit(const GameEntry &game, const QString &search);

} // namespace gameverse
