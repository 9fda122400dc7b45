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
    QList<KeptMatch> all = stored;
    for (const Change &change : std::as_const(m_unwritten)) {
        if (change.match && change.owner && change.owner->isSameAs(owner))
            all.prepend(*change.match);
    }
    for (const KeptMatch &kept : all) {
        // A game that this build does not know is left for the one that does.
        const GameEntry *game = findGame(kept.gameKey.toStdString());
        if (game == nullptr || find(kept.gameKey) != nullptr || m_ended.contains(kept.uid))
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
    write(match.stored.uid, {m_owner, match.stored});
}

void KeptMatches::discard(const QString &uid)
{
    if (std::ranges::none_of(m_matches, [&](const Kept &kept) { return kept.stored.uid == uid; }))
        return;
    forget(uid);
    write(uid, {});
}

void KeptMatches::forget(const QString &uid)
{
    m_ended.insert(uid);
    std::erase_if(m_matches, [&](const Kept &kept) { return kept.stored.uid == uid; });
    Q_EMIT changed();
    settle(uid, m_unwritten.value(uid));
}

void KeptMatches::retry()
{
    const QHash<QString, Change> outstanding = m_unwritten;
    for (const auto &[uid, change] : outstanding.asKeyValueRange())
        write(uid, change);
}

void KeptMatches::write(const QString &uid, const Change &change)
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
                report(tr("Another kept match of %1 has been set aside in the data file, to make "
                          "room for this one.")
                           .arg(GameNames::game(change.match->gameKey)));
        },
        [this, uid, change](const StorageError &error) {
            if (error.kind() == StorageError::Kind::ProfileGone) {
                settle(uid, change);
            } else if (m_unwritten.contains(uid) && m_problem.isEmpty()) {
                m_problem = tr("The match in progress is not saved. %1").arg(error.message());
                Q_EMIT problemChanged();
            }
        });
}

void KeptMatches::settle(const QString &uid, const Change &change)
{
    if (m_unwritten.value(uid).match == change.match)
        m_unwritten.remove(uid);
    if (m_unwritten.isEmpty() && !std::exchange(m_problem, {}).isEmpty())
        Q_EMIT problemChanged();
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
