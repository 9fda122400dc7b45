#include "features/tournament/NewTournamentModel.h"

#include "catalogue/Catalogue.h"
#include "features/tournament/FixturePlan.h"
#include "match/ComputersMatch.h"
#include "match/PlayerName.h"
#include "services/storage/TournamentRepository.h"
#include "services/text/Formats.h"
#include "services/text/ScriptTranslator.h"
#include "services/text/Translation.h"
#include "shell/session/HouseholdRatings.h"
#include "shell/session/SetupOptions.h"
#include "shell/tournament/TournamentWords.h"

#include <QUuid>

namespace gameverse {

NewTournamentModel::NewTournamentModel(const Context &context)
    : ScreenModel(context, "tournament/NewTournament")
    , m_title(withoutDirectionMarks(Formats::date(context.clock.wall())))
    , m_lineup(context.profiles, TournamentTerms::mostEntrants, "player", this)
{
    m_format.offer(TournamentWords::formatOptions());
    m_clock.offer(optionsFor(boardGameClocks()));
    m_rated.offer(ratedOptions());
    offerGames();
    offerPlayers();
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>())
        connect(choice, &ChoiceModel::chosen, this, &NewTournamentModel::edited);
    connect(&m_lineup, &Lineup::renamed, this, &NewTournamentModel::edited);
    edited();
}

void NewTournamentModel::offerGames()
{
    QList<ChoiceModel::Option> options;
    for (const GameEntry &entry : catalogue()) {
        if (!isTwoSided(entry))
            continue;
        QList<ChoiceModel::Option> variants = variantOptionsOf(entry);
        variants.resize(std::max<qsizetype>(variants.size(), 1));
        for (const ChoiceModel::Option &variant : std::as_const(variants)) {
            const TournamentGame game{toQString(entry.key), variant.key};
            options.append({game.key(), TournamentWords::nameOf(game)});
        }
    }
    const QStringList usual{"four_in_a_row", "draughts/english", "chess", "ultimate_xo/send",
                            "go/9"};
    m_gameCount.offer(numberOptions(1, mostGames));
    for (int number = 0; number < mostGames; ++number)
        m_games.emplace_back(new ChoiceModel(this))->offer(options, {usual.value(number)});
}

// Every profile, and computers to make up four.
void NewTournamentModel::offerPlayers()
{
    const QList<Profile> profiles = m_context.profiles.all();
    m_playerCount.offer(
        numberOptions(TournamentTerms::fewestEntrants, TournamentTerms::mostEntrants),
        {QString::number(
            std::clamp<qsizetype>(profiles.size(), 4, TournamentTerms::mostEntrants))});
    QList<ChoiceModel::Option> computers;
    for (const Level level :
         {Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Master})
        computers << computerOption(level);
    m_lineup.offer([&](int seat) {
        return SeatChoice::Offer{
            computers,
            {SeatChoice::keyOf(profiles.value(seat).key()), toQString(keyOf(Level::Easy))},
            withoutDirectionMarks(tr("Player %1").arg(Formats::number(seat + 1))),
            tr("Computer")};
    });
}

void NewTournamentModel::edited()
{
    const TournamentTerms now = terms();
    m_rounds.offer(numberOptions(TournamentTerms::of(now.format, now.entrants, 0).rounds,
                                 TournamentTerms::of(now.format, now.entrants, INT_MAX).rounds),
                   {m_rounds.names().size() > 1 ? m_rounds.key() : QString()});
    m_problem.clear();
    Q_EMIT changed();
}

TournamentTerms NewTournamentModel::terms() const
{
    return TournamentTerms::of(tournamentFormats.at(static_cast<std::size_t>(m_format.index())),
                               m_playerCount.key().toInt(), m_rounds.key().toInt());
}

QList<TournamentGame> NewTournamentModel::games() const
{
    QList<TournamentGame> games;
    for (const ChoiceModel *game : m_games.first(m_gameCount.index() + 1))
        games << TournamentGame::withKey(game->key());
    return games;
}

bool NewTournamentModel::hasClocks() const
{
    return std::ranges::any_of(games(), [](const TournamentGame &game) {
        const GameEntry &entry = *findGame(game.gameKey.toStdString());
        return entry.isBoardGame() && !entry.clocks.empty();
    });
}

QStringList NewTournamentModel::rules() const
{
    return {paragraphOf({tr("There will be %n round(s).", nullptr, terms().rounds),
                         TournamentWords::rulesOf(terms().format)}),
            tr("Each round is of the next game in the list. Seeds go by the ratings in the first "
               "game, and equal ones by lot. There are no hints and no undo. In a game that has no "
               "Beginner or Master, Easy or Hard plays for it.")};
}

QList<Entrant> NewTournamentModel::seededEntrants() const
{
    QList<Entrant> entrants;
    for (const Seat &seat : m_lineup.players(terms().entrants)) {
        const SeatChoice &choice = *m_lineup.seat(static_cast<int>(entrants.size()));
        entrants.append(
            {toQString(seat.name), seat.profile, choice.isComputer() ? choice.key() : QString()});
    }
    const TournamentGame first = games().first();
    const Pool pool(*findGame(first.gameKey.toStdString()), first.variant.toStdString());
    m_context.seeds.shuffle(entrants);
    std::ranges::stable_sort(entrants, std::greater(), [&](const Entrant &entrant) {
        return entrant.isComputer()
            ? levelIn(pool, entrant.levelKey).rating.value()
            : m_context.ratings.of(entrant.profile, pool).at(m_context.clock.wall()).value;
    });
    return entrants;
}

void NewTournamentModel::start()
{
    if (const auto refusal = checkPlayerName(m_title.trimmed().toStdString()))
        return refuse("title", translated(refusal->reason));
    if (games().size() > terms().rounds)
        return refuse("gameCount",
                      tr("With %n round(s), there is no room for more games than that.", nullptr,
                         terms().rounds));
    if (const std::optional<Lineup::Problem> problem = m_lineup.check(terms().entrants))
        return refuse(problem->control, problem->text);
    if (std::exchange(m_isSaving, true))
        return;

    const StoredTournament tournament{Tournament(terms()),
                                      QUuid::createUuid().toString(QUuid::WithoutBraces),
                                      m_title.trimmed(),
                                      seededEntrants(),
                                      games(),
                                      hasClocks() ? m_clock.key() : QString(),
                                      m_rated.index() == 0,
                                      m_context.seeds.next(),
                                      m_context.clock.wall()};
    m_context.store.run(
        this,
        [tournament](Database &database) {
            TournamentRepository(database).create(tournament);
            return true;
        },
        [this, tournament](bool) { Q_EMIT created(tournament); },
        [this](const StorageError &error) {
            m_isSaving = false;
            refuse("start", error.message());
        });
}

void NewTournamentModel::refuse(const QString &control, const QString &problem)
{
    m_problem = problem;
    Q_EMIT changed();
    Q_EMIT refused(control);
    complain(problem);
}

} // namespace gameverse
