#include "MatchRecorder.h"

#include "AchievementRepository.h"
#include "MatchRepository.h"

#include <QUuid>

namespace gameverse {

MatchRecorder::MatchRecorder(Store &store, ProfilesModel &profiles, WallClock clock,
                             QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_profiles(profiles)
    , m_clock(std::move(clock))
{
    // Matches from before the data file opened belong to the first profile that is known.
    connect(&profiles, &ProfilesModel::changed, this, [this] {
        if (m_current && !m_current->owner)
            m_current->owner = m_profiles.active();
        for (Entry &entry : m_unsaved) {
            if (!entry.owner)
                entry.owner = m_profiles.active();
        }
        Q_EMIT changed();
    });
}

void MatchRecorder::begin()
{
    resume({.uid = QUuid::createUuid().toString(QUuid::WithoutBraces), .startedAt = m_clock()});
}

void MatchRecorder::resume(const KeptMatch &progress)
{
    m_current = Entry{.owner = m_profiles.active(),
                      .match = {.uid = progress.uid,
                                .usedHints = progress.usedHints,
                                .usedUndo = progress.usedUndo,
                                .durationMs = progress.durationMs,
                                .startedAt = progress.startedAt}};
    m_stretch.start();
}

void MatchRecorder::noteHint()
{
    if (m_current)
        m_current->match.usedHints = true;
}

void MatchRecorder::noteUndo()
{
    if (m_current)
        m_current->match.usedUndo = true;
}

KeptMatch MatchRecorder::progress() const
{
    if (!m_current)
        return {};
    const StoredMatch &match = m_current->match;
    return {.uid = match.uid,
            .usedHints = match.usedHints,
            .usedUndo = match.usedUndo,
            .durationMs = match.durationMs + (m_stretch.isValid() ? m_stretch.elapsed() : 0),
            .startedAt = match.startedAt,
            .updatedAt = m_clock()};
}

void MatchRecorder::setRunning(bool running)
{
    if (!m_current || running == m_stretch.isValid())
        return;
    if (running) {
        m_stretch.start();
    } else {
        m_current->match.durationMs += m_stretch.elapsed();
        m_stretch.invalidate();
    }
}

void MatchRecorder::finish(StoredMatch match)
{
    if (!m_current)
        return;
    setRunning(false);
    match.uid = m_current->match.uid;
    match.usedHints = m_current->match.usedHints;
    match.usedUndo = m_current->match.usedUndo;
    match.startedAt = m_current->match.startedAt;
    match.durationMs = m_current->match.durationMs;
    // The wall clock may have been set back since the start.
    match.completedAt = std::max(m_clock(), match.startedAt + match.durationMs);
    m_current->match = std::move(match);
    m_unsaved.append(*std::exchange(m_current, std::nullopt));
    saveAll();
    Q_EMIT changed();
}

void MatchRecorder::finish(SoloRun run)
{
    if (m_current)
        m_current->run = std::move(run);
    finish(StoredMatch());
}

void MatchRecorder::add(const std::optional<Profile> &owner, StoredMatch match)
{
    match.completedAt = m_clock();
    match.startedAt = match.completedAt - match.durationMs;
    m_unsaved.append({.owner = owner, .match = std::move(match)});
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
                lines.change(database, entry.match.uid, {}, [&](const QString &storedUid) {
                    StoredMatch match = entry.match;
                    match.uid = storedUid;
                    if (std::optional<SoloRun> run = entry.run) {
                        run->uid = match.uid;
                        run->durationMs = match.durationMs;
                        run->completedAt = match.completedAt;
                        SoloRepository(database).add(owner, *run);
                    } else {
                        MatchRepository(database).add(owner, match);
                    }
                });
                return owner;
            },
            std::bind_front(&MatchRecorder::succeeded, this, entry.match.uid),
            std::bind_front(&MatchRecorder::failed, this, entry.match.uid));
    }
}

void MatchRecorder::succeeded(const QString &uid, const Profile &owner)
{
    const auto entry =
        std::ranges::find(m_unsaved, uid, [](const Entry &each) { return each.match.uid; });
    if (entry == m_unsaved.end())
        return;
    m_savedNews =
        (entry->run ? tr("Saved to the scores of %1.") : tr("Saved to the history of %1."))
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
        if (entry.match.uid == uid) {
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
        [owner, now = m_clock()](Database &database) {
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
    return std::ranges::any_of(m_unsaved,
                               [&](const Entry &entry) { return entry.match.uid == uid; });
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
