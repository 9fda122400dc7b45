// A match that is over, with all who played it. Each profile's history gets it from its own side.
#pragma once

#include "match/Seat.h"
#include "services/storage/StoredMatch.h"

#include <QList>

namespace gameverse {

struct Participant {
    QString name;
    std::optional<ProfileKey> profile;
    QString levelKey; ///< Empty for a person.
    QString side;
    Verdict verdict = Verdict::Draw;
    std::optional<int> score;
};

/// One game of a tournament.
struct Fixture {
    QString tournamentUid;
    int number = 0;
    /// The seat of the pairing's first entrant.
    Side firstSeat = Side::First;

    /// What its match is kept under.
    QString context() const
    {
        return QStringLiteral("tournament/%1/%2").arg(tournamentUid).arg(number);
    }
};

struct FinishedMatch {
    StoredMatch common; ///< All that is the same from every side. Only a network match has a mode.
    QList<Participant> participants;
    std::optional<Fixture> fixture;

    /// Of the others, the first with the best result.
    qsizetype rivalOf(qsizetype seat) const;
    StoredMatch seenBy(qsizetype seat) const;
};

} // namespace gameverse
