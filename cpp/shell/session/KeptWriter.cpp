#include "shell/session/KeptWriter.h"

namespace gameverse {

void KeptWriter::takeUp(const KeptMatch &stored)
{
    m_store.withLines([stored](KeptLines &lines) { lines.takeUp(stored.uid, stored.record); });
}

QList<KeptMatch> KeptWriter::unwrittenOf(const Profile &owner) const
{
    QList<KeptMatch> matches;
    for (const Change &change : m_unwritten) {
        if (change.match && change.match->context.isEmpty()
            && (!change.owner || change.owner->isSameAs(owner)))
            matches.prepend(*change.match);
    }
    return matches;
}

std::optional<KeptMatch> KeptWriter::unwrittenIn(const QString &context) const
{
    for (const Change &change : m_unwritten) {
        if (change.match && change.match->context == context)
            return change.match;
    }
    return std::nullopt;
}

void KeptWriter::retry()
{
    const QHash<QString, Change> outstanding = m_unwritten;
    for (const auto &[uid, change] : outstanding.asKeyValueRange())
        write(uid, change);
}

void KeptWriter::write(const QString &uid, const Change &change)
{
    m_unwritten.insert(uid, change);
    m_store.run(
        this,
        [uid, change, &lines = m_store.lines()](Database &database) {
            KeptMatchRepository repository(database);
            std::optional<KeptMatch> match = change.match;
            QString displacedUid;
            const bool isWritten = lines.change(
                database, uid, match ? match->record : QString(), [&](const QString &storedUid) {
                    if (!match) {
                        repository.discard(storedUid);
                        return;
                    }
                    match->uid = storedUid;
                    displacedUid = repository.keep(
                        change.owner ? *change.owner : ProfileRepository(database).list().active,
                        *match);
                });
            return std::pair(isWritten, displacedUid);
        },
        [this, uid, change](const std::pair<bool, QString> &outcome) {
            const auto &[isWritten, displacedUid] = outcome;
            settle(uid, change);
            if (!isWritten)
                Q_EMIT overtaken(uid);
            if (!displacedUid.isEmpty())
                Q_EMIT displaced(change.match->gameKey, uid, displacedUid);
        },
        [this, uid, change](const StorageError &error) {
            if (error.kind() == StorageError::Kind::ProfileGone) {
                settle(uid, change);
            } else if (m_unwritten.contains(uid) && m_failure.isEmpty()) {
                m_failure = error.message();
                Q_EMIT failureChanged();
            }
        });
}

void KeptWriter::settle(const QString &uid, const Change &change)
{
    if (m_unwritten.value(uid).match == change.match)
        m_unwritten.remove(uid);
    if (m_unwritten.isEmpty() && !std::exchange(m_failure, {}).isEmpty())
        Q_EMIT failureChanged();
}

} // namespace gameverse
