#include "shell/session/MatchRecorder.h"

#include "services/storage/AchievementRepository.h"
#include "services/storage/MatchRepository.h"

namespace gameverse {
namespace {

void store(Database &database, const Profile &owner, const StoredMatch &match)
{
    MatchRepository(database).add(owner, match);
}

void store(Database &database, const Profile &owner, const SoloRun &run)
{
    SoloRepository(database).add(owner, run);
}

} // namespace

MatchRecorder::MatchRecorder(Store &store, Profiles &profiles, const Clock &clock)
    : m_store(store)
    , m_profiles(profiles)
    , m_clock(clock)
{
    // Matches from before the data file opened belong to the first profile that is known.
    connect(&profiles, &Profiles::changed, this, [this] {
        for (Entry &entry : m_unsaved) {
            if (!entry.owner)
                entry.owner = m_profiles.active();
        }
        Q_EMIT changed();
    });
}

void MatchRecorder::add(Entry entry)
{
    m_unsaved.append(std::move(entry));
    saveAll();
    Q_EMIT changed();
}

void MatchRecorder::retry()
{
    for (Entry &entry : m_unsaved) {
        if (std::exchange(entry.ownerIsGone, false))
            entry.owner = m_profiles.active();
    }
    saveAll();
}

void MatchRecorder::saveAll()
{
    for (Entry &entry : m_unsaved) {
        if (entry.ownerIsGone || std::exchange(entry.isSaving, true))
            continue;
        m_store.run(
            this,
            [entry, &lines = m_store.lines()](Database &database) {
                Profile owner =
                    entry.owner ? *entry.owner : ProfileRepository(database).list().active;
                lines.change(database, entry.uid, {}, [&](const QString &storedUid) {
                    std::visit(
                        [&](auto result) {
                            result.uid = storedUid;
                            store(database, owner, result);
                        },
                        entry.result);
                });
                return owner;
            },
            std::bind_front(&MatchRecorder::succeeded, this, entry.uid),
            std::bind_front(&MatchRecorder::failed, this, entry.uid));
    }
}

void MatchRecorder::succeeded(const QString &uid, const Profile &owner)
{
    const auto entry = std::ranges::find(m_unsaved, uid, &Entry::uid);
    if (entry == m_unsaved.end())
        return;
    m_savedNews =
        (std::holds_alternative<SoloRun>(entry->result) ? tr("Saved to the scores of %1.")
                                                        : tr("Saved to the history of %1."))
            .arg(owner.name);
    m_unsaved.erase(entry);
    if (m_unsaved.isEmpty())
        m_problem.clear();
    Q_EMIT changed();
    Q_EMIT saved();
    recogniseAchievements(owner);
}

void MatchRecorder::failed(const QString &uid, const StorageError &error)
{
    const bool ownerIsGone = error.kind() == StorageError::Kind::ProfileGone;
    for (Entry &entry : m_unsaved) {
        if (entry.uid == uid) {
            entry.isSaving = false;
            entry.ownerIsGone = ownerIsGone;
        }
    }
    if (ownerIsGone)
        m_profiles.refresh();
    m_problem = error.message();
    Q_EMIT changed();
    if (std::ranges::none_of(m_unsaved, &Entry::isSaving))
        Q_EMIT notSaved();
}

void MatchRecorder::recogniseAchievements(const Profile &owner)
{
    m_store.run(
        this,
        [owner, now = m_clock.wall()](Database &database) {
            return AchievementRepository(database).recognise(owner, now);
        },
        [this](const QList<const Achievement *> &fresh) {
            for (const Achievement *achievement : fresh)
                Q_EMIT unlocked(achievement);
        },
        [](const StorageError &) { /* The next match or start finds them in the history. */ });
}

bool MatchRecorder::isUnsaved(const QString &uid) const
{
    return std::ranges::any_of(m_unsaved, [&](const Entry &entry) { return entry.uid == uid; });
}

QString MatchRecorder::status() const
{
    const auto count = static_cast<int>(m_unsaved.size());
    if (hasFailed())
        return tr("%n match(es) not saved. %1", nullptr, count).arg(m_problem);
    if (count > 0)
        return tr("Saving…");
    return m_savedNews;
}

QString MatchRecorder::retryText() const
{
    if (std::ranges::any_of(m_unsaved, &Entry::ownerIsGone))
        return tr("Save to %1").arg(m_profiles.activeName());
    return tr("Retry");
}

} // namespace gameverse
