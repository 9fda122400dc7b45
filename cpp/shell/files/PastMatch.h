// A match to look back at, or to save to a file.
#pragma once

#include "formats/GameFile.h"
#include "match/Seat.h"

#include <QtGlobal>

namespace gameverse {

/// Of the seats only the names count.
struct PastMatch {
    Match match;
    Seats seats;
    std::optional<Side> concededBy;
    std::optional<qint64> playedAt; ///< Epoch milliseconds, unless it is today's.
    std::optional<FiledGame> source;

    /// Players without names go by their sides.
    static PastMatch of(const FiledGame &game);

    FiledGame filed() const;
};

} // namespace gameverse
