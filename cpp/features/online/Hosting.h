// Starts this window's referee on the address and port that the player has chosen.
#pragma once

#include "features/online/NewGameModel.h"
#include "features/online/OnlineConnection.h"

namespace gameverse {

/// Its address, or why it cannot start.
std::variant<QUrl, QString> startHosting(OnlineConnection &connection, const NewGameModel &choices,
                                         Preferences &preferences);

} // namespace gameverse
