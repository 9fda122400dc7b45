#include "KeptWriter.h"

namespace gameverse {

void KeptWriter::noteEnded(const QString &uid)
{
    m_ended.insert(uid);
    settle(uid, m_unwritten.value(uid));
}

QList<KeptMatch> KeptWriter::unwrittenOf(const Profile &owner) const
{
    QList<KeptMatch> matches;
    for (const Change &change : m_unwritten) {
        if (change.match && change.owner && change.owner->isSameAs(owner))
            matches.prepend(*change.match);
    }
    return matches;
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
        [uid, change, ended = m_ended](Database &database) {
            KeptMatchRepository repository(database);
            if (!change.match) {
                repository.discard(uid);
                return false;
            }
            return repository.keep(change.owner ? *change.owner
                                                : ProfileRepository(database).list().active,
                                   *change.match, ended);
        },
        [this, uid, change](bool displacedAnother) {
            settle(uid, change);
            if (displacedAnother)
                Q_EMIT displaced(change.match->gameKey);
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
