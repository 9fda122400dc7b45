#include "Lobby.h"

#include "Translation.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace gameverse {
namespace {

using namespace protocol;
using enum Objection::Code;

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

void obey(const Ruling &ruling)
{
    if (ruling)
        throw Objection(*ruling);
}

} // namespace

Lobby::Lobby(const Limits &limits, QString hostKey)
    : m_limits(limits)
    , m_hostKey(std::move(hostKey))
    , m_hall(limits)
{}

bool Lobby::hasSeatFor(const QString &token)
{
    const Room *room = m_hall.withKey(digestOf(token));
    return room != nullptr && room->table.state() == Table::State::Active;
}

void Lobby::arrive(const Caller &caller)
{
    m_visitors[caller.id] = {caller};
    m_hall.post(caller.id, message("welcome", {{"may_create", m_hostKey.isEmpty()}}));
}

void Lobby::receive(ClientId client, const QString &message, Time now)
{
    Visitor &visitor = m_visitors.at(client);
    visitor.waiting << message;
    answerWaiting(visitor, now);
}

void Lobby::takeGuess(const QString &id, Time now)
{
    m_hall.takeGuess(id, now);
    for (auto &[client, visitor] : m_visitors)
        answerWaiting(visitor, now);
}

void Lobby::answerWaiting(Visitor &visitor, Time now)
{
    const ClientId client = visitor.caller.id;
    while (!visitor.waiting.isEmpty()) {
        if (Room *room = m_hall.roomOf(client);
            room != nullptr && bringUpToDate(*room, now) && room->awaitsGuess)
            return;
        QString type;
        try {
            const Fields fields = Fields::ofMessage(visitor.waiting.takeFirst());
            type = toQString(excerptOf(fields.text("type").toStdString()));
            dispatch(fields.text("type"), {visitor, fields, now});
        } catch (const Objection &objection) {
            m_hall.post(client, errorMessage(objection, type));
        }
    }
}

void Lobby::depart(ClientId client, Time now)
{
    m_visitors.erase(client);
    Room *room = m_hall.roomOf(client);
    if (room == nullptr || !bringUpToDate(*room, now))
        return;
    const std::optional<Side> side = room->sideOf(client);
    m_hall.exit(client);
    if (side) {
        room->table.drop(*side, now);
        m_hall.publish(*room, now);
    }
}

void Lobby::advance(Time now)
{
    m_hall.advance(now);
    if (now < m_nextListAt)
        return;
    m_nextListAt = now + betweenLists;
    std::erase_if(m_wrongIdsOf, [&](const auto &entry) { return entry.second.isWhole(now); });

    bool isFresh = false;
    for (auto &[client, visitor] : m_visitors) {
        if (!visitor.isBrowsing || m_hall.roomOf(client) != nullptr)
            continue;
        if (!std::exchange(isFresh, true))
            refreshList();
        if (std::exchange(visitor.listSeen, m_listNumber) != m_listNumber)
            m_hall.post(client, m_list);
    }
}

void Lobby::refreshList()
{
    if (QString list = m_hall.listing(); list != m_list) {
        m_list = std::move(list);
        ++m_listNumber;
    }
}

void Lobby::dispatch(const QString &type, const Request &request)
{
    static const QHash<QString, void (Lobby::*)(const Request &)> handlers{
        {"list", &Lobby::list},
        {"create", &Lobby::create},
        {"join", &Lobby::join},
        {"watch", &Lobby::watch},
        {"resume", &Lobby::resume},
        {"leave", &Lobby::leave},
        {"legal", &Lobby::legal},
        {"move", &Lobby::move},
        {"offer_draw", &Lobby::offerDraw},
        {"answer_draw", &Lobby::answerDraw},
        {"concede", &Lobby::concede},
        {"rematch", &Lobby::rematch},
    };
    if (!handlers.contains(type))
        Fields::objectTo("type");
    (this->*handlers[type])(request);
}

void Lobby::list(const Request &request)
{
    refreshList();
    request.visitor.isBrowsing = true;
    request.visitor.listSeen = m_listNumber;
    m_hall.post(request.client(), m_list);
}

void Lobby::create(const Request &request)
{
    requireFree(request);
    const Fields &fields = request.fields;
    const Occupant creator{fields.name("name"), newKeyIn(fields)};
    if (m_hall.withKey(creator.key) != nullptr) {
        resume(request);
        return;
    }
    if (!m_hostKey.isEmpty()
        && digestOf(toQString(fields.textOrEmpty("host_key"))) != digestOf(m_hostKey))
        throw Objection{HostOnly};
    requireRoomForGame(request.visitor.caller);
    std::variant<Match, Refusal> match = setupIn(fields).newMatch(newSeed());
    if (const auto *refusal = std::get_if<Refusal>(&match))
        throw Objection{BadSetup, refusal->reason};

    StoredTable stored{.isPrivate = fields.flag("private"),
                       .record = {std::get<Match>(std::move(match))}};
    stored.record.occupants[fields.side("side").value_or(bothSides.at(newSeed() % 2))] = creator;
    Room &room = m_hall.add(std::move(stored), request.now);
    room.creatorAddress = request.visitor.caller.address;
    seat(room, request, creator.key);
}

void Lobby::join(const Request &request)
{
    requireFree(request);
    const Occupant joiner{request.fields.name("name"), newKeyIn(request.fields)};
    if (m_hall.withKey(joiner.key) != nullptr) {
        resume(request);
        return;
    }
    Room &room = roomWanted(request);
    obey(room.table.join(joiner, request.now));
    seat(room, request, joiner.key);
}

void Lobby::watch(const Request &request)
{
    requireFree(request);
    Room &room = roomWanted(request);
    if (room.table.state() == Table::State::Waiting)
        throw Objection{NotStarted};
    const auto spectators = std::ranges::count_if(
        room.listeners, [](const auto &entry) { return entry.second.key.empty(); });
    if (spectators >= m_limits.spectatorsOfAGame)
        throw Objection{TooManySpectators};
    m_hall.enter(room, request.client(), {});
    m_hall.tell(room, request.client(), request.now);
}

void Lobby::resume(const Request &request)
{
    requireFree(request);
    const std::string key = digestOf(request.fields.text("token"));
    Room *room = m_hall.withKey(key);
    if (room == nullptr || !bringUpToDate(*room, request.now)
        || room->table.occupant(*room->table.sideOf(key)).hasLeft)
        throw Objection{WrongToken};
    seat(*room, request, key);
}

void Lobby::leave(const Request &request)
{
    Room *room = m_hall.roomOf(request.client());
    const auto side = room == nullptr ? std::nullopt : room->sideOf(request.client());
    if (side)
        obey(room->table.leave(*side));
    m_hall.exit(request.client());
    m_hall.post(request.client(), farewellMessage(Farewell::Left));
    request.visitor.listSeen = 0;
    if (side)
        m_hall.publish(*room, request.now);
}

void Lobby::legal(const Request &request)
{
    const Room *room = m_hall.roomOf(request.client());
    if (room == nullptr)
        throw Objection{NotSeated};
    const Match &match = room->table.match();
    QJsonArray moves;
    for (const LegalMove &move : match.position().legalMoves())
        moves.append(toQString(move.notation));
    m_hall.post(request.client(),
                message("legal", {{"at", qint64{std::ssize(match.steps())}}, {"moves", moves}}));
}

void Lobby::move(const Request &request)
{
    const std::string move = request.fields.text("move").toStdString();
    actAtTable(request, [&](Table &table, Side side) -> Ruling {
        if (request.fields.has("at") && table.state() == Table::State::Active
            && request.fields.count("at") != std::ssize(table.match().steps()))
            return Objection{StaleMove};
        return table.move(side, move, request.now);
    });
}

void Lobby::offerDraw(const Request &request)
{
    actAtTable(request, [](Table &table, Side side) { return table.offerDraw(side); });
}

void Lobby::answerDraw(const Request &request)
{
    if (!request.fields.has("accept"))
        Fields::objectTo("accept");
    actAtTable(request, [&](Table &table, Side side) {
        return table.answerDraw(side, request.fields.flag("accept"), request.now);
    });
}

void Lobby::concede(const Request &request)
{
    actAtTable(request, [&](Table &table, Side side) { return table.concede(side, request.now); });
}

void Lobby::rematch(const Request &request)
{
    actAtTable(request, [&](Table &table, Side side) {
        const Caller &caller = request.visitor.caller;
        requireRoomForGame(
            {.address = m_hall.roomOf(caller.id)->creatorAddress, .isLocal = caller.isLocal});
        return table.askRematch(side, newSeed(), request.now);
    });
}

void Lobby::actAtTable(const Request &request, const std::function<Ruling(Table &, Side)> &act)
{
    Room *room = m_hall.roomOf(request.client());
    const auto side = room == nullptr ? std::nullopt : room->sideOf(request.client());
    if (!side)
        throw Objection{NotSeated};
    obey(act(room->table, *side));
    m_hall.publish(*room, request.now);
}

void Lobby::requireFree(const Request &request)
{
    if (m_hall.roomOf(request.client()) != nullptr)
        throw Objection{AlreadySeated};
}

void Lobby::requireRoomForGame(const Caller &creator) const
{
    const bool hasOwnLimit = !creator.isLocal && !creator.address.isEmpty();
    if (m_hall.countOpen() >= m_limits.openGames
        || (hasOwnLimit && m_hall.countOpen(creator.address) >= m_limits.openGamesOfAnAddress))
        throw Objection{TooManyGames};
}

Room &Lobby::roomWanted(const Request &request)
{
    const QString id = request.fields.text("id").toUpper();
    Allowance &guesses =
        m_wrongIdsOf.try_emplace(request.visitor.caller.address, m_limits.wrongIds).first->second;
    if (!guesses.has(1, request.now))
        throw Objection{TooManyGuesses};
    Room *room = m_hall.withId(id);
    if (room == nullptr || !bringUpToDate(*room, request.now)) {
        guesses.spend(1, request.now);
        throw Objection{NoSuchGame};
    }
    return *room;
}

void Lobby::seat(Room &room, const Request &request, const std::string &key)
{
    m_hall.enter(room, request.client(), key);
    room.table.comeBack(*room.table.sideOf(key), request.now);
    m_hall.publish(room, request.now);
}

bool Lobby::bringUpToDate(Room &room, Time now)
{
    if (!room.table.advance(now))
        return true;
    const bool staysOpen = room.table.state() != Table::State::Closed;
    m_hall.publish(room, now);
    return staysOpen;
}

} // namespace gameverse
