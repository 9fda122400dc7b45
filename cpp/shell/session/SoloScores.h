// The active profile's scores and progress at the games for one player, and the household's
// best.
#pragma once

#include "shell/session/MatchRecorder.h"

namespace gameverse {

/// A change counts at once, whether or not it can be saved.
class SoloScores : public QObject {
    Q_OBJECT

public:
    SoloScores(Store &store, Profiles &profiles, MatchRecorder &recorder);

    SoloRecord of(const QString &gameKey) const { return m_records.value(gameKey); }
    /// As the file had it when it was last read.
    SoloRecord ofHousehold(const QString &gameKey) const { return m_household.value(gameKey); }

    /// From 1, if the run is in the top ten.
    std::optional<int> placeOf(const QString &gameKey, const QString &uid) const;

    /// Saves a run that goes on. Its level counts at once, and its score once it has ended.
    void saveSoFar(const SoloRun &run);
    /// A run that has ended. The recorder saves it.
    void add(const SoloRun &run);

Q_SIGNALS:
    void changed();

private:
    void load();
    void noteLevel(const QString &gameKey, int level, qint64 now);

    Store &m_store;
    Profiles &m_profiles;
    MatchRecorder &m_recorder;
    std::optional<Profile> m_owner;
    SoloRecords m_records;
    SoloRecords m_household;
    SoloRun m_savedSoFar;
    std::unique_ptr<QObject> m_request; // Replacing it drops the reply to an earlier request.
};

} // namespace gameverse
