#include "features/tournament/TournamentModel.h"

#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "services/storage/RecordJson.h"
#include "services/storage/TournamentCsv.h"
#include "services/storage/TournamentRepository.h"
#include "services/text/Translation.h"
#include "shell/data/Preferences.h"
#include "shell/files/PastMatch.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/Launcher.h"

namespace gameverse {
namespace {

constexpr QLatin1String watchingPreference("tournament.computers");

} // namespace

TournamentModel::TournamentModel(const Context &context, StoredTournament tournament)
    : ScreenModel(context, "tournament/Tournament")
    , m_tournament(std::move(tournament))
{
    QList<ChoiceModel::Option> views{{"standings", tr("Standings")}, {"games", tr("Games")}};
    if (m_tournament.state.terms().format == TournamentFormat::Knockout)
        views.prepend({"bracket", tr("Bracket")});
    m_view.offer(views);
    m_watching.offer({{"alone", tr("Play themselves")}, {"watched", tr("Wait to be watched")}},
                     {context.preferences.value(watchingPreference)});
    m_exporter.hold(m_tournament.name + ".csv",
                    [uid = m_tournament.uid](Database &database, const QString &path) {
                        exportTournament(database, uid, path);
                        return tr("The tournament is written to %1.");
                    });

    connect(&m_view, &ChoiceModel::chosen, this, &TournamentModel::refresh);
    connect(&m_watching, &ChoiceModel::chosen, this, [this] {
        m_context.preferences.set(watchingPreference, m_watching.key());
        load();
    });
    connect(&m_unwatched, &UnwatchedGames::saved, this, &TournamentModel::load);
    connect(&m_unwatched, &UnwatchedGames::failed, this, &TournamentModel::fail);
    connect(&context.recorder, &MatchRecorder::saved, this, &TournamentModel::load);
    connect(&context.recorder, &MatchRecorder::notSaved, this, &TournamentModel::changed);
    refresh();
}

void TournamentModel::reveal()
{
    m_opened.reset();
    m_statusSaid.clear();
    load();
}

void TournamentModel::close()
{
    m_isClosed = true;
    m_unwatched.stop();
}

bool TournamentModel::isShowing() const
{
    return !m_isClosed && &m_context.navigator.top() == this;
}

void TournamentModel::load()
{
    m_context.store.run(
        this,
        [uid = m_tournament.uid](Database &database) {
            return TournamentRepository(database).get(uid);
        },
        std::bind_front(&TournamentModel::show, this),
        [this](const StorageError &error) { fail(error.message()); });
}

void TournamentModel::show(const StoredTournament &tournament)
{
    if (m_isClosed)
        return;
    m_tournament = tournament;
    m_problem.clear();
    refresh();

    QList<int> unwatched;
    for (const int number : m_tournament.state.pending()) {
        if (m_watching.index() == 0 && isBetweenComputers(number) && number != m_opened
            && problem().isEmpty())
            unwatched << number;
    }
    m_unwatched.playOneOf(m_tournament, unwatched);

    if (!isShowing() || std::exchange(m_statusSaid, status()) == status())
        return;
    if (isOver())
        m_context.mixer.play(Cue::Win);
    m_context.announcer.say(status());
}

void TournamentModel::refresh()
{
    const TournamentTables tables(m_tournament);
    m_table.show(m_view.key() == "games" ? tables.games() : tables.standings());
    m_bracket.set(tables.bracket());
    Q_EMIT changed();
}

void TournamentModel::fail(const QString &problem)
{
    m_problem = problem;
    if (isShowing()) {
        m_opened.reset();
        complain(problem);
    }
    Q_EMIT changed();
}

void TournamentModel::retry()
{
    m_context.recorder.retry();
    load();
}

QString TournamentModel::problem() const
{
    // Until a result is saved, the file would have its game played again.
    return m_context.recorder.hasFailed() ? m_context.recorder.status() : m_problem;
}

QString TournamentModel::formatName() const
{
    return TournamentWords::nameOf(m_tournament.state.terms().format);
}

QString TournamentModel::rules() const
{
    return TournamentWords::rulesOf(m_tournament.state.terms().format);
}

QStringList TournamentModel::roundNames() const
{
    QStringList names;
    for (int round = 0; round < m_tournament.state.terms().rounds; ++round)
        names << TournamentWords(m_tournament).round(round);
    return names;
}

bool TournamentModel::hasComputerGames() const
{
    return std::ranges::count_if(m_tournament.entrants, &Entrant::isComputer) > 1;
}

bool TournamentModel::isBetweenComputers(int number) const
{
    const Pairing &game = m_tournament.state.pairing(number);
    return m_tournament.entrants[game.first].isComputer()
        && m_tournament.entrants[game.second.value()].isComputer();
}

std::optional<int> TournamentModel::nextGame() const
{
    const std::vector<int> pending = m_tournament.state.pending();
    if (pending.empty())
        return std::nullopt;
    return std::ranges::min(pending, {}, [this](int number) { return isBetweenComputers(number); });
}

QString TournamentModel::status() const
{
    const std::optional<int> next = nextGame();
    const bool playsItself = next && isBetweenComputers(*next) && m_watching.index() == 0;
    return TournamentWords(m_tournament).status(playsItself ? std::nullopt : next);
}

QString TournamentModel::nextText() const
{
    const std::optional<int> next = nextGame();
    if (!next)
        return tr("Done");
    return isBetweenComputers(*next) ? tr("Watch") : tr("Play");
}

int TournamentModel::currentRow() const
{
    return m_view.key() == "games" ? nextGame().value_or(0) : 0;
}

void TournamentModel::playNext()
{
    if (const std::optional<int> next = nextGame())
        openGame(*next);
    else
        goBack();
}

void TournamentModel::openGame(int number)
{
    if (m_opened || number < 0 || number >= std::ssize(m_tournament.state.pairings()))
        return;
    const Pairing &pairing = m_tournament.state.pairing(number);
    if (!pairing.isPending() && !pairing.wasPlayed()) {
        complain(tr("That game was not played."));
        return;
    }
    const std::optional<FixturePlan> game = FixturePlan::of(m_tournament, number);
    if (!game)
        fail(tr("This version does not have that game."));
    else if (pairing.wasPlayed())
        replay(*game);
    else if (pairing.round != m_tournament.state.round())
        complain(tr("That game waits until this round is over."));
    else if (!problem().isEmpty())
        complain(problem());
    else
        start(*game);
}

void TournamentModel::start(const FixturePlan &game)
{
    m_opened = game.fixture.number;
    if (isBetweenComputers(game.fixture.number))
        m_unwatched.stop();
    m_context.store.run(
        this,
        [fixture = game.fixture](Database &database) {
            return std::pair(TournamentRepository(database).get(fixture.tournamentUid),
                             KeptMatchRepository(database).latestIn(fixture.context()));
        },
        [this, game](const std::pair<StoredTournament, std::optional<KeptMatch>> &found) {
            // Its result may have come in since the screen was drawn.
            if (isShowing() && problem().isEmpty()
                && std::ranges::count(found.first.state.pending(), game.fixture.number) > 0)
                m_context.launcher.startFixture(
                    *this, game.plan, game.fixture, game.seed,
                    m_context.kept.takeUpIn(game.fixture.context(), found.second));
            else
                m_opened.reset();
            show(found.first);
        },
        [this](const StorageError &error) { fail(error.message()); });
}

void TournamentModel::replay(const FixturePlan &game)
{
    if (!m_context.launcher.factoryOf(*game.plan.game).replays()) {
        complain(tr("Only board games can be replayed."));
        return;
    }
    m_context.store.run(
        this,
        [fixture = game.fixture](Database &database) {
            return TournamentRepository(database).recordOf(fixture);
        },
        [this, seats = game.plan.seats](const QString &record) {
            const auto recorded = matchFromJson(record);
            if (const auto *refusal = std::get_if<Refusal>(&recorded))
                complain(translated(refusal->reason));
            else if (isShowing())
                m_context.routes.openReplay({std::get<Match>(recorded), seats});
        },
        [this](const StorageError &error) { fail(error.message()); });
}

void TournamentModel::askToWithdraw()
{
    QList<ChoiceModel::Option> entrants;
    for (int number = 0; number < m_tournament.entrants.size(); ++number) {
        if (m_tournament.state.isIn(number))
            entrants.append(
                {QString::number(number), TournamentWords(m_tournament).entrant(number)});
    }
    m_leaver.offer(entrants);
    if (!entrants.isEmpty())
        openDialog("withdraw");
}

void TournamentModel::withdraw()
{
    if (!problem().isEmpty()) {
        complain(problem());
        return;
    }
    m_context.store.run(
        this,
        [uid = m_tournament.uid, entrant = m_leaver.key().toInt(),
         now = m_context.clock.wall()](Database &database) {
            TournamentRepository tournaments(database);
            tournaments.withdraw(uid, entrant, now);
            return tournaments.get(uid);
        },
        [this, name = m_leaver.name()](const StoredTournament &tournament) {
            m_context.announcer.say(tr("%1 has withdrawn.").arg(name));
            show(tournament);
        },
        [this](const StorageError &error) { fail(error.message()); });
}

} // namespace gameverse
