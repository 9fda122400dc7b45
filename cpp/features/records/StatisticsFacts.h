// The statistics in words: a row of the table, and the facts on the card beside it.
#pragma once

#include "core/GameEntry.h"
#include "progress/Statistics.h"
#include "shell/models/FactRow.h"
#include "shell/models/TableRow.h"

#include <QCoreApplication>

namespace gameverse {

/// The empty game key stands for all games.
class StatisticsFacts {
    Q_DECLARE_TR_FUNCTIONS(StatisticsFacts)

public:
    static const Tally &tallyOf(const Statistics &statistics, const QString &gameKey);
    static TableRow rowOf(const Statistics &statistics, const QString &gameKey, qint64 now);
    /// Of those with a rating, if any has one.
    static const PoolTally *mostPlayedPool(const GameTally &tally);
    static QList<FactRow> ratingsOf(const GameTally &tally, qint64 now);
    static QList<FactRow> factsOf(const Statistics &statistics, const QString &gameKey,
                                  qsizetype soloGamesPlayed = 0);
    /// What the chart of recent results shows.
    static QString describeRecent(const Tally &tally);

private:
    static QList<FactRow> ownFactsOf(const GameEntry &game, const GameTally &tally);
};

} // namespace gameverse
