// The active profile's unfinished matches.
#pragma once

#include "KeptWriter.h"
#include "MatchRecorder.h"
#include "Resumable.h"
#include "ResumableQuiz.h"
#include "ResumableSubwords.h"

namespace gameverse {

class KeptMatches : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.kept")
    Q_PROPERTY(QVariantMap summaries READ summaries NOTIFY changed)
    Q_PROPERTY(QString latestKey READ latestKey NOTIFY changed)
    Q_PROPERTY(QString latestName READ latestName NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(QString damage READ damage NOTIFY damageChanged)

public:
    KeptMatches(Store &store, ProfilesModel &profiles, const MatchRecorder &recorder,
                QObject *parent = nullptr);

    void keep(const Resumable &match) { keep({match.stored, match}); }
    void keep(const ResumableQuiz &quiz) { keep({quiz.stored, quiz}); }
    void keep(const ResumableSubwords &match) { keep({match.stored, match}); }
    void discard(const QString &uid);
    /// For a match that is over. Its row goes when history takes it, and not before.
    void forget(const QString &uid);

    /// Reads the file again, as another copy of the program may have played on. Not for while a
    /// match is being played.
    void reload();

    /// False when the game has no kept match. Otherwise the player is asked what to do.
    bool askBeforeStarting(const MatchPlan &plan);

    /// A sentence about each, by its game's key.
    QVariantMap summaries() const;
    QString latestKey() const;
    QString latestName() const;
    /// Why the last save failed, for as long as one is outstanding.
    QString problem() const;
    /// Which matches have been set aside or could not be read, and why.
    QString damage() const { return m_damage; }

    Q_INVOKABLE void resume(const QString &gameKey);
    /// Discards the match that the player was asked about, and starts the new one.
    Q_INVOKABLE void replace();
    Q_INVOKABLE void retry() { m_writer.retry(); }
    Q_INVOKABLE void dismissDamage();

Q_SIGNALS:
    void changed();
    void problemChanged();
    void damageChanged();
    /// The match in play is going on in another copy of the program, so its clock is to stop here.
    void overtaken(const QString &news);
    void replacementAsked();
    void resumed(const gameverse::Resumable &match);
    void quizResumed(const gameverse::ResumableQuiz &quiz);
    void subwordsResumed(const gameverse::ResumableSubwords &match);
    void replaced(const gameverse::MatchPlan &plan);

private:
    struct Kept {
        KeptMatch stored;
        std::variant<Resumable, ResumableQuiz, ResumableSubwords> game;
        bool isFromFile = false;
    };

    template <class Game>
    void adoptAs(const Profile &owner, const KeptMatch &stored);
    void tellOfTwoLines(const QString &gameKey);
    void noteDisplaced(const QString &gameKey, const QString &uid, const QString &otherUid);
    void keep(const Kept &match);
    const Kept *find(const QString &gameKey) const;
    void followProfile();
    void adopt(const Profile &owner, const QList<KeptMatch> &stored);
    void setAside(const Profile &owner, const KeptMatch &match, const QString &reason);
    void report(const QString &damage);

    Store &m_store;
    ProfilesModel &m_profiles;
    const MatchRecorder &m_recorder;
    std::optional<Profile> m_owner;
    bool m_isListed = false;
    std::vector<Kept>
        m_matches; // The most recently played first. That one is on offer for its game.
    KeptWriter m_writer{m_store, this};
    std::optional<MatchPlan> m_waiting;
    QString m_damage;
    QString m_overtakenUid;
    QSet<QString> m_gamesWithTwoLines; // Of which the player has been told.
};

} // namespace gameverse
