#include "services/referee/RequestHandler.h"

#include "services/text/Translation.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace gameverse {
namespace {

using namespace protocol;
using enum ProtocolError::Code;

constexpr std::chrono::milliseconds betweenLists{500};

std::string digestOf(const QString &secret)
{
    return QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

/// The token itself is never kept, so that a stolen file seats nobody.
std::string newKeyIn(const Fields &fields)
{
    if (!isToken(fields.text("token")))
        Fields::objectTo("token");
    return digestOf(fields.text("token"));
}

std::uint64_t newSeed()
{
    return QRandomGenerator::system()->generate64();
}

void obey(const std::optional<ProtocolError> &ruling)
{
    if (ruling)
        throw ProtocolError(*ruling);
}

} // namespace

RequestHandler::RequestHandler(const Limits &limits, QString hostKey)
    : m_limits(limits)
    , m_hostKey(std::move(hostKey))
    , m_rooms(limits)
{}

bool RequestHandler::hasSeatFor(const QString &token)
{
    const Room *room = m_rooms.withKey(digestOf(token));
    return room != nullptr && room->onlineMatch.state() == OnlineMatch::State::Active;
}

void RequestHandler::arrive(const Caller &caller)
{
    m_visitors[caller.id] = {caller};
    m_rooms.post(caller.id, message("welcome", {{"may_create", m_hostKey.isEmpty()}}));
}

void RequestHandler::receive(ClientId client, const QString &message, Time now)
{
    Visitor &visitor = m_visitors.at(client);
    visitor.waiting << message;
    answerWaiting(visitor, now);
}

void RequestHandler::takeGuess(const QString &id, Time now)
{
    m_rooms.takeGuess(id, now);
    for (auto &[client, visitor] : m_visitors)
        answerWaiting(visitor, now);
}

void RequestHandler::answerWaiting(Visitor &visitor, Time now)
{
    const ClientId client = visitor.caller.id;
    while (!visitor.waiting.isEmpty()) {
        if (Room *room = m_rooms.roomOf(client);
            room != nullptr && bringUpToDate(*room, now) && room->awaitsGuess)
            return;
        QString type;
        try {
            const Fields fields = Fields::ofMessage(visitor.waiting.takeFirst());
            type = toQString(excerptOf(fields.text("type").toStdString()));
            dispatch(fields.text("type"), {visitor, fields, now});
        } catch (const ProtocolError &error) {
            m_rooms.post(client, errorMessage(error, type));
        }
    }
}

void RequestHandler::depart(ClientId client, Time now)
{
    m_visitors.erase(client);
    Room *room = m_rooms.roomOf(client);
    if (room == nullptr || !bringUpToDate(*room, now))
        return;
    const std::optional<Side> side = room->sideOf(client);
    m_rooms.exit(client);
    if (side) {
        room->onlineMatch.drop(*side, now);
        m_rooms.publish(*room, now);
    }
}

void RequestHandler::advance(Time now)
{
    m_rooms.advance(now);
    if (now < m_nextListAt)
        return;
    m_nextListAt = now + betweenLists;
    std::erase_if(m_wrongIdsOf, [&](const auto &entry) { return entry.second.isWhole(now); });

    bool isFresh = false;
    for (auto &[client, visitor] : m_visitors) {
        if (!visitor.isBrowsing || m_rooms.roomOf(client) != nullptr)
            continue;
        if (!std::exchange(isFresh, true))
            refreshList();
        if (std::exchange(visitor.listSeen, m_listNumber) != m_listNumber)
            m_rooms.post(client, m_list);
    }
}

void RequestHandler::refreshList()
{
    if (QString list = m_rooms.listing(); list != m_list) {
        m_list = std::move(list);
        ++m_listNumber;
    }
}

void RequestHandler::dispatch(const QString &type, const Request &request)
{
    static const QHash<QString, void (RequestHandler::*)(const Request &)> handlers{
        {"list", &RequestHandler::list},
        {"create", &RequestHandler::create},
        {"join", &RequestHandler::join},
        {"watch", &RequestHandler::watch},
        {"resume", &RequestHandler::resume},
        {"leave", &RequestHandler::leave},
        {"legal", &RequestHandler::legal},
        {"move", &RequestHandler::move},
        {"offer_draw", &RequestHandler::offerDraw},
        {"answer_draw", &RequestHandler::answerDraw},
        {"concede", &RequestHandler::concede},
        {"rematch", &RequestHandler::rematch},
    };
    if (!handlers.contains(type))
        Fields::objectTo("type");
    (this->*handlers[type])(request);
}

void RequestHandler::list(const Request &request)
{
    refreshList();
    request.visitor.isBrowsing = true;
    request.visitor.listSeen = m_listNumber;
    m_rooms.post(request.client(), m_list);
}

void RequestHandler::create(const Request &request)
{
    requireFree(request);
    const Fields &fields = request.fields;
    const Occupant creator{fields.name("name"), newKeyIn(fields)};
    if (m_rooms.withKey(creator.key) != nullptr) {
        resume(request);
        return;
    }
    if (!m_hostKey.isEmpty()
        && digestOf(toQString(fields.textOrEmpty("host_key"))) != digestOf(m_hostKey))
        throw ProtocolError{HostOnly};
    requireRoomForGame(request.visitor.caller);
    std::variant<Match, Refusal> match = setupIn(fields).newMatch(newSeed());
    if (const auto *refusal = std::get_if<Refusal>(&match))
        throw ProtocolError{BadSetup, refusal->reason};

    StoredRoom stored{.isPrivate = fields.flag("private"),
                      .record = {std::get<Match>(std::move(match))}};
    stored.record.occupants[fields.side("side").value_or(bothSides.at(newSeed() % 2))] = creator;
    Room &room = m_rooms.add(std::move(stored), request.now);
    room.creatorAddress = request.visitor.caller.address;
    seat(room, request, creator.key);
}

void RequestHandler::join(const Request &request)
{
    requireFree(request);
    const Occupant joiner{request.fields.name("name"), newKeyIn(request.fields)};
    if (m_rooms.withKey(joiner.key) != nullptr) {
        resume(request);
        return;
    }
    Room &room = roomWanted(request);
    obey(room.onlineMatch.join(joiner, request.now));
    seat(room, request, joiner.key);
}

void RequestHandler::watch(const Request &request)
{
    requireFree(request);
    Room &room = roomWanted(request);
    if (room.onlineMatch.state() == OnlineMatch::State::Waiting)
        throw ProtocolError{NotStarted};
    const auto spectators = std::ranges::count_if(
        room.listeners, [](const auto &entry) { return entry.second.key.empty(); });
    if (spectators >= m_limits.spectatorsOfAGame)
        throw ProtocolError{TooManySpectators};
    m_rooms.enter(room, request.client(), {});
    m_rooms.tell(room, request.client(), request.now);
}

void RequestHandler::resume(const Request &request)
{
    requireFree(request);
    const std::string key = digestOf(request.fields.text("token"));
    Room *room = m_rooms.withKey(key);
    if (room == nullptr || !bringUpToDate(*room, request.now)
        || room->onlineMatch.occupant(*room->onlineMatch.sideOf(key)).hasLeft)
        throw ProtocolError{WrongToken};
    seat(*room, request, key);
}

void RequestHandler::leave(const Request &request)
{
    Room *room = m_rooms.roomOf(request.client());
    const auto side = room == nullptr ? std::nullopt : room->sideOf(request.client());
    if (side)
        obey(room->onlineMatch.leave(*side));
    m_rooms.exit(request.client());
    m_rooms.post(request.client(), leaveMessage(LeaveReason::Left));
    request.visitor.listSeen = 0;
    if (side)
        m_rooms.publish(*room, request.now);
}

void RequestHandler::legal(const Request &request)
{
    const Room *room = m_rooms.roomOf(request.client());
    if (room == nullptr)
        throw ProtocolError{NotSeated};
    const Match &match = room->onlineMatch.match();
    QJsonArray moves;
    for (const LegalMove &move : match.position().legalMoves())
        moves.append(toQString(move.notation));
    m_rooms.post(request.client(),
                 message("legal", {{"at", qint64{std::ssize(match.steps())}}, {"moves", moves}}));
}

void RequestHandler::move(const Request &request)
{
    const std::string move = request.fields.text("move").toStdString();
    actInRoom(request, [&](OnlineMatch &onlineMatch, Side side) -> std::optional<ProtocolError> {
        if (request.fields.has("at") && onlineMatch.state() == OnlineMatch::State::Active
            && request.fields.count("at") != std::ssize(onlineMatch.match().steps()))
            return ProtocolError{StaleMove};
        return onlineMatch.move(side, move, request.now);
    });
}

void RequestHandler::offerDraw(const Request &request)
{
    actInRoom(request,
              [](OnlineMatch &onlineMatch, Side side) { return onlineMatch.offerDraw(side); });
}

void RequestHandler::answerDraw(const Request &request)
{
    if (!request.fields.has("accept"))
        Fields::objectTo("accept");
    actInRoom(request, [&](OnlineMatch &onlineMatch, Side side) {
        return onlineMatch.answerDraw(side, request.fields.flag("accept"), request.now);
    });
}

void RequestHandler::concede(const Request &request)
{
    actInRoom(request, [&](OnlineMatch &onlineMatch, Side side) {
        return onlineMatch.concede(side, request.now);
    });
}

void RequestHandler::rematch(const Request &request)
{
    actInRoom(request, [&](OnlineMatch &onlineMatch, Side side) {
        const Caller &caller = request.visitor.caller;
        requireRoomForGame(
            {.address = m_rooms.roomOf(caller.id)->creatorAddress, .isLocal = caller.isLocal});
        return onlineMatch.askRematch(side, newSeed(), request.now);
    });
}

void RequestHandler::actInRoom(
    const Request &request,
    const std::function<std::optional<ProtocolError>(OnlineMatch &, Side)> &act)
{
    Room *room = m_rooms.roomOf(request.client());
    const auto side = room == nullptr ? std::nullopt : room->sideOf(request.client());
    if (!side)
        throw ProtocolError{NotSeated};
    obey(act(room->onlineMatch, *side));
    m_rooms.publish(*room, request.now);
}

void RequestHandler::requireFree(const Request &request)
{
    if (m_rooms.roomOf(request.client()) != nullptr)
        throw ProtocolError{AlreadySeated};
}

void RequestHandler::requireRoomForGame(const Caller &creator) const
{
    const bool hasOwnLimit = !creator.isLocal && !creator.address.isEmpty();
    if (m_rooms.countOpen() >= m_limits.openGames
        || (hasOwnLimit && m_rooms.countOpen(creator.address) >= m_limits.openGamesOfAnAddress))
        throw ProtocolError{TooManyGames};
}

Room &RequestHandler::roomWanted(const Request &request)
{
    const QString id = request.fields.text("id").toUpper();
    TokenBucket &guesses =
        m_wrongIdsOf.try_emplace(request.visitor.caller.address, m_limits.wrongIds).first->second;
    if (!guesses.has(1, request.now))
        throw ProtocolError{TooManyGuesses};
    Room *room = m_rooms.withId(id);
    if (room == nullptr || !bringUpToDate(*room, request.now)) {
        guesses.spend(1, request.now);
        throw ProtocolError{NoSuchGame};
    }
    return *room;
}

void RequestHandler::seat(Room &room, const Request &request, const std::string &key)
{
    m_rooms.enter(room, request.client(), key);
    room.onlineMatch.comeBack(*room.onlineMatch.sideOf(key), request.now);
    m_rooms.publish(room, request.now);
}

bool RequestHandler::bringUpToDate(Room &room, Time now)
{
    if (!room.onlineMatch.advance(now))
        return true;
    const bool staysOpen = room.onlineMatch.state() != OnlineMatch::State::Closed;
    m_rooms.publish(room, now);
    return staysOpen;
}

} // namespace gameverse
