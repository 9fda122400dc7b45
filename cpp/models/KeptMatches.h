// The active profile's unfinished matches. One that cannot be saved is held for another try.
#pragma once

#include "ProfilesModel.h"
#include "Resumable.h"
#include "ResumableQuiz.h"

#include <QSet>

namespace gameverse {

class KeptMatches : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(KeptMatches)
    QML_ELEMENT
    QML_UNCREATABLE("Use App.kept")
    Q_PROPERTY(QVariantMap summaries READ summaries NOTIFY changed)
    Q_PROPERTY(QString latestKey READ latestKey NOTIFY changed)
    Q_PROPERTY(QString latestName READ latestName NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(QString damage READ damage NOTIFY damageChanged)

public:
    KeptMatches(Store &store, ProfilesModel &profiles, QObject *parent = nullptr);
    ~KeptMatches() override { retry(); }

    void keep(const Resumable &match) { keep({match.stored, match}); }
    void keep(const ResumableQuiz &quiz) { keep({quiz.stored, quiz}); }
    void discard(const QString &uid);
    /// For a match that is over. Its row goes when history takes it, and not before.
    void forget(const QString &uid);

    /// False when the game has no kept match. Otherwise the player is asked what to do.
    bool askBeforeStarting(const MatchPlan &plan);

    /// A sentence about each, by its game's key.
    QVariantMap summaries() const;
    QString latestKey() const;
    QString latestName() const;
    /// Why the last save failed, for as long as one is outstanding.
    QString problem() const { return m_problem; }
    /// Which matches have been set aside or could not be read, and why.
    QString damage() const { return m_damage; }

    Q_INVOKABLE void resume(const QString &gameKey);
    /// Discards the match that the player was asked about, and starts the new one.
    Q_INVOKABLE void replace();
    Q_INVOKABLE void retry();
    Q_INVOKABLE void dismissDamage();

Q_SIGNALS:
    void changed();
    void problemChanged();
    void damageChanged();
    void replacementAsked();
    void resumed(const gameverse::Resumable &match);
    void quizResumed(const gameverse::ResumableQuiz &quiz);
    void replaced(const gameverse::MatchPlan &plan);

private:
    struct Change {
        std::optional<Profile> owner;   ///< None when the data file had not opened.
        std::optional<KeptMatch> match; ///< None to discard it.
    };

    struct Kept {
        KeptMatch stored;
        std::variant<Resumable, ResumableQuiz> game;
    };

    template <class Game>
    void adoptAs(const Profile &owner, const KeptMatch &stored);
    void keep(const Kept &match);
    const Kept *find(const QString &gameKey) const;
    void followProfile();
    void adopt(const Profile &owner, const QList<KeptMatch> &stored);
    void setAside(const Profile &owner, const QString &gameKey, const QString &reason);
    void report(const QString &damage);
    void write(const QString &uid, const Change &change);
    void settle(const QString &uid, const Change &change);

    Store &m_store;
    ProfilesModel &m_profiles;
    std::optional<Profile> m_owner;
    bool m_isListed = false;
    std::vector<Kept> m_matches; // The most recently played first.
    QHash<QString, Change> m_unwritten;
    QSet<QString> m_ended; // The file may still list these.
    std::optional<MatchPlan> m_waiting;
    QString m_problem;
    QString m_damage;
};

} // namespace gameverse
