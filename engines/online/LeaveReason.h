// Why a client is no longer in a network match. The protocol has a key for each.
#pragma once

#include <cstdint>

namespace gameverse {

enum class LeaveReason : std::uint8_t {
    Cancelled,
    Deserted,
    Interrupted,
    TooLong,
    Over, ///< Only a match that is closed for this reason has had a result.
    Left,
    Displaced,
    Declined,  ///< The player who was challenged has said no, or has gone.
    Forfeited, ///< The tournament has settled the game without its being played.
    CalledOff,
};

} // namespace gameverse
