#include "shell/session/OwnGames.h"

#include "services/storage/MatchRepository.h"
#include "shell/data/Preferences.h"
#include "shell/models/GameNames.h"
#include "shell/session/KeptMatches.h"
#include "shell/session/SoloScores.h"

namespace gameverse {

OwnGames::OwnGames(const Context &context) : m_context(context)
{
    connect(&context.profiles, &Profiles::changed, this, &OwnGames::load);
    connect(&context.recorder, &MatchRecorder::saved, this, &OwnGames::load);
    connect(&context.scores, &SoloScores::changed, this, &OwnGames::recentChanged);
    connect(&context.kept, &KeptMatches::changed, this, &OwnGames::recentChanged);
}

void OwnGames::load()
{
    m_request = std::make_unique<QObject>();
    const std::optional<Profile> owner = m_context.profiles.active();
    if (!owner)
        return;
    m_context.store.run(
        m_request.get(),
        [id = owner->id, keys = GameNames::keysFor({})](Database &database) {
            QHash<QString, qint64> times;
            // One look into the index for each game, however long the history is.
            for (const QString &key : keys) {
                MatchRepository(database).forEach(
                    {.profileId = id, .gameKey = key, .limit = 1},
                    [&](const StoredMatch &match) { times[key] = match.completedAt; });
            }
            return times;
        },
        [this](const QHash<QString, qint64> &times) {
            m_lastFinished = times;
            Q_EMIT recentChanged();
        },
        [](const StorageError &) { /* The data file's own model tells of that. */ });
}

QStringList OwnGames::recent() const
{
    QStringList keys = GameNames::keysFor({});
    QHash<QString, qint64> times;
    for (const QString &key : std::as_const(keys))
        times[key] = std::max({m_lastFinished.value(key), m_context.scores.of(key).lastPlayedAt,
                               m_context.kept.lastPlayedAt(key)});
    keys.removeIf([&](const QString &key) { return times[key] == 0; });
    std::ranges::stable_sort(keys, std::greater(), [&](const QString &key) { return times[key]; });
    return keys;
}

QString OwnGames::preferenceFor(const QString &gameKey) const
{
    return m_context.profiles.ownPreference("library.favourite." + gameKey);
}

bool OwnGames::isFavourite(const QString &gameKey) const
{
    return m_context.preferences.value(preferenceFor(gameKey)) == "1";
}

void OwnGames::setFavourite(const QString &gameKey, bool isFavourite)
{
    m_context.preferences.set(preferenceFor(gameKey), isFavourite ? "1" : "0");
}

} // namespace gameverse
