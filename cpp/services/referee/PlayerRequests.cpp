// The requests about who a client is, and how the players rank.
#include "services/net/Identity.h"
#include "services/referee/Request.h"

#include <QMessageAuthenticationCode>

namespace gameverse {
namespace {

using namespace protocol;
using enum ProtocolError::Code;

void identify(const Request &request)
{
    RefereeState &state = request.state;
    if (!request.visitor.player.empty())
        throw ProtocolError{AlreadyIdentified};
    request.requireFree();
    const std::string name = request.fields.name("name");
    const QByteArray key = request.fields.bytes("key", 32);
    if (!Identity::isSigned(state.id, request.visitor.challenge, key,
                            request.fields.bytes("signature", 64)))
        throw ProtocolError{BadSignature};

    const std::string player =
        QMessageAuthenticationCode::hash(key, state.secret, QCryptographicHash::Sha256)
            .left(16)
            .toHex()
            .toStdString();
    state.visitors.identify(request.visitor, player, name);
    const QString tournament = state.tournaments.idHolding(player);
    request.answer(
        message("identified",
                {{"tag", tagOf(player)}, {"tournament", textOrNull(tournament.toStdString())}}));
    if (!tournament.isEmpty())
        request.answer(
            state.tournaments.withId(tournament).newsFor(player, request.now).toMessage());
    if (!state.rooms.challengesTo(player).empty())
        request.answer(state.rooms.challengeListing(player));
}

void forget(const Request &request)
{
    RefereeState &state = request.state;
    request.requireIdentity();
    request.requireFree();
    const std::string player = request.visitor.player;
    if (state.rooms.hasOpenGame(player))
        throw ProtocolError{AlreadySeated};
    request.spendOffer();

    state.seeks.displace(player);
    state.rooms.forget(player, request.now.steady);
    state.tournaments.forget(player, request.now.steady);
    state.ratings.forget(player);
    // Even with nothing to delete now, the log may hold games that are over.
    state.batch.changes.erasesTraces = true;
    for (const ClientId client : state.visitors.clientsOf(player)) {
        state.visitors.identify(state.visitors.at(client), {}, {});
        state.batch.post(client, message("forgotten"));
    }
}

void leaders(const Request &request)
{
    request.requireServer();
    const OnlineSetup setup = Request::checkedSetupIn(request.fields);
    QJsonArray rows;
    for (const Leader &leader :
         request.state.ratings.leaders(setup, request.visitor.player, request.now.wall))
        rows.append(leader.toJson());
    QJsonObject fields = toJson(setup);
    fields["leaders"] = rows;
    request.answer(message("leaders", fields));
}

} // namespace

Answerers playerAnswerers()
{
    return {{"identify", identify}, {"forget", forget}, {"leaders", leaders}};
}

} // namespace gameverse
