// The requests that get a client a place at a game, or give one up.
#include "services/referee/Lots.h"
#include "services/referee/Request.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

using namespace protocol;
using enum ProtocolError::Code;

void seat(const Request &request, Room &room, const std::string &key)
{
    request.state.seeks.displace(key);
    request.state.rooms.enter(room, request.client(), key, request.now.steady);
    request.state.rooms.publish(room, request.now.steady);
}

void resume(const Request &request)
{
    request.requireFree();
    const std::string key = digestOf(request.fields.text("token"));
    Room *room = request.state.rooms.withKey(key);
    if (room == nullptr || !request.state.rooms.bringUpToDate(*room, request.now.steady)
        || room->onlineMatch.occupant(*room->onlineMatch.sideOf(key)).hasLeft)
        throw ProtocolError{WrongToken};
    seat(request, *room, key);
}

/// None if the token has a seat already, which the client is then given again.
std::optional<Occupant> newOccupant(const Request &request, const std::string &name)
{
    request.requireFree();
    if (!isToken(request.fields.text("token")))
        Fields::objectTo("token");
    Occupant occupant{name, digestOf(request.fields.text("token")), request.visitor.player};
    if (request.state.rooms.withKey(occupant.key) == nullptr)
        return occupant;
    resume(request);
    return std::nullopt;
}

StoredRoom gameOfferedIn(const Request &request, const Occupant &creator)
{
    const Fields &fields = request.fields;
    request.state.rooms.requireRoomFor(request.visitor.caller);
    const bool isRated = fields.flag("rated");
    if (isRated)
        request.requireIdentity();
    const OnlineSetup setup =
        isRated ? Request::evenSetupIn(fields) : Request::checkedSetupIn(fields);
    StoredRoom stored{
        .isPrivate = fields.flag("private"),
        .record = {.match = std::get<Match>(setup.newMatch(newSeed())), .isRated = isRated}};
    stored.record.occupants[fields.side("side").value_or(sideByLot())] = creator;
    return stored;
}

void open(const Request &request, StoredRoom stored, const Occupant &creator)
{
    Room &room = request.state.rooms.add(std::move(stored), request.now.steady);
    room.creatorAddress = request.visitor.caller.address;
    seat(request, room, creator.key);
}

void create(const Request &request)
{
    request.requireFree();
    const auto creator = newOccupant(request, request.fields.name("name"));
    if (!creator)
        return;
    if (!request.state.isServer()
        && digestOf(toQString(request.fields.textOrEmpty("host_key")))
            != digestOf(request.state.hostKey))
        throw ProtocolError{HostOnly};
    open(request, gameOfferedIn(request, *creator), *creator);
}

void challenge(const Request &request)
{
    request.requireIdentity();
    const auto creator = newOccupant(request, request.visitor.name);
    if (!creator)
        return;
    StoredRoom stored = gameOfferedIn(request, *creator);
    const Visitor *rival = request.state.visitors.withTag(request.fields.text("tag").toUpper());
    if (rival == nullptr || rival->player == creator->player)
        throw ProtocolError{NoSuchPlayer};
    if (std::ssize(request.state.rooms.challengesTo(rival->player))
        >= request.state.limits.challengesToAPlayer)
        throw ProtocolError{TooManyChallenges};
    if (!request.visitor.challenges.spend(1, request.now.steady))
        throw ProtocolError{TooOften};
    request.spendOffer();
    stored.occasion.challenged = rival->player;
    open(request, std::move(stored), *creator);
}

Room &roomWanted(const Request &request)
{
    const QString id = request.id();
    TokenBucket &guesses = request.state.wrongIds.of(request.visitor.caller.address);
    if (!guesses.has(1, request.now.steady))
        throw ProtocolError{TooManyGuesses};
    Room *room = request.state.rooms.withId(id);
    if (room == nullptr || !request.state.rooms.bringUpToDate(*room, request.now.steady)) {
        guesses.spend(1, request.now.steady);
        throw ProtocolError{NoSuchGame};
    }
    return *room;
}

void join(const Request &request)
{
    request.requireFree();
    const auto joiner = newOccupant(request, request.fields.name("name"));
    if (!joiner)
        return;
    Room &room = roomWanted(request);
    if (room.isReserved() && !room.isChallengeTo(joiner->player))
        throw ProtocolError{GameFull};
    throwIfRefused(room.onlineMatch.join(*joiner, request.now.steady));
    seat(request, room, joiner->key);
}

void decline(const Request &request)
{
    request.requireIdentity();
    Room &room = roomWanted(request);
    if (!room.isChallengeTo(request.visitor.player))
        throw ProtocolError{NoSuchGame};
    request.state.rooms.close(room, LeaveReason::Declined, request.now.steady);
}

void seek(const Request &request)
{
    request.requireIdentity();
    const auto seeker = newOccupant(request, request.visitor.name);
    if (!seeker)
        return;
    const QList<Fields> games = request.fields.objects("games");
    if (games.isEmpty() || games.size() > Matchmaker::mostWishes)
        Fields::objectTo("games");
    std::vector<Matchmaker::Wish> wishes;
    for (const Fields &game : games) {
        const OnlineSetup setup = Request::evenSetupIn(game);
        if (std::ranges::count(wishes, setup, &Matchmaker::Wish::setup) == 0)
            wishes.push_back(
                {setup, request.state.ratings.of(seeker->player, setup, request.now.wall).value});
    }
    request.state.rooms.requireRoomFor(request.visitor.caller);
    request.spendOffer();
    request.state.seeks.add(request.visitor.caller, *seeker, std::move(wishes), request.now.steady);
    request.answer(message("seeking"));
}

void attend(const Request &request)
{
    request.requireIdentity();
    if (const auto player = newOccupant(request, request.visitor.name))
        seat(request,
             request.state.tournaments.withId(request.id()).attend(*player, request.now.steady),
             player->key);
}

void watch(const Request &request)
{
    request.requireFree();
    Room &room = roomWanted(request);
    if (room.onlineMatch.state() == OnlineMatch::State::Waiting)
        throw ProtocolError{NotStarted};
    const auto spectators = std::ranges::count_if(
        room.listeners, [](const auto &entry) { return entry.second.key.empty(); });
    if (spectators >= request.state.limits.spectatorsOfAGame)
        throw ProtocolError{TooManySpectators};
    request.state.rooms.enter(room, request.client(), {}, request.now.steady);
    request.state.rooms.tell(room, request.client(), request.now.steady);
}

void leave(const Request &request)
{
    RoomRegistry &rooms = request.state.rooms;
    Room *room = rooms.roomOf(request.client());
    const auto side = room == nullptr ? std::nullopt : room->sideOf(request.client());
    if (side)
        throwIfRefused(room->onlineMatch.leave(*side));
    rooms.exit(request.client());
    request.state.seeks.remove(request.client());
    request.answer(leaveMessage(LeaveReason::Left));
    for (auto &[feed, issue] : request.visitor.feeds)
        issue = 0;
    if (side)
        rooms.publish(*room, request.now.steady);
}

} // namespace

Answerers seatAnswerers()
{
    return {{"create", create},   {"challenge", challenge}, {"join", join},
            {"decline", decline}, {"seek", seek},           {"attend", attend},
            {"watch", watch},     {"resume", resume},       {"leave", leave}};
}

} // namespace gameverse
