#include "features/online/LobbyModel.h"

#include "features/online/LobbyTables.h"
#include "features/online/NewServerTournamentModel.h"
#include "features/online/OnlineWords.h"
#include "features/online/SeekModel.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {
namespace {

using namespace protocol;

enum View : std::uint8_t { Games, People, Tournaments, Leaders };

constexpr QLatin1String leadersKey("network.leaders");

bool isWaiting(const Listing &game)
{
    return game.state == OnlineMatch::State::Waiting;
}

} // namespace

LobbyModel::LobbyModel(const Context &context, OnlinePlay &network)
    : OnlineScreen(context, QLatin1String("Lobby"), network)
{
    m_view.offer({{"games", tr("Games")}});
    m_leadersGame.offer(OnlineWords::gameOptions(),
                        {context.preferences.value(leadersKey), SeekModel::lastGame(context)});
    connect(&client(), &Client::statusChanged, this, &LobbyModel::subscribe);
    connect(&client(), &Client::listed, this, &LobbyModel::takeGames);
    connect(&client().lobby(), &RemoteLobby::changed, this, &LobbyModel::takePeople);
    connect(&m_leadersGame, &ChoiceModel::chosen, this,
            [this] { m_context.preferences.set(leadersKey, m_leadersGame.key()); });
    for (const ChoiceModel *choice : {&m_view, &m_leadersGame}) {
        connect(choice, &ChoiceModel::chosen, this, [this] {
            askForLeaders();
            refresh();
            Q_EMIT currentMoved(0);
        });
    }
    connect(&m_minutes, &QTimer::timeout, this, &LobbyModel::refresh);
    m_minutes.start(std::chrono::seconds(15));
    connect(this, &ScreenModel::closed, this, [this] {
        client().disconnect(this);
        client().lobby().disconnect(this);
    });
}

void LobbyModel::subscribe()
{
    m_games.reset();
    m_others.reset();
    if (network()->isOnline()) {
        client().browse();
        client().lobby().enter();
        QList<ChoiceModel::Option> views{{"games", tr("Games")}};
        if (client().lobby().isOffered())
            views += {{"players", tr("Players")},
                      {"tournaments", tr("Tournaments")},
                      {"leaders", tr("Leaders")}};
        m_view.offer(views, {m_view.key()});
        askForLeaders();
    }
    takePeople();
}

void LobbyModel::askForLeaders()
{
    if (m_view.index() == Leaders && network()->isOnline())
        client().lobby().askForLeaders(OnlineWords::setupWith(m_leadersGame.key(), {}));
}

void LobbyModel::takeGames(const QList<Listing> &games, int total)
{
    QList<Listing> fresh = games;
    fresh.removeIf([this](const Listing &game) {
        return !m_games || !isWaiting(game)
            || std::ranges::count(*m_games, game.id, &Listing::id) > 0;
    });
    m_games = games;
    m_totalGames = total;
    refresh();
    if (fresh.size() == 1)
        announce(tr("%1 offers %2.")
                     .arg(toQString(OnlineWords::creatorOf(fresh[0]).name),
                          OnlineWords::game(fresh[0].setup)));
    else if (!fresh.isEmpty())
        announce(tr("%n new game(s) can be joined.", nullptr, static_cast<int>(fresh.size())));
}

void LobbyModel::takePeople()
{
    // In a crowd, news of each arrival would drown everything else.
    constexpr qsizetype crowd = 10;
    const RemoteLobby &lobby = client().lobby();
    QList<Visit> others = lobby.people();
    const bool isListed = !others.isEmpty() && network()->isOnline();
    others.removeIf([&](const Visit &visit) { return visit.tag == lobby.tag(); });
    const auto earlier = std::exchange(m_others, isListed ? std::optional(others) : std::nullopt);
    refresh();
    if (!earlier || !isListed || others.size() > crowd)
        return;
    for (const Visit &visit : std::as_const(others)) {
        const auto before = std::ranges::find(*earlier, visit.tag, &Visit::tag);
        if (!visit.wishes.empty() && (before == earlier->end() || before->wishes.empty()))
            announce(
                tr("%1 seeks a game of %2.")
                    .arg(toQString(visit.name), OnlineWords::game(visit.wishes.front().setup)));
        else if (before == earlier->end())
            announce(tr("%1 has come in.").arg(toQString(visit.name)));
    }
}

void LobbyModel::announce(const QString &news)
{
    if (&m_context.navigator.top() == this)
        m_context.announcer.sayOnce(news);
}

void LobbyModel::refresh()
{
    const QString currentId = m_rowIds.value(m_current);
    m_rowIds = rowIds();
    TableContents shown = contents();
    if (!network()->isOnline())
        shown = {shown.columns, {}, tr("Not connected.")};
    m_table.show(shown);
    Q_EMIT changed();
    if (const qsizetype row = m_rowIds.indexOf(currentId); row >= 0)
        Q_EMIT currentMoved(static_cast<int>(row));
}

TableContents LobbyModel::contents() const
{
    const RemoteLobby &lobby = client().lobby();
    const auto withEmpty = [](TableContents table, const QString &text) {
        table.whenEmpty = text;
        return table;
    };
    if (m_view.index() == People)
        return withEmpty(LobbyTables::people(m_others.value_or(QList<Visit>())),
                         tr("Nobody else is here."));
    if (m_view.index() == Tournaments)
        return withEmpty(LobbyTables::tournaments(lobby),
                         tr("There is no tournament. Set one up, and others can enter it."));
    if (m_view.index() == Leaders) {
        const bool hasCome =
            lobby.leaders() && OnlineWords::keyOf(lobby.leaders()->setup) == m_leadersGame.key();
        return withEmpty(
            LobbyTables::leaders(hasCome ? lobby.leaders()->rows : QList<Leader>(), lobby.tag()),
            hasCome ? tr("Nobody has played a rated game of this here.") : QString());
    }
    return withEmpty(LobbyTables::games(m_games.value_or(QList<Listing>())),
                     network()->mayCreate()
                         ? tr("No games are open. Create one, and others can join it.")
                         : tr("No games are open. The host's next public game will appear here."));
}

QStringList LobbyModel::rowIds() const
{
    QStringList ids;
    if (m_view.index() == Games && m_games)
        std::ranges::transform(*m_games, std::back_inserter(ids), &Listing::id);
    else if (m_view.index() == People && m_others)
        std::ranges::transform(*m_others, std::back_inserter(ids), &Visit::tag);
    else if (m_view.index() == Tournaments)
        std::ranges::transform(client().lobby().tournaments(), std::back_inserter(ids),
                               &TournamentListing::id);
    return ids;
}

QString LobbyModel::identity() const
{
    const QString &tag = client().lobby().tag();
    return isAtServer() && !tag.isEmpty()
        ? OnlineWords::withTag({network()->player().name.toStdString(), tag})
        : QString();
}

QString LobbyModel::summary() const
{
    if (!m_games)
        return {};
    const auto listed = static_cast<int>(m_games->size());
    const auto waiting = static_cast<int>(std::ranges::count_if(*m_games, isWaiting));
    return paragraphOf({tr("%n game(s) to join.", nullptr, waiting),
                        tr("%n game(s) to watch.", nullptr, listed - waiting),
                        m_totalGames > listed
                            ? tr("%n more game(s) not shown.", nullptr, m_totalGames - listed)
                            : QString(),
                        m_others ? tr("%Ln other player(s) here.", nullptr,
                                      std::max(0, client().lobby().peopleTotal() - 1))
                                 : QString()});
}

void LobbyModel::choose(int row)
{
    if (row < 0 || row >= m_rowIds.size())
        return;
    if (m_view.index() == Games)
        enter(Listing(m_games->at(row)));
    else if (m_view.index() == People)
        network()->setUpChallenge(Visit(m_others->at(row)));
    else
        network()->openTournament(m_rowIds[row]);
}

void LobbyModel::enter(const Listing &game)
{
    const std::variant<Match, Refusal> known = game.setup.newMatch(0);
    if (const auto *refusal = std::get_if<Refusal>(&known))
        network()->complain(
            tr("This version cannot play that game. %1").arg(translated(refusal->reason)));
    else
        network()->enter(game.id, !isWaiting(game));
}

QString LobbyModel::enterId(const QString &text, bool watches)
{
    const auto id = Invitation::readGameId(text);
    if (const auto *refusal = std::get_if<Refusal>(&id))
        return translated(refusal->reason);
    network()->enter(std::get<QString>(id), watches);
    return {};
}

void LobbyModel::setUpSeek()
{
    network()->pushScreen<SeekModel>();
}

void LobbyModel::setUpTournament()
{
    network()->pushScreen<NewServerTournamentModel>();
}

} // namespace gameverse
