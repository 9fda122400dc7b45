// What a move plainly does, in a game that is seldom proven.
#pragma once

#include "core/GameEntry.h"

namespace gameverse {

/// Such as "It wins the black rook.", or nothing. It makes a few short searches.
Message reasonFor(const GameEntry &game, const Position &position, const std::string &move,
                  const std::stop_token &stop);

} // namespace gameverse
