// A game's statistics, broken down into tables.
#pragma once

#include "features/records/Household.h"
#include "shell/models/TableModel.h"

#include <QCoreApplication>

namespace gameverse {

class RecordTables {
    Q_DECLARE_TR_FUNCTIONS(RecordTables)

public:
    /// Each point of the chart, the newest first.
    static TableContents ofRatings(const RatingHistory &history);
    static TableContents byLevel(const PoolTally &tally);
    static TableContents bySide(const QString &gameKey, const GameTally &tally);
    static TableContents headToHead(const Tally &tally);
    /// By rating. Without a pool it is by wins, in that game or with the empty key in all.
    static TableContents ofHousehold(const Household &household, const QString &gameKey,
                                     const std::optional<Pool> &pool, qint64 now);
    static TableContents ofBestRuns(const GameEntry &game, const SoloRecord &record);

private:
    static TableContents resultsUnder(const QString &header, const QString &whenEmpty);
    static TableRow rowOf(const QString &name, const Results &results);
};

} // namespace gameverse
