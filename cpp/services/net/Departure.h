// Why a client has its place no more.
#pragma once

#include "services/net/Protocol.h"

namespace gameverse {

struct Departure {
    enum class Kind : std::uint8_t {
        Closed,      ///< The referee has closed it.
        Refused,     ///< It was never granted, or the referee knows it no longer.
        Unsent,      ///< There was no connection to ask for it on.
        Unreachable, ///< The referee has not come back, or does not answer.
        Nonsense,    ///< The referee has said what cannot be right.
    };

    Kind kind = Kind::Closed;
    LeaveReason reason = LeaveReason::Left;
    QString cause;
    bool mayBeThereStill = false;

    bool hasReason(LeaveReason given) const { return kind == Kind::Closed && reason == given; }
};

} // namespace gameverse
