// The active profile's unfinished matches. It also saves those of tournaments, but lists none.
#pragma once

#include "core/Message.h"
#include "shell/models/Context.h"
#include "shell/session/KeptWriter.h"
#include "shell/session/MatchRecorder.h"

namespace gameverse {

struct GameEntry;

struct KeptGame {
    KeptMatch stored;
    Message summary; ///< Its last place is left for when it was last played.
};

class KeptMatches : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QVariantMap summaries READ summaries NOTIFY changed)
    Q_PROPERTY(QString latestKey READ latestKey NOTIFY changed)
    Q_PROPERTY(QString latestName READ latestName NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(QString damage READ damage NOTIFY damageChanged)

public:
    explicit KeptMatches(const Context &context);

    void keep(const KeptGame &game);
    void discard(const QString &uid);
    /// For a match that is over. Its row goes when history takes it, and not before.
    void forget(const QString &uid);

    /// Reads the file again, as another copy of the program may have played on. Not for while a
    /// match is being played.
    void reload();

    bool has(const QString &gameKey) const { return find(gameKey) != nullptr; }
    bool isRated(const QString &gameKey) const;
    /// 0 for a game that has none.
    qint64 lastPlayedAt(const QString &gameKey) const;
    /// That game's kept match, which the player is about to continue or discard.
    std::optional<KeptMatch> takeUp(const QString &gameKey);
    /// The same for a game of a tournament, given what the file has. A damaged one is set aside.
    std::optional<KeptMatch> takeUpIn(const QString &context,
                                      const std::optional<KeptMatch> &stored);

    /// A sentence about each, by its game's key.
    QVariantMap summaries() const;
    QString latestKey() const;
    QString latestName() const;
    /// Why the last save failed, for as long as one is outstanding.
    QString problem() const;
    /// Which matches have been set aside or could not be read, and why.
    QString damage() const { return m_damage; }

    Q_INVOKABLE void retry() { m_writer.retry(); }
    Q_INVOKABLE void dismissDamage();

Q_SIGNALS:
    void changed();
    void problemChanged();
    void damageChanged();
    /// The file has been read.
    void listed();
    /// That match is going on in another copy of the program.
    void overtaken(const QString &uid);

private:
    struct Kept {
        KeptMatch stored;
        Message summary;
        bool isFromFile = false;
    };

    void check(const Profile &owner, const GameEntry &game, const KeptMatch &stored);
    void tellOfTwoLines(const QString &gameKey, const QString &sentence);
    void noteDisplaced(const QString &gameKey, const QString &uid, const QString &otherUid);
    const Kept *find(const QString &gameKey) const;
    void followProfile();
    void adopt(const Profile &owner, const QList<KeptMatch> &stored);
    void setAside(const Profile &owner, const KeptMatch &match, const QString &reason);
    void report(const QString &damage);

    const Context &m_context;
    std::optional<Profile> m_owner;
    bool m_isListed = false;
    /// The most recently played first. That one is on offer for its game.
    std::vector<Kept> m_matches;
    KeptWriter m_writer{m_context.store, this};
    QString m_damage;
    QSet<QString> m_gamesWithTwoLines; // Of which the player has been told.
};

} // namespace gameverse
