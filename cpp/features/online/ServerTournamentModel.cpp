#include "features/online/ServerTournamentModel.h"

#include "features/online/OnlineWords.h"
#include "services/text/Formats.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

using namespace protocol;
using Stage = TournamentListing::Stage;

ServerTournamentModel::ServerTournamentModel(const Context &context, OnlinePlay &network,
                                             QString id)
    : OnlineScreen(context, QLatin1String("ServerTournament"), network)
    , m_id(std::move(id))
{
    connect(&client().lobby(), &RemoteLobby::changed, this, &ServerTournamentModel::follow);
    connect(&m_view, &ChoiceModel::chosen, this, &ServerTournamentModel::refresh);
    connect(&m_ticking, &QTimer::timeout, this, &ServerTournamentModel::changed);
    connect(this, &ScreenModel::closed, this, [this] { client().lobby().disconnect(this); });
}

QStringList ServerTournamentModel::rulesOf(TournamentFormat format)
{
    return {
        TournamentWords::rulesOf(format),
        tr("It starts at its time, or as soon as it is full, and needs three players. Every game "
           "is rated. "
           "You have two minutes to come to each of your games, and as long for your first move. "
           "Whoever does not come forfeits, and is withdrawn.")};
}

StoredTournament ServerTournamentModel::asStored(const TournamentNews &news)
{
    const bool isKnown = std::holds_alternative<Match>(news.setup.newMatch(0));
    const TournamentGame game =
        TournamentGame::withKey(isKnown ? OnlineWords::keyOf(news.setup) : "?");
    StoredTournament stored{.state = news.state.value(), .games = {game}};
    NameList names;
    for (const Person &entrant : news.entrants)
        names.add(entrant);
    for (const Person &entrant : news.entrants)
        stored.entrants.append({names.nameOf(entrant)});
    return stored;
}

void ServerTournamentModel::open()
{
    client().lobby().follow(m_id);
    m_ticking.start(std::chrono::seconds(1));
    follow();
}

void ServerTournamentModel::follow()
{
    const TournamentNews *news = client().lobby().tournament(m_id);
    if (news == nullptr)
        return;
    const bool hadBegun = m_news && m_news->state;
    const bool isFirst = !std::exchange(m_news, *news);
    if (isFirst || hadBegun != news->state.has_value()) {
        QList<ChoiceModel::Option> views{{"standings", tr("Standings")}, {"games", tr("Games")}};
        if (news->format == TournamentFormat::Knockout)
            views.prepend({"bracket", tr("Bracket")});
        m_view.offer(news->state ? views : QList<ChoiceModel::Option>{{"entrants", tr("Players")}});
    }
    refresh();
    // A game that is due is called out on every screen.
    if (const QString now = standing(); std::exchange(m_standingSaid, now) != now
        && &m_context.navigator.top() == this && (isFirst || !news->dueBy))
        m_context.announcer.sayOnce(status());
}

void ServerTournamentModel::refresh()
{
    if (!m_news->state) {
        TableContents table{{{tr("Player"), 260}, {tr("Tag"), 120}}};
        for (const Person &entrant : std::as_const(m_news->entrants))
            table.rows.append(
                {{toQString(entrant.name), entrant.tag}, OnlineWords::withTag(entrant)});
        m_table.show(table);
    } else {
        const StoredTournament stored = asStored(*m_news);
        const TournamentTables tables(stored);
        const TournamentWords words(stored);
        m_roundNames.clear();
        for (int round = 0; round < stored.state.terms().rounds; ++round)
            m_roundNames << words.round(round);
        m_podium = words.podium();
        m_table.show(m_view.key() == "games" ? tables.games() : tables.standings());
        m_bracket.set(tables.bracket());
    }
    Q_EMIT changed();
}

QString ServerTournamentModel::terms() const
{
    if (!m_news)
        return {};
    return Formats::list({OnlineWords::game(m_news->setup), OnlineWords::clock(m_news->setup),
                          TournamentWords::nameOf(m_news->format)});
}

QString ServerTournamentModel::standing() const
{
    if (!m_news)
        return tr("Waiting for the server…");
    if (m_news->stage == Stage::Cancelled)
        return tr("The tournament is cancelled, as too few have entered.");
    if (!m_news->state)
        return paragraphOf(
            {tr("Places taken: %1 of %2.")
                 .arg(Formats::number(m_news->entered), Formats::number(m_news->places)),
             isEntered() ? tr("You have entered.") : QString()});
    const StoredTournament stored = asStored(*m_news);
    const TournamentWords words(stored);
    if (stored.state.isOver())
        return words.status(std::nullopt);
    const std::optional<int> game = m_news->ownGame();
    if (game && m_news->dueBy)
        return words.status(game);
    QString round = tr("%1.").arg(words.round(stored.state.round()));
    if (!m_news->you || game)
        return round;
    return paragraphOf({round,
                        isEntered() ? tr("You will be called for your next game.")
                                    : tr("You are out of the tournament.")});
}

QString ServerTournamentModel::deadline() const
{
    const RemoteLobby &lobby = client().lobby();
    if (m_news && m_news->stage == Stage::Open)
        return tr("%1.").arg(OnlineWords::stageOf(*m_news, lobby.timeUntil(m_news->startsAt)));
    if (m_news && m_news->dueBy)
        return tr("You have %Ln second(s) to come.", nullptr,
                  OnlineWords::secondsIn(lobby.timeUntil(*m_news->dueBy)));
    return {};
}

bool ServerTournamentModel::mayEnter() const
{
    return m_news && m_news->stage == Stage::Open && !isEntered();
}

QString ServerTournamentModel::nextText() const
{
    if (isEntered())
        return tr("Play");
    return mayEnter() ? tr("Enter") : tr("Back to Lobby");
}

void ServerTournamentModel::goOn()
{
    if (!canGoOn())
        return;
    if (isEntered())
        network()->attend();
    else if (!mayEnter())
        goBack();
    else if (network()->requireConnection())
        client().lobby().enterTournament(m_id);
}

void ServerTournamentModel::askToWithdraw()
{
    if (isEntered())
        m_news->state ? openDialog("withdraw") : withdraw();
}

void ServerTournamentModel::withdraw()
{
    if (network()->requireConnection())
        client().lobby().withdraw(m_id);
}

} // namespace gameverse
