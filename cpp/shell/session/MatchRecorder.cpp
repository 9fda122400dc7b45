#include "shell/session/MatchRecorder.h"

#include "services/storage/AchievementRepository.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/RatingWords.h"

namespace gameverse {
namespace {

Recording store(Database &database, const Profile &owner, FinishedMatch match, const QString &uid)
{
    match.common.uid = uid;
    return recordMatch(database, match, owner);
}

Recording store(Database &database, const Profile &owner, SoloRun run, const QString &uid)
{
    run.uid = uid;
    SoloRepository(database).add(owner, run);
    return {{owner}};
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

void MatchRecorder::add(const std::optional<Profile> &owner, FinishedMatch match)
{
    // If the owner turns out to be deleted, that seat can then be given to another profile.
    for (Participant &player : match.participants) {
        if (owner && player.profile == owner->key())
            player.profile = ProfileKey();
    }
    add({owner, match.common.uid, match});
}

void MatchRecorder::clearNews()
{
    m_savedNews.clear();
    m_ratingNews.clear();
    Q_EMIT changed();
}

void MatchRecorder::add(Entry entry)
{
    m_ratingNews.clear();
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
                const Profile owner =
                    entry.owner ? *entry.owner : ProfileRepository(database).list().active;
                Recording recording;
                lines.change(database, entry.uid, {}, [&](const QString &storedUid) {
                    recording = std::visit(
                        [&](const auto &result) {
                            return store(database, owner, result, storedUid);
                        },
                        entry.result);
                });
                return recording;
            },
            std::bind_front(&MatchRecorder::succeeded, this, entry.uid),
            std::bind_front(&MatchRecorder::failed, this, entry.uid));
    }
}

QString MatchRecorder::newsOf(const Entry &entry, const Recording &recording)
{
    QStringList names;
    for (const Profile &profile : recording.profiles)
        names << profile.name;
    const auto *match = std::get_if<FinishedMatch>(&entry.result);
    if (match == nullptr)
        return tr("Saved to the scores of %1.").arg(Formats::list(names));
    if (!names.isEmpty())
        return tr("Saved to the history of %1.").arg(Formats::list(names));
    return match->fixture ? tr("Saved to the tournament.")
                          : tr("No profile played, so it is in nobody's history.");
}

void MatchRecorder::succeeded(const QString &uid, const Recording &recording)
{
    const auto entry = std::ranges::find(m_unsaved, uid, &Entry::uid);
    if (entry == m_unsaved.end())
        return;
    m_savedNews = newsOf(*entry, recording);
    QStringList changes;
    for (const RatingChange &change : recording.ratings)
        changes << RatingWords::change(change.profile.name, change.before, change.after);
    m_ratingNews = paragraphOf(changes);
    m_unsaved.erase(entry);
    if (m_unsaved.isEmpty())
        m_problem.clear();
    Q_EMIT changed();
    Q_EMIT rated(recording.ratings);
    Q_EMIT saved();
    for (const Profile &profile : recording.profiles)
        recogniseAchievements(profile);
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
        [this, owner](const QList<const Achievement *> &fresh) {
            const bool isActive = owner.isSameAs(m_profiles.active().value_or(owner));
            for (const Achievement *achievement : fresh)
                Q_EMIT unlocked(achievement, isActive ? QString() : owner.name);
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
