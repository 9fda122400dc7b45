// Writes unfinished matches to the data file, and holds what cannot be written for another try.
#pragma once

#include "services/storage/KeptMatchRepository.h"
#include "services/storage/Store.h"

#include <QHash>

namespace gameverse {

class KeptWriter : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(KeptWriter)

public:
    explicit KeptWriter(Store &store, QObject *parent = nullptr) : QObject(parent), m_store(store)
    {}
    ~KeptWriter() override { retry(); }

    /// There is no owner while the data file has not opened.
    void keep(const std::optional<Profile> &owner, const KeptMatch &match)
    {
        write(match.uid, {owner, match});
    }
    void discard(const QString &uid) { write(uid, {}); }
    /// The match is continued or discarded as the file had it then, whatever another copy of the
    /// program has made of it since.
    void takeUp(const KeptMatch &stored);
    /// Nothing more is written of it.
    void noteEnded(const QString &uid) { settle(uid, m_unwritten.value(uid)); }
    void retry();

    /// What the file has of such a match is out of date.
    bool hasUnwritten(const QString &uid) const { return m_unwritten.contains(uid); }
    /// These are newer than what the file has.
    QList<KeptMatch> unwrittenOf(const Profile &owner) const;
    std::optional<KeptMatch> unwrittenIn(const QString &context) const;
    /// Why the last write failed, for as long as one is outstanding.
    QString failure() const { return m_failure; }

Q_SIGNALS:
    void failureChanged();
    /// Another copy of the program has played on in the match, and this one has not.
    void overtaken(const QString &uid);
    /// Another match of that game has made room for the one with that uid. Where another copy of
    /// the program has played on in the same match, the two uids are one.
    void displaced(const QString &gameKey, const QString &uid, const QString &otherUid);

private:
    struct Change {
        std::optional<Profile> owner;
        std::optional<KeptMatch> match; ///< None to discard it.
    };

    void write(const QString &uid, const Change &change);
    void settle(const QString &uid, const Change &change);

    Store &m_store;
    QHash<QString, Change> m_unwritten;
    QString m_failure;
};

} // namespace gameverse
