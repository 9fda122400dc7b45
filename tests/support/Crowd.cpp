#include "support/Crowd.h"

#include "services/storage/DataPlace.h"

namespace gameverse::testing {
namespace {

void enterLobby(Client &client, quint16 port, const QString &name)
{
    identifyAs(client, name);
    client.open(loopback(port));
    client.lobby().enter();
    waitUntil("the lobby", [&] { return !client.lobby().people().isEmpty(); });
}

} // namespace

Regular::Regular(quint16 port, const QString &name) : m_name(name)
{
    QObject::connect(
        &client.lobby(), &RemoteLobby::changed, &client, [this] { followLobby(); },
        Qt::QueuedConnection);
    QObject::connect(
        &client, &Client::departed, &client, [this] { followLobby(); }, Qt::QueuedConnection);
    QObject::connect(
        &client, &Client::matchChanged, &client, [this] { followMatch(); }, Qt::QueuedConnection);
    enterLobby(client, port, name);
}

void Regular::followLobby()
{
    RemoteLobby &lobby = client.lobby();
    const auto isNew = [this](const QString &errand) {
        return !m_asked.contains(errand) && m_asked.insert(errand) != m_asked.end();
    };
    if (client.hasPlace())
        return;
    if (const auto &own = lobby.ownTournament();
        own && own->dueBy && isNew(own->id + QString::number(*own->ownGame())))
        client.attend(own->id, protocol::newToken());
    else if (!lobby.challenges().isEmpty() && isNew(lobby.challenges().first().id))
        client.join(lobby.challenges().first().id, m_name, protocol::newToken());
    for (const protocol::TournamentListing &tournament : lobby.tournaments()) {
        if (tournament.stage == protocol::TournamentListing::Stage::Open && isNew(tournament.id))
            lobby.enterTournament(tournament.id);
    }
}

void Regular::followMatch()
{
    const std::optional<RemoteMatch> &at = client.remoteMatch();
    if (at && at->is(OnlineMatch::State::Finished))
        client.leave();
    else if (at && at->isOwnTurn() && !client.awaitsMove())
        at->match().steps().size() < 4
            ? client.move(at->match().position().legalMoves().front().notation)
            : client.concede();
}

Crowd::Crowd(quint16 port)
{
    m_server.options.port = port;
    m_server.options.databasePath = DataPlace::inMemory;
    m_server.options.limits.challenges.burst = 1000;
    m_server.start();
    Client &first = m_regulars.emplace_back(m_server.port(), longName).client;
    const Client &second = m_regulars.emplace_back(m_server.port(), longName).client;
    first.create({.setup = {"chess"}, .isRated = true, .opponent = second.lobby().tag()}, longName,
                 protocol::newToken());
    waitUntil("their game", [&] { return !first.hasPlace(); });
    enterLobby(m_seeker, m_server.port(), "Sai");
    m_seeker.seek({{"go", "19", "30+20"}, {"go", "13", "30+20"}}, protocol::newToken());
    waitUntil("the seek", [&] { return m_seeker.isSeeking(); });
}

void Crowd::challengeAnyoneCalled(const QString &name)
{
    Client &client = m_regulars.front().client;
    QObject::connect(&client.lobby(), &RemoteLobby::changed, &client, [this, &client, name] {
        for (const protocol::Visit &visit : client.lobby().people()) {
            if (visit.name != name.toStdString() || client.hasPlace()
                || m_challenged.contains(visit.tag))
                continue;
            m_challenged << visit.tag;
            client.create({.setup = {"chess", "", "30+20"},
                           .side = Side::Second,
                           .isRated = true,
                           .opponent = visit.tag},
                          longName, protocol::newToken());
        }
    });
}

} // namespace gameverse::testing
