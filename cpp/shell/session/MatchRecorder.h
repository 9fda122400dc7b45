// Saves each match and each score once it is over. One that cannot be saved is kept for another
// try.
#pragma once

#include "progress/Achievements.h"
#include "services/storage/SoloRepository.h"
#include "services/storage/StoredMatch.h"
#include "shell/data/Profiles.h"

namespace gameverse {

class MatchRecorder : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(MatchRecorder)
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool failed READ hasFailed NOTIFY changed)
    Q_PROPERTY(QString retryText READ retryText NOTIFY changed)

public:
    MatchRecorder(Store &store, Profiles &profiles, const Clock &clock);
    ~MatchRecorder() override { saveAll(); }

    /// There is no owner while the data file has not opened.
    void add(const std::optional<Profile> &owner, const StoredMatch &match)
    {
        add({owner, match.uid, match});
    }
    void add(const std::optional<Profile> &owner, const SoloRun &run)
    {
        add({owner, run.uid, run});
    }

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
        QString uid;
        std::variant<StoredMatch, SoloRun> result;
        bool isSaving = false;
        bool ownerIsGone = false;
    };

    void add(Entry entry);
    void succeeded(const QString &uid, const Profile &owner);
    void failed(const QString &uid, const StorageError &error);
    void recogniseAchievements(const Profile &owner);

    Store &m_store;
    Profiles &m_profiles;
    const Clock &m_clock;
    QList<Entry> m_unsaved;
    QString m_savedNews;
    QString m_problem;
};

} // namespace gameverse
