#include "services/referee/RoomRegistry.h"

#include "services/referee/Journal.h"

namespace gameverse {

using namespace protocol;

bool Room::isReserved() const
{
    return onlineMatch.state() == OnlineMatch::State::Waiting
        && (!occasion.challenged.empty() || !occasion.tournamentId.isEmpty());
}

bool Room::isChallengeTo(const std::string &player) const
{
    return isReserved() && !player.empty() && occasion.challenged == player;
}

StoredRoom Room::stored(OnlineMatch::Time now) const
{
    const std::optional<GameClock> &clock = onlineMatch.clock();
    return {id, isPrivate, onlineMatch.record(now), clock && clock->running(), occasion};
}

std::optional<Side> Room::sideOf(ClientId client) const
{
    return onlineMatch.sideOf(listeners.at(client).key);
}

Room &RoomRegistry::add(StoredRoom stored, Time now)
{
    while (stored.id.isEmpty() || m_rooms.contains(stored.id))
        stored.id = newGameId();
    for (const Side side : bothSides) {
        if (const std::string &key = stored.record.occupants[side].key; !key.empty())
            m_roomOfKey[key] = stored.id;
    }
    Room room{stored.id,
              stored.isPrivate,
              OnlineMatch(std::move(stored.record), m_limits.grace, now),
              stored.occasion,
              {TokenBucket(m_limits.phrases), TokenBucket(m_limits.phrases)}};
    if (room.isChallengeTo(room.occasion.challenged))
        m_challenges.emplace(room.occasion.challenged, room.id);
    room.order = ++m_lastOrder;
    askForGuess(room);
    return m_rooms.emplace(stored.id, std::move(room)).first->second;
}

void RoomRegistry::askForGuess(Room &room)
{
    const Position &position = room.onlineMatch.match().position();
    if (position.awaitsGuess() && !std::exchange(room.awaitsGuess, true))
        m_batch.unguessed.emplace_back(room.id, position);
}

void RoomRegistry::takeGuess(const QString &id, Time now)
{
    Room *room = withId(id);
    // The games may have been read afresh since it was asked for.
    if (room == nullptr || !room->awaitsGuess || room->onlineMatch.match().position().awaitsGuess())
        return;
    room->awaitsGuess = false;
    room->onlineMatch.takeGuess(now);
    if (room->onlineMatch.clock())
        publish(*room, now);
    else
        m_unsaved.insert(id);
}

Room *RoomRegistry::withId(const QString &id)
{
    const auto found = m_rooms.find(id);
    return found == m_rooms.end() ? nullptr : &found->second;
}

Room *RoomRegistry::withKey(const std::string &key)
{
    const auto found = m_roomOfKey.find(key);
    return found == m_roomOfKey.end() ? nullptr : withId(found->second);
}

int RoomRegistry::countOpen(const std::optional<QString> &address) const
{
    return static_cast<int>(std::ranges::count_if(m_rooms, [&](const auto &entry) {
        return entry.second.isOpen() && (!address || entry.second.creatorAddress == *address);
    }));
}

void RoomRegistry::requireRoomFor(const Caller &creator) const
{
    const auto isFull = [this](int limit, const std::optional<QString> &address) {
        return std::ssize(m_rooms) >= limit && countOpen(address) >= limit;
    };
    const bool hasOwnLimit = !creator.isLocal && !creator.address.isEmpty();
    if (isFull(m_limits.openGames, {})
        || (hasOwnLimit && isFull(m_limits.openGamesOfAnAddress, creator.address)))
        throw ProtocolError{ProtocolError::Code::TooManyGames};
}

bool RoomRegistry::hasOpenGame(const std::string &player) const
{
    return std::ranges::any_of(m_rooms, [&](const auto &entry) {
        const OnlineMatch &onlineMatch = entry.second.onlineMatch;
        return entry.second.isOpen()
            && (onlineMatch.occupant(Side::First).player == player
                || onlineMatch.occupant(Side::Second).player == player);
    });
}

void RoomRegistry::enter(Room &room, ClientId client, const std::string &key, Time now)
{
    if (!key.empty()) {
        displace(room, key);
        m_roomOfKey[key] = room.id;
        room.onlineMatch.comeBack(*room.onlineMatch.sideOf(key), now);
    }
    room.listeners[client] = {key};
    m_roomOfClient[client] = &room;
}

void RoomRegistry::displace(Room &room, const std::string &key)
{
    const auto earlier =
        std::ranges::find(room.listeners, key, [](const auto &entry) { return entry.second.key; });
    if (earlier != room.listeners.end()) {
        m_batch.post(earlier->first, leaveMessage(LeaveReason::Displaced));
        exit(earlier->first);
    }
}

void RoomRegistry::exit(ClientId client)
{
    if (Room *room = m_roomOfClient.take(client))
        room->listeners.erase(client);
}

void RoomRegistry::drop(ClientId client, Time now)
{
    Room *room = roomOf(client);
    if (room == nullptr || !bringUpToDate(*room, now))
        return;
    const std::optional<Side> side = room->sideOf(client);
    exit(client);
    if (side) {
        room->onlineMatch.drop(*side, now);
        publish(*room, now);
    }
}

void RoomRegistry::publish(Room &room, Time now)
{
    if (const auto leaveReason = room.onlineMatch.leaveReason()) {
        remove(room, *leaveReason);
        return;
    }
    const std::pair stage(room.onlineMatch.number(), room.onlineMatch.state());
    if (std::exchange(room.stage, stage) != stage) {
        room.order = ++m_lastOrder;
        journal::stageOf(room.id, room.onlineMatch);
        followStage(room);
    }
    m_unsaved.insert(room.id);
    askForGuess(room);
    for (const auto &[client, listener] : room.listeners)
        tell(room, client, now);
}

void RoomRegistry::followStage(Room &room)
{
    if (const std::string player = room.occasion.challenged; !player.empty()) {
        m_challengedAnew.insert(player);
        if (!room.isReserved()) {
            m_challenges.erase({player, room.id});
            room.occasion.challenged.clear();
        }
    }
    if (m_follower)
        m_follower(room);
}

void RoomRegistry::tell(Room &room, ClientId client, Time now)
{
    Room::Listener &listener = room.listeners.at(client);
    const bool isSameMatch = listener.number == room.onlineMatch.number();
    MatchNews news =
        MatchNews::of(room.id, room.onlineMatch, isSameMatch ? listener.steps : 0, now);
    news.you = room.sideOf(client);
    news.isChallenge = !room.occasion.challenged.empty();
    news.tournamentId = room.occasion.tournamentId;
    listener.number = news.number;
    listener.steps = news.from + news.steps.size();
    m_batch.post(client, news.toMessage());
}

void RoomRegistry::close(Room &room, LeaveReason reason, Time now)
{
    room.onlineMatch.close(reason);
    publish(room, now);
}

void RoomRegistry::forget(const std::string &player, Time now)
{
    declineAll(player, now);
    for (auto next = m_rooms.begin(); next != m_rooms.end();) {
        Room &room = (next++)->second;
        bool wasThere = false;
        for (const Side side : bothSides) {
            if (room.onlineMatch.occupant(side).player != player)
                continue;
            displace(room, room.onlineMatch.occupant(side).key);
            room.onlineMatch.forget(side);
            wasThere = true;
        }
        if (wasThere)
            publish(room, now);
    }
}

bool RoomRegistry::bringUpToDate(Room &room, Time now)
{
    if (!room.onlineMatch.advance(now))
        return true;
    const bool staysOpen = room.onlineMatch.state() != OnlineMatch::State::Closed;
    publish(room, now);
    return staysOpen;
}

void RoomRegistry::advance(Time now)
{
    for (auto next = m_rooms.begin(); next != m_rooms.end();)
        bringUpToDate((next++)->second, now);
    closeOldestResults();
}

// The address with the most gives way, so that nobody can push out everyone else's results.
void RoomRegistry::closeOldestResults()
{
    if (std::ssize(m_rooms) <= m_limits.finishedGames)
        return;
    std::map<QString, std::vector<Room *>> unattendedOf;
    int count = 0;
    for (auto &[id, room] : m_rooms) {
        if (!room.isOpen() && !room.onlineMatch.isPresent(Side::First)
            && !room.onlineMatch.isPresent(Side::Second)) {
            unattendedOf[room.creatorAddress].push_back(&room);
            ++count;
        }
    }
    for (; count > m_limits.finishedGames; --count) {
        std::vector<Room *> &most =
            std::ranges::max_element(unattendedOf, {}, [](const auto &entry) {
                return entry.second.size();
            })->second;
        const auto oldest = std::ranges::min_element(most, {}, &Room::order);
        remove(**oldest, LeaveReason::Over);
        most.erase(oldest);
    }
}

void RoomRegistry::remove(Room &room, LeaveReason reason)
{
    const QString id = room.id;
    journal::closed(id, reason);
    followStage(room);
    for (const auto &[client, listener] : room.listeners) {
        m_batch.post(client, leaveMessage(reason));
        m_roomOfClient.remove(client);
    }
    for (const Side side : bothSides)
        m_roomOfKey.erase(room.onlineMatch.occupant(side).key);
    m_batch.changes.rooms[id].reset();
    m_unsaved.erase(id);
    m_rooms.erase(id);
}

std::vector<QString> RoomRegistry::challengesTo(const std::string &player) const
{
    std::vector<QString> ids;
    for (auto next = m_challenges.lower_bound({player, {}});
         next != m_challenges.end() && next->first == player; ++next)
        ids.push_back(next->second);
    return ids;
}

void RoomRegistry::declineAll(const std::string &player, Time now)
{
    for (const QString &id : challengesTo(player))
        close(m_rooms.at(id), LeaveReason::Declined, now);
}

void RoomRegistry::declineForAbsent(const Visitors &visitors, Time now)
{
    for (const auto &[player, id] : std::set(m_challenges)) {
        if (visitors.clientsOf(player).empty())
            declineAll(player, now);
    }
}

QString RoomRegistry::challengeListing(const std::string &player) const
{
    QJsonArray games;
    for (const QString &id : challengesTo(player))
        games.append(Listing::of(id, m_rooms.at(id).onlineMatch).toJson());
    return message("challenges", {{"games", games}});
}

void RoomRegistry::publishChallenges(const Visitors &visitors)
{
    for (const std::string &player : std::exchange(m_challengedAnew, {})) {
        for (const ClientId client : visitors.clientsOf(player))
            m_batch.post(client, challengeListing(player));
    }
}

QString RoomRegistry::listing() const
{
    std::vector<const Room *> shown;
    for (const auto &[id, room] : m_rooms) {
        const OnlineMatch &onlineMatch = room.onlineMatch;
        if (!room.isPrivate && room.isOpen() && !room.isReserved()
            && (onlineMatch.isPresent(Side::First) || onlineMatch.isPresent(Side::Second)))
            shown.push_back(&room);
    }
    const auto total = static_cast<int>(shown.size());
    const auto last = shown.begin() + std::min(total, m_limits.listedGames);
    std::ranges::partial_sort(shown, last, {}, [](const Room *room) {
        return std::pair(room->onlineMatch.state(), room->order);
    });
    QJsonArray games;
    for (const Room *room : std::span(shown.begin(), last))
        games.append(Listing::of(room->id, room->onlineMatch).toJson());
    return message("games", {{"games", games}, {"total", total}});
}

void RoomRegistry::noteUnsaved(Time now)
{
    for (const QString &id : std::exchange(m_unsaved, {}))
        m_batch.changes.rooms[id] = m_rooms.at(id).stored(now);
}

} // namespace gameverse
