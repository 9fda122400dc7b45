#include "shell/session/SoloScores.h"

namespace gameverse {

SoloScores::SoloScores(Store &store, Profiles &profiles, MatchRecorder &recorder)
    : m_store(store)
    , m_profiles(profiles)
    , m_recorder(recorder)
{
    connect(&profiles, &Profiles::changed, this, [this] {
        const std::optional<Profile> active = m_profiles.active();
        if (!active || !m_owner || !active->isSameAs(*m_owner)) {
            m_owner = active;
            m_records.clear();
            Q_EMIT changed();
        } else if (m_recorder.hasFailed()) {
            return;
        }
        load();
    });
    // Another copy of the program may have added to them.
    connect(&recorder, &MatchRecorder::saved, this, [this] {
        if (!m_recorder.hasFailed())
            load();
    });
}

void SoloScores::load()
{
    m_request = std::make_unique<QObject>();
    if (!m_owner)
        return;
    m_store.run(
        m_request.get(),
        [id = m_owner->id, running = m_savedSoFar.uid](Database &database) {
            SoloRepository scores(database);
            return std::pair(scores.records(id, running), scores.householdRecords());
        },
        [this](const std::pair<SoloRecords, SoloRecords> &found) {
            std::tie(m_records, m_household) = found;
            Q_EMIT changed();
        },
        [](const StorageError &) { /* The data file's own model tells of that. */ });
}

void SoloScores::noteLevel(const QString &gameKey, int level, qint64 now)
{
    if (level <= of(gameKey).furthestLevel)
        return;
    m_records[gameKey].furthestLevel = level;
    Q_EMIT changed();
    if (!m_owner)
        return;
    m_store.run(
        this,
        [owner = *m_owner, gameKey, level, now](Database &database) {
            SoloRepository(database).noteLevel(owner, gameKey, level, now);
            return true;
        },
        [](bool) {}, [](const StorageError &) { /* The end of the run saves it again. */ });
}

void SoloScores::saveSoFar(const SoloRun &run)
{
    if (const auto *arcade = std::get_if<ArcadeRun>(&run.details))
        noteLevel(run.gameKey, arcade->level, run.completedAt);
    if (!m_owner || run.score == 0
        || (run.uid == m_savedSoFar.uid && run.score == m_savedSoFar.score))
        return;
    m_savedSoFar = run;
    m_store.run(
        this,
        [owner = *m_owner, run](Database &database) {
            SoloRepository(database).add(owner, run);
            return true;
        },
        [](bool) {}, [](const StorageError &) { /* The end of the run saves it again. */ });
}

void SoloScores::add(const SoloRun &run)
{
    m_savedSoFar = {};
    m_records[run.gameKey].add(run);
    Q_EMIT changed();
}

std::optional<int> SoloScores::placeOf(const QString &gameKey, const QString &uid) const
{
    const SoloRecord record = of(gameKey);
    for (const QList<SoloRun> &ranking : {record.best, record.bestInSteps}) {
        if (const auto found = std::ranges::find(ranking, uid, &SoloRun::uid);
            found != ranking.end())
            return static_cast<int>(found - ranking.begin()) + 1;
    }
    return std::nullopt;
}

} // namespace gameverse
