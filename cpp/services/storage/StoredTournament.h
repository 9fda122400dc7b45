// A tournament with who is in it and what they play.
#pragma once

#include "match/Seat.h"
#include "tournament/Tournament.h"

#include <QStringList>

namespace gameverse {

struct Entrant {
    QString name;
    std::optional<ProfileKey> profile;
    QString levelKey; ///< Empty for a person.

    bool isComputer() const { return !levelKey.isEmpty(); }
};

struct TournamentGame {
    QString gameKey;
    QString variant;

    /// Such as "chess" or "go/9".
    QString key() const { return variant.isEmpty() ? gameKey : gameKey + '/' + variant; }
    static TournamentGame withKey(const QString &key)
    {
        return {key.section('/', 0, 0), key.section('/', 1)};
    }
};

struct StoredTournament {
    Tournament state;
    QString uid;
    QString name;
    QList<Entrant> entrants;     ///< The top seed first.
    QList<TournamentGame> games; ///< The rounds take them in turn.
    QString clock;               ///< For the board games that have clocks.
    bool isRated = true;
    std::uint64_t seed = 0;
    qint64 updatedAt = 0;

    const TournamentGame &gameIn(int round) const { return games[round % games.size()]; }
};

} // namespace gameverse
