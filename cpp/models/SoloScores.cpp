#include "SoloScores.h"

#include <QDateTime>

namespace gameverse {

SoloScores::SoloScores(Store &store, ProfilesModel &profiles, MatchRecorder &recorder,
                       QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_profiles(profiles)
    , m_recorder(recorder)
{
    connect(&profiles, &ProfilesModel::changed, this, [this] {
        const std::optional<Profile> active = m_profiles.active();
        if (active && m_owner && active->isSameAs(*m_owner))
            return;
        m_owner = active;
        m_records.clear();
        Q_EMIT changed();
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
        [id = m_owner->id, running = m_recorder.progress().uid](Database &database) {
            return SoloRepository(database).records(id, running);
        },
        [this](const SoloRecords &records) {
            m_records = records;
            Q_EMIT changed();
        },
        [](const StorageError &) { /* The data file's own model tells of that. */ });
}

void SoloScores::noteLevel(const QString &gameKey, int level)
{
    if (level <= of(gameKey).furthestLevel)
        return;
    m_records[gameKey].furthestLevel = level;
    Q_EMIT changed();
    if (!m_owner)
        return;
    m_store.run(
        this,
        [owner = *m_owner, gameKey, level,
         now = QDateTime::currentMSecsSinceEpoch()](Database &database) {
            SoloRepository(database).noteLevel(owner, gameKey, level, now);
            return true;
        },
        [](bool) {}, [](const StorageError &) { /* The end of the run saves it again. */ });
}

void SoloScores::saveSoFar(SoloRun run)
{
    const KeptMatch progress = m_recorder.progress();
    if (!m_owner || (progress.uid == m_savedSoFar.uid && run.score == m_savedSoFar.score))
        return;
    run.uid = progress.uid;
    run.durationMs = progress.durationMs;
    run.completedAt = progress.updatedAt;
    m_savedSoFar = run;
    m_store.run(
        this,
        [owner = *m_owner, run](Database &database) {
            SoloRepository(database).add(owner, run);
            return true;
        },
        [](bool) {}, [](const StorageError &) { /* The end of the run saves it again. */ });
}

std::optional<int> SoloScores::finish(SoloRun run)
{
    const KeptMatch progress = m_recorder.progress();
    run.durationMs = progress.durationMs;
    run.completedAt = progress.updatedAt;
    const std::optional<int> place = m_records[run.gameKey].add(run);
    m_recorder.finish(std::move(run));
    Q_EMIT changed();
    return place;
}

} // namespace gameverse
