#include "KeptMatches.h"

#include "Formats.h"
#include "GameNames.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"

namespace gameverse {

KeptMatches::KeptMatches(Store &store, ProfilesModel &profiles, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_profiles(profiles)
{
    connect(&profiles, &ProfilesModel::changed, this, &KeptMatches::followProfile);
    connect(&m_writer, &KeptWriter::failureChanged, this, &KeptMatches::problemChanged);
    connect(&m_writer, &KeptWriter::displaced, this, [this](const QString &gameKey) {
        report(tr("Another kept match of %1 has been set aside in the data file, to make room for "
                  "this one.")
                   .arg(GameNames::game(gameKey)));
    });
}

void KeptMatches::followProfile()
{
    const std::optional<Profile> active = m_profiles.active();
    const bool isSame = m_owner && active && m_owner->isSameAs(*active);
    if (std::exchange(m_isListed, true) && isSame)
        return;
    // Matches from before the data file opened belong to the first profile that is known.
    if (std::exchange(m_owner, active) && !isSame) {
        m_matches.clear();
        Q_EMIT changed();
    }
    if (!active)
        return;
    retry();
    m_store.run(
        this,
        [owner = *active](Database &database) { return KeptMatchRepository(database).list(owner); },
        std::bind_front(&KeptMatches::adopt, this, *active),
        [this](const StorageError &error) {
            m_isListed = false;
            report(tr("Your kept matches could not be read. %1").arg(error.message()));
        });
}

template <class Game>
void KeptMatches::adoptAs(const Profile &owner, const KeptMatch &stored)
{
    const auto read = Game::read(stored);
    if (const auto *refusal = std::get_if<Refusal>(&read))
        setAside(owner, stored.gameKey, translated(refusal->reason));
    else
        m_matches.push_back({stored, std::get<Game>(read)});
}

void KeptMatches::adopt(const Profile &owner, const QList<KeptMatch> &stored)
{
    if (!m_owner || !m_owner->isSameAs(owner))
        return;
    for (const KeptMatch &kept : m_writer.unwrittenOf(owner) + stored) {
        // A game that this build does not know is left for the one that does.
        const GameEntry *game = findGame(kept.gameKey.toStdString());
        if (game == nullptr || find(kept.gameKey) != nullptr || m_writer.hasEnded(kept.uid))
            continue;
        if (game->traits.hasTeams)
            adoptAs<ResumableQuiz>(owner, kept);
        else
            adoptAs<Resumable>(owner, kept);
    }
    Q_EMIT changed();
}

void KeptMatches::setAside(const Profile &owner, const QString &gameKey, const QString &reason)
{
    const auto tell = [this, gameKey, reason](const QString &fate) {
        report(paragraphOf(
            {tr("Your kept match of %1 is damaged.").arg(GameNames::game(gameKey)), reason, fate}));
    };
    m_store.run(
        this,
        [owner, gameKey, reason](Database &database) {
            KeptMatchRepository(database).setAside(owner, gameKey, reason);
            return tr("It has been set aside in the data file.");
        },
        tell, [tell](const StorageError &error) { tell(error.message()); });
}

void KeptMatches::report(const QString &damage)
{
    if (m_damage.contains(damage))
        return;
    m_damage = paragraphOf({m_damage, damage});
    Q_EMIT damageChanged();
}

void KeptMatches::dismissDamage()
{
    m_damage.clear();
    Q_EMIT damageChanged();
}

void KeptMatches::keep(const Kept &match)
{
    std::erase_if(m_matches,
                  [&](const Kept &kept) { return kept.stored.gameKey == match.stored.gameKey; });
    m_matches.insert(m_matches.begin(), match);
    Q_EMIT changed();
    m_writer.keep(m_owner, match.stored);
}

void KeptMatches::discard(const QString &uid)
{
    if (std::ranges::none_of(m_matches, [&](const Kept &kept) { return kept.stored.uid == uid; }))
        return;
    forget(uid);
    m_writer.discard(uid);
}

void KeptMatches::forget(const QString &uid)
{
    std::erase_if(m_matches, [&](const Kept &kept) { return kept.stored.uid == uid; });
    Q_EMIT changed();
    m_writer.noteEnded(uid);
}

QString KeptMatches::problem() const
{
    const QString failure = m_writer.failure();
    return failure.isEmpty() ? failure : tr("The match in progress is not saved. %1").arg(failure);
}

const KeptMatches::Kept *KeptMatches::find(const QString &gameKey) const
{
    const auto found = std::ranges::find_if(
        m_matches, [&](const Kept &kept) { return kept.stored.gameKey == gameKey; });
    return found == m_matches.end() ? nullptr : &*found;
}

void KeptMatches::resume(const QString &gameKey)
{
    const Kept *kept = find(gameKey);
    if (kept == nullptr)
        return;
    // A copy, since playing on replaces it.
    const auto game = kept->game;
    if (const auto *match = std::get_if<Resumable>(&game))
        Q_EMIT resumed(*match);
    else
        Q_EMIT quizResumed(std::get<ResumableQuiz>(game));
}

bool KeptMatches::askBeforeStarting(const MatchPlan &plan)
{
    if (find(toQString(plan.game->key)) == nullptr)
        return false;
    m_waiting = plan;
    Q_EMIT replacementAsked();
    return true;
}

void KeptMatches::replace()
{
    const std::optional<MatchPlan> plan = std::exchange(m_waiting, std::nullopt);
    if (!plan)
        return;
    if (const Kept *kept = find(toQString(plan->game->key)))
        discard(QString(kept->stored.uid));
    Q_EMIT replaced(*plan);
}

QVariantMap KeptMatches::summaries() const
{
    QVariantMap sentences;
    for (const auto &[stored, game] : m_matches) {
        const QString when = Formats::dateAndTime(stored.updatedAt);
        if (const auto *quiz = std::get_if<ResumableQuiz>(&game)) {
            sentences[stored.gameKey] =
                tr("Teams: %1. Last played %2.").arg(Formats::list(quiz->plan.names()), when);
            continue;
        }
        const MatchPlan &plan = std::get<Resumable>(game).plan;
        sentences[stored.gameKey] =
            tr("%1 against %2, last played %3.")
                .arg(toQString(plan.seats[plan.playerOne].name),
                     toQString(plan.seats[opposite(plan.playerOne)].name), when);
    }
    return sentences;
}

QString KeptMatches::latestKey() const
{
    return m_matches.empty() ? QString() : m_matches.front().stored.gameKey;
}

QString KeptMatches::latestName() const
{
    return m_matches.empty() ? QString() : GameNames::game(latestKey());
}

} // namespace gameverse
