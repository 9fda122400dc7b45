// The requests of a client that is at a game.
#include "online/Phrases.h"
#include "services/referee/Lots.h"
#include "services/referee/Request.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

using namespace protocol;
using enum ProtocolError::Code;
using Time = OnlineMatch::Time;

std::pair<Room &, Side> seatOf(const Request &request)
{
    Room *room = request.state.rooms.roomOf(request.client());
    const auto side = room == nullptr ? std::nullopt : room->sideOf(request.client());
    if (!side)
        throw ProtocolError{NotSeated};
    return {*room, *side};
}

template <class Act>
void actInRoom(const Request &request, const Act &act)
{
    const auto [room, side] = seatOf(request);
    throwIfRefused(std::invoke(act, room.onlineMatch, side, request.now.steady));
    request.state.rooms.publish(room, request.now.steady);
}

/// For a request without fields.
template <auto Act>
void simply(const Request &request)
{
    actInRoom(request, Act);
}

/// For a request that says yes or no.
template <auto Act>
void byConsent(const Request &request)
{
    if (!request.fields.has("accept"))
        Fields::objectTo("accept");
    actInRoom(request, [&](OnlineMatch &onlineMatch, Side side, Time now) {
        return (onlineMatch.*Act)(side, request.fields.flag("accept"), now);
    });
}

void legal(const Request &request)
{
    const Room *room = request.state.rooms.roomOf(request.client());
    if (room == nullptr)
        throw ProtocolError{NotSeated};
    const Match &match = room->onlineMatch.match();
    QJsonArray moves;
    for (const LegalMove &move : match.position().legalMoves())
        moves.append(toQString(move.notation));
    request.answer(message("legal", {{"at", qint64{std::ssize(match.steps())}}, {"moves", moves}}));
}

void move(const Request &request)
{
    const std::string notation = request.fields.text("move").toStdString();
    actInRoom(request,
              [&](OnlineMatch &onlineMatch, Side side, Time now) -> std::optional<ProtocolError> {
                  if (request.fields.has("at") && onlineMatch.state() == OnlineMatch::State::Active
                      && request.fields.count("at") != std::ssize(onlineMatch.match().steps()))
                      return ProtocolError{StaleMove};
                  return onlineMatch.move(side, notation, now);
              });
}

void offerDraw(const Request &request)
{
    actInRoom(request, [](OnlineMatch &onlineMatch, Side side, Time) {
        return onlineMatch.offerDraw(side);
    });
}

void callOff(const Request &request)
{
    actInRoom(request, [](OnlineMatch &onlineMatch, Side, Time) { return onlineMatch.callOff(); });
}

void askTakeback(const Request &request)
{
    actInRoom(request, [](OnlineMatch &onlineMatch, Side side, Time) {
        return onlineMatch.askTakeback(side);
    });
}

void rematch(const Request &request)
{
    request.state.rooms.requireRoomFor({.address = seatOf(request).first.creatorAddress,
                                        .isLocal = request.visitor.caller.isLocal});
    actInRoom(request, [](OnlineMatch &onlineMatch, Side side, Time now) {
        return onlineMatch.askRematch(side, newSeed(), now);
    });
}

void say(const Request &request)
{
    const Phrase *phrase = findPhrase(request.fields.text("phrase").toStdString());
    if (phrase == nullptr)
        Fields::objectTo("phrase");
    const auto [room, side] = seatOf(request);
    if (room.onlineMatch.state() == OnlineMatch::State::Waiting)
        throw ProtocolError{NotStarted};
    if (!room.phrases[side].spend(1, request.now.steady))
        throw ProtocolError{TooOften};
    const QString said =
        message("phrase", {{"by", toJson(side)}, {"phrase", toQString(phrase->key)}});
    for (const auto &[client, listener] : room.listeners)
        request.state.batch.post(client, said);
}

} // namespace

Answerers matchAnswerers()
{
    return {{"legal", legal},
            {"move", move},
            {"offer_draw", offerDraw},
            {"answer_draw", byConsent<&OnlineMatch::answerDraw>},
            {"concede", simply<&OnlineMatch::concede>},
            {"call_off", callOff},
            {"ask_takeback", askTakeback},
            {"answer_takeback", byConsent<&OnlineMatch::answerTakeback>},
            {"warn", simply<&OnlineMatch::warn>},
            {"claim", simply<&OnlineMatch::claim>},
            {"rematch", rematch},
            {"say", say}};
}

} // namespace gameverse
