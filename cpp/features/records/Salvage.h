// As much of a damaged kept match as can be played on.
#pragma once

#include "shell/session/GameFactory.h"

namespace gameverse {

struct Salvage {
    KeptGame game;
    int stepsLost = 0;

    /// A casual, unrated match with the same uid: its steps up to the first that is wrong, and the
    /// owner and guests in place of players that cannot be read. None if no move is left.
    static std::optional<Salvage> of(KeptMatch stored, const GameFactory &factory,
                                     const QString &ownerName);
};

} // namespace gameverse
