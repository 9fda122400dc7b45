// The active profile's scores and progress at the games for one player.
#pragma once

#include "MatchRecorder.h"

namespace gameverse {

/// A change counts at once, whether or not it can be saved.
class SoloScores : public QObject {
    Q_OBJECT

public:
    SoloScores(Store &store, ProfilesModel &profiles, MatchRecorder &recorder,
               QObject *parent = nullptr);

    SoloRecord of(const QString &gameKey) const { return m_records.value(gameKey); }

    void noteLevel(const QString &gameKey, int level);
    /// Saves a run that goes on. It counts here only once it has ended.
    void saveSoFar(SoloRun run);
    /// Ends the recorder's match with it. Its place in the top ten, if it has one.
    std::optional<int> finish(SoloRun run);

Q_SIGNALS:
    void changed();

private:
    void load();

    Store &m_store;
    ProfilesModel &m_profiles;
    MatchRecorder &m_recorder;
    std::optional<Profile> m_owner;
    SoloRecords m_records;
    SoloRun m_savedSoFar;
    std::unique_ptr<QObject> m_request; // Replacing it drops the reply to an earlier request.
};

} // namespace gameverse
