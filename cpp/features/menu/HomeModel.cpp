#include "features/menu/HomeModel.h"

#include "catalogue/Catalogue.h"
#include "services/storage/PuzzleRepository.h"
#include "services/storage/TournamentRepository.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/GameNames.h"
#include "shell/models/RatingWords.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/DailyPuzzle.h"
#include "shell/session/HouseholdRatings.h"
#include "shell/session/Launcher.h"
#include "shell/session/OwnGames.h"
#include "shell/tournament/TournamentWords.h"

namespace gameverse {
namespace {

constexpr qsizetype mostInARow = 4;

std::optional<StoredTournament> latestUnfinished(Database &database)
{
    for (const ListedTournament &listed : TournamentRepository(database).list()) {
        if (listed.stored && !listed.stored->state.isOver())
            return listed.stored;
    }
    return std::nullopt;
}

bool hasSolved(Database &database, const Profile &owner, const GameEntry &game, std::int64_t day)
{
    const StudyRecord record = PuzzleRepository(database, owner, toQString(game.key)).record();
    if (record.attempts.empty())
        return false;
    PuzzleProgress progress(puzzlesOf(game));
    for (const PuzzleAttempt &attempt : record.attempts)
        progress.add(attempt);
    return progress.hasSolved(progress.ofDay(day));
}

} // namespace

HomeModel::HomeModel(const Context &context, QObject *parent) : QObject(parent), m_context(context)
{
    connect(&context.profiles, &Profiles::changed, this, &HomeModel::load);
    connect(&context.ownGames, &OwnGames::recentChanged, this, &HomeModel::refresh);
    connect(&context.ratings, &HouseholdRatings::changed, this, &HomeModel::refresh);
}

bool HomeModel::isShowing() const
{
    return &m_context.navigator.top() == parent();
}

void HomeModel::load()
{
    m_request = std::make_unique<QObject>();
    refresh();
    const std::optional<Profile> owner = m_context.profiles.active();
    if (!owner || !isShowing())
        return;
    m_context.store.run(
        m_request.get(),
        [owner = *owner, game = &studiedGame(m_context),
         day = today(m_context)](Database &database) {
            return Stored{latestUnfinished(database), hasSolved(database, owner, *game, day)};
        },
        [this](const Stored &stored) {
            m_stored = stored;
            refresh();
        },
        [](const StorageError &) { /* The data file's own model tells of that. */ });
}

void HomeModel::refresh()
{
    if (!isShowing())
        return;
    const QStringList recent = m_context.ownGames.recent();
    m_isNewcomer = recent.isEmpty();
    m_steps.set(stepRows());
    m_games.set(gameRows(recent));
    m_ratings.set(ratingRows(recent));
    Q_EMIT changed();
}

bool HomeModel::offersNaming() const
{
    return m_context.profiles.all().size() == 1
        && ProfileRepository::isFirstName(m_context.profiles.activeName());
}

QList<HomeRow> HomeModel::stepRows() const
{
    QList<HomeRow> rows;
    if (const QString key = m_context.kept.latestKey(); !key.isEmpty())
        rows.append({"match", key, tr("Continue"), GameNames::game(key),
                     m_context.kept.summaries().value(key).toString()});
    if (const std::optional<StoredTournament> &tournament = m_stored.tournament)
        rows.append({"tournament",
                     {},
                     tr("Tournament"),
                     tournament->name,
                     TournamentWords(*tournament).progress()});
    rows.append({"puzzle",
                 {},
                 tr("Today's puzzle"),
                 translated(studiedGame(m_context).name),
                 m_stored.isPuzzleSolved ? tr("Solved. There is another tomorrow.")
                                         : tr("Find the best move.")});
    if (offersNaming())
        rows.insert(m_isNewcomer ? 0 : rows.size(),
                    {"name",
                     {},
                     tr("Welcome"),
                     tr("Tell us your name"),
                     tr("Until then you are %1.").arg(m_context.profiles.activeName())});
    return rows;
}

QList<HomeRow> HomeModel::gameRows(const QStringList &recent) const
{
    QStringList others = GameNames::keysFor({});
    std::ranges::stable_partition(
        others, [this](const QString &key) { return m_context.ownGames.isFavourite(key); });
    QStringList keys = recent + others;
    keys.removeDuplicates();
    keys.removeOne(m_context.kept.latestKey()); // It is among the steps.
    QList<HomeRow> rows;
    for (const QString &key : keys.first(mostInARow))
        rows.append(
            {key, key, m_context.kept.has(key) ? tr("Continue") : QString(), GameNames::game(key)});
    return rows;
}

QList<HomeRow> HomeModel::ratingRows(const QStringList &recent) const
{
    const std::optional<Profile> owner = m_context.profiles.active();
    std::vector<RatingHistory> all = m_context.ratings.allOf(owner.value_or(Profile()).key());
    std::ranges::stable_sort(all, {}, [&](const RatingHistory &history) {
        return recent.indexOf(toQString(history.pool().game().key));
    });
    QList<HomeRow> rows;
    for (const RatingHistory &history : all) {
        const QString key = toQString(history.pool().game().key);
        const QString variant = GameNames::variant(key, toQString(history.pool().variant()));
        const Rating rating = history.at(m_context.clock.wall());
        rows.append({key,
                     {},
                     Formats::list({GameNames::game(key), variant}),
                     RatingWords::figure(rating.value),
                     tr("%n rated match(es)", nullptr, history.matches())});
    }
    return rows.mid(0, mostInARow);
}

void HomeModel::takeStep(const QString &key)
{
    if (key == "name")
        Q_EMIT namingWanted();
    else if (key == "match")
        m_context.launcher.resume(m_context.kept.latestKey());
    else if (key == "puzzle")
        m_context.routes.openDailyPuzzle();
    else if (const std::optional<StoredTournament> tournament = m_stored.tournament)
        m_context.routes.openTournament(*tournament);
}

} // namespace gameverse
