// Times a match, and saves it once it is over. One that cannot be saved is kept for another try.
#pragma once

#include "KeptMatchRepository.h"
#include "ProfilesModel.h"
#include "SoloRepository.h"
#include "StoredMatch.h"
#include "progress/Achievements.h"

#include <QElapsedTimer>

namespace gameverse {

class MatchRecorder : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(MatchRecorder)
    QML_ELEMENT
    QML_UNCREATABLE("Use App.recorder")
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool failed READ hasFailed NOTIFY changed)
    Q_PROPERTY(QString retryText READ retryText NOTIFY changed)

public:
    /// Gives UTC epoch milliseconds.
    using WallClock = std::function<qint64()>;

    MatchRecorder(Store &store, ProfilesModel &profiles, WallClock clock,
                  QObject *parent = nullptr);
    ~MatchRecorder() override { saveAll(); }

    /// The match belongs to the profile that is active now. Any earlier one is dropped.
    void begin();
    /// Likewise, for a match that has been played before.
    void resume(const KeptMatch &progress);
    void noteHint();
    void noteUndo();
    /// The uid, the times and the marks of help of the match that has begun.
    KeptMatch progress() const;
    /// Only time for which this is set counts as play.
    void setRunning(bool running);
    /// Adds what progress() has. Does nothing unless a match has begun since the last one.
    void finish(StoredMatch match);
    /// Likewise for a game for one player, which goes among the scores and not into the history.
    void finish(SoloRun run);
    /// Saves a match that was timed elsewhere, and has just ended. It has its uid and its length.
    void add(const std::optional<Profile> &owner, StoredMatch match);

    /// Tries again with those that have failed.
    void saveAll();

    QString status() const;
    /// The match is over, but not yet in the file as such.
    bool isUnsaved(const QString &uid) const;
    bool hasSavedAll() const { return m_unsaved.isEmpty(); }
    bool hasFailed() const { return !m_problem.isEmpty(); }
    QString retryText() const;

    Q_INVOKABLE void retry();

Q_SIGNALS:
    void changed();
    void saved();
    void notSaved();
    void unlocked(const gameverse::Achievement *achievement);

private:
    struct Entry {
        std::optional<Profile> owner; ///< None when the data file had not opened.
        StoredMatch match;
        bool isSaving = false;
        bool ownerIsGone = false;
        std::optional<SoloRun> run; ///< Saved in place of the match, of which it takes the times.
    };

    void succeeded(const QString &uid, const Profile &owner);
    void failed(const QString &uid, const StorageError &error);
    void recogniseAchievements(const Profile &owner);

    Store &m_store;
    ProfilesModel &m_profiles;
    WallClock m_clock;
    std::optional<Entry> m_current;
    QElapsedTimer m_stretch; // Valid while the match is running.
    QList<Entry> m_unsaved;
    QString m_savedNews;
    QString m_problem;
};

} // namespace gameverse
