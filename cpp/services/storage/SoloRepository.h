// The scores and progress of games played alone. They touch no win rate or streak.
#pragma once

#include "services/storage/ProfileRepository.h"

#include <QHash>

#include <variant>

namespace gameverse {

struct ArcadeRun {
    QString pace;
    QString difficulty; ///< Empty in a game that has none.
    int level = 1;
    bool isWon = false; ///< It is kept for the game, not for the run.

    /// At that pace the world waits for the player, so its scores have a ranking of their own.
    bool isInSteps() const { return pace == u"step"; }
};

struct TriviaRun {
    QString mode;
    bool usesOwnPack = false;
    int questions = 0;
    QString difficulty; ///< Empty for a mix.
};

struct SoloRun {
    QString uid;
    QString gameKey;
    int score = 0;
    std::variant<ArcadeRun, TriviaRun> details;
    qint64 durationMs = 0;
    qint64 completedAt = 0;
    QString playerName; ///< Only in a ranking of the household.

    bool isInSteps() const;
};

/// What a profile has done in one game.
struct SoloRecord {
    static constexpr qsizetype places = 10;

    int runs = 0;
    qint64 playTimeMs = 0;
    qint64 lastPlayedAt = 0;
    int furthestLevel = 1;
    bool hasWon = false;
    QList<SoloRun> best; ///< The highest first, and of equal ones the earliest.
    QList<SoloRun> bestInSteps;

    const QList<SoloRun> &ranking(bool isInSteps) const { return isInSteps ? bestInSteps : best; }
    /// The run's place from 1, if it is among the best.
    std::optional<int> add(const SoloRun &run);
};

using SoloRecords = QHash<QString, SoloRecord>; ///< By game.

class SoloRepository {
public:
    explicit SoloRepository(Database &database) : m_database(database) {}

    /// With the progress that it shows. It takes the place of any earlier state of that run.
    void add(const Profile &owner, const SoloRun &run);
    /// Progress never goes back.
    void noteLevel(const Profile &owner, const QString &gameKey, int level, qint64 now);
    /// The run that is left out is one that still goes on.
    SoloRecords records(qint64 profileId, const QString &exceptUid = {});
    /// With every profile's runs, and no progress.
    SoloRecords householdRecords();

private:
    SoloRecords runsWhere(const QString &condition, const QVariantList &values, bool isNamed);
    void raise(const Profile &owner, const QString &gameKey, const QString &key, int value,
               qint64 now);

    Database &m_database;
};

} // namespace gameverse
