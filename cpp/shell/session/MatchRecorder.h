// Saves each match and each score once it is over. One that cannot be saved is kept for another
// try.
#pragma once

#include "progress/Achievements.h"
#include "services/storage/Recording.h"
#include "services/storage/SoloRepository.h"
#include "shell/data/Profiles.h"

namespace gameverse {

class MatchRecorder : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(MatchRecorder)
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString ratingNews READ ratingNews NOTIFY changed)
    Q_PROPERTY(bool failed READ hasFailed NOTIFY changed)
    Q_PROPERTY(QString retryText READ retryText NOTIFY changed)

public:
    MatchRecorder(Store &store, Profiles &profiles, const Clock &clock);
    ~MatchRecorder() override { saveAll(); }

    /// The owner was active when it began. There is none while the data file has not opened.
    void add(const std::optional<Profile> &owner, FinishedMatch match);
    void add(const std::optional<Profile> &owner, const SoloRun &run)
    {
        add({owner, run.uid, run});
    }

    /// For a game that is over and is not to be recorded.
    void clearNews();

    /// Tries again with those that have failed.
    void saveAll();

    QString status() const;
    /// How the last match has changed its players' ratings.
    QString ratingNews() const { return m_ratingNews; }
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
    void rated(const std::vector<gameverse::RatingChange> &changes);
    /// The name is that of the profile that earned it, unless that is the active one.
    void unlocked(const gameverse::Achievement *achievement, const QString &name);

private:
    struct Entry {
        std::optional<Profile> owner; ///< None when the data file had not opened.
        QString uid;
        std::variant<FinishedMatch, SoloRun> result;
        bool isSaving = false;
        bool ownerIsGone = false;
    };

    void add(Entry entry);
    void succeeded(const QString &uid, const Recording &recording);
    static QString newsOf(const Entry &entry, const Recording &recording);
    void failed(const QString &uid, const StorageError &error);
    void recogniseAchievements(const Profile &owner);

    Store &m_store;
    Profiles &m_profiles;
    const Clock &m_clock;
    QList<Entry> m_unsaved;
    QString m_savedNews;
    QString m_ratingNews;
    QString m_problem;
};

} // namespace gameverse
