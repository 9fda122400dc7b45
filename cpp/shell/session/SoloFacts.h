// A profile's record at a game that it has played alone, in words.
#pragma once

#include "core/GameEntry.h"
#include "services/storage/SoloRepository.h"
#include "shell/models/FactRow.h"
#include "shell/models/TableRow.h"

#include <QCoreApplication>

namespace gameverse {

class SoloFacts {
    Q_DECLARE_TR_FUNCTIONS(SoloFacts)

public:
    /// As in "Room 3".
    static QString level(const GameEntry &game, int level);
    /// With the level's own name, where it has one.
    static QString namedLevel(const GameEntry &game, int level);
    /// The pace and the difficulty, leaving out a pace that is the usual one.
    static QString conditions(const GameEntry &game, const QString &pace,
                              const QString &difficulty);

    static TableRow rowOf(const GameEntry &game, const SoloRecord &record);
    static QList<FactRow> factsOf(const GameEntry &game, const SoloRecord &record);
    /// The runs in real time, or those in steps for a player who has no others.
    static const QList<SoloRun> &mainRanking(const SoloRecord &record);
    /// All but the run at that place, if one is given, are faint.
    static QList<TableRow> topTen(const GameEntry &game, const QList<SoloRun> &ranking,
                                  std::optional<int> place = {});

private:
    static QStringList detailsOf(const GameEntry &game, const ArcadeRun &run);
    static QStringList detailsOf(const GameEntry &game, const TriviaRun &run);
};

} // namespace gameverse
