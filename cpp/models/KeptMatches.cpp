#include "KeptMatches.h"

#include "Formats.h"
#include "GameNames.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"

namespace gameverse {

KeptMatches::KeptMatches(Store &store, ProfilesModel &profiles, const MatchRecorder &recorder,
                         QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_profiles(profiles)
    , m_recorder(recorder)
{
    connect(&profiles, &ProfilesModel::changed, this, &KeptMatches::followProfile);
    connect(&m_writer, &KeptWriter::failureChanged, this, &KeptMatches::problemChanged);
    connect(&m_writer, &KeptWriter::displaced, this, &KeptMatches::noteDisplaced);
    connect(&m_writer, &KeptWriter::overtaken, this, [this](const QString &uid) {
        if (uid == m_recorder.progress().uid && std::exchange(m_overtakenUid, uid) != uid)
            Q_EMIT overtaken(tr("This match has gone on in another copy of the program. If you "
                                "play on here, both are kept."));
    });
}

void KeptMatches::followProfile()
{
    const std::optional<Profile> active = m_profiles.active();
    if (m_owner && active && m_owner->isSameAs(*active))
        return;
    // Matches from before the data file opened belong to the first profile that is known.
    if (std::exchange(m_owner, active)) {
        m_matches.clear();
        Q_EMIT changed();
    }
    m_isListed = false;
    if (active)
        retry();
    reload();
}

void KeptMatches::reload()
{
    if (!m_owner)
        return;
    m_store.run(
        this,
        [owner = *m_owner](Database &database) {
            return KeptMatchRepository(database).list(owner);
        },
        std::bind_front(&KeptMatches::adopt, this, *m_owner),
        [this](const StorageError &error) {
            if (!m_isListed)
                report(tr("Your kept matches could not be read. %1").arg(error.message()));
        });
}

template <class Game>
void KeptMatches::adoptAs(const Profile &owner, const KeptMatch &stored)
{
    const auto read = Game::read(stored);
    if (const auto *refusal = std::get_if<Refusal>(&read))
        setAside(owner, stored, translated(refusal->reason));
    else
        m_matches.push_back({stored, std::get<Game>(read), !m_writer.hasUnwritten(stored.uid)});
}

void KeptMatches::adopt(const Profile &owner, const QList<KeptMatch> &stored)
{
    if (!m_owner || !m_owner->isSameAs(owner))
        return;
    m_isListed = true;
    QList<KeptMatch> current = stored;
    current.removeIf([this](const KeptMatch &kept) {
        return m_writer.hasUnwritten(kept.uid) || m_recorder.isUnsaved(kept.uid);
    });
    const std::vector<Kept> known = std::exchange(m_matches, {});
    for (const KeptMatch &kept : m_writer.unwrittenOf(owner) + current) {
        // A game that this build does not know is left for the one that does.
        const GameEntry *game = findGame(kept.gameKey.toStdString());
        if (game == nullptr)
            continue;
        if (find(kept.gameKey) != nullptr)
            tellOfTwoLines(kept.gameKey);
        if (const auto same = std::ranges::find(known, kept, &Kept::stored); same != known.end())
            m_matches.push_back({kept, same->game, !m_writer.hasUnwritten(kept.uid)});
        else if (game->traits.hasTeams)
            adoptAs<ResumableQuiz>(owner, kept);
        else if (game->category == Category::Words)
            adoptAs<ResumableSubwords>(owner, kept);
        else
            adoptAs<Resumable>(owner, kept);
    }
    Q_EMIT changed();
}

void KeptMatches::noteDisplaced(const QString &gameKey, const QString &uid, const QString &otherUid)
{
    const bool isKnown = otherUid != uid
        && (m_recorder.isUnsaved(otherUid) || std::ranges::any_of(m_matches, [&](const Kept &kept) {
                             return kept.stored.uid == otherUid;
                         }));
    if (!isKnown)
        tellOfTwoLines(gameKey);
}

void KeptMatches::tellOfTwoLines(const QString &gameKey)
{
    if (m_gamesWithTwoLines.contains(gameKey))
        return;
    m_gamesWithTwoLines.insert(gameKey);
    report(tr("Another copy of the program has played %1 too. Both matches are kept, and once one "
              "is over you can continue the other.")
               .arg(GameNames::game(gameKey)));
}

void KeptMatches::setAside(const Profile &owner, const KeptMatch &match, const QString &reason)
{
    const auto tell = [this, gameKey = match.gameKey, reason](const QString &fate) {
        report(paragraphOf(
            {tr("Your kept match of %1 is damaged.").arg(GameNames::game(gameKey)), reason, fate}));
    };
    m_store.run(
        this,
        [owner, match, reason](Database &database) {
            KeptMatchRepository(database).setAside(owner, match, reason);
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
    std::erase_if(m_matches, [&](const Kept &kept) { return kept.stored.uid == match.stored.uid; });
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
    if (kept->isFromFile)
        m_writer.takeUp(kept->stored);
    m_overtakenUid.clear();
    // A copy, since playing on replaces it.
    const auto game = kept->game;
    if (const auto *match = std::get_if<Resumable>(&game))
        Q_EMIT resumed(*match);
    else if (const auto *quiz = std::get_if<ResumableQuiz>(&game))
        Q_EMIT quizResumed(*quiz);
    else
        Q_EMIT subwordsResumed(std::get<ResumableSubwords>(game));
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
    if (const Kept *kept = find(toQString(plan->game->key))) {
        if (kept->isFromFile)
            m_writer.takeUp(kept->stored);
        discard(QString(kept->stored.uid));
    }
    Q_EMIT replaced(*plan);
}

QVariantMap KeptMatches::summaries() const
{
    QVariantMap sentences;
    for (const auto &[stored, game, isFromFile] : m_matches) {
        if (sentences.contains(stored.gameKey))
            continue;
        const QString when = Formats::dateAndTime(stored.updatedAt);
        if (const auto *quiz = std::get_if<ResumableQuiz>(&game)) {
            sentences[stored.gameKey] =
                tr("Teams: %1. Last played %2.").arg(Formats::list(quiz->plan.names()), when);
            continue;
        }
        const auto *board = std::get_if<Resumable>(&game);
        const MatchPlan &plan =
            board != nullptr ? board->plan : std::get<ResumableSubwords>(game).plan;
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
