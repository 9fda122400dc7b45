#include "services/referee/RoomRegistry.h"

#include "services/referee/Journal.h"

namespace gameverse {

using namespace protocol;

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
    Room room{stored.id, stored.isPrivate,
              OnlineMatch(std::move(stored.record), m_limits.grace, now)};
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

Room *RoomRegistry::roomOf(ClientId client)
{
    return withId(m_roomOfClient.value(client));
}

int RoomRegistry::countOpen(const std::optional<QString> &address) const
{
    return static_cast<int>(std::ranges::count_if(m_rooms, [&](const auto &entry) {
        return entry.second.isOpen() && (!address || entry.second.creatorAddress == *address);
    }));
}

void RoomRegistry::enter(Room &room, ClientId client, const std::string &key)
{
    if (!key.empty()) {
        const auto earlier = std::ranges::find(room.listeners, key,
                                               [](const auto &entry) { return entry.second.key; });
        if (earlier != room.listeners.end()) {
            post(earlier->first, leaveMessage(LeaveReason::Displaced));
            exit(earlier->first);
        }
        m_roomOfKey[key] = room.id;
    }
    room.listeners[client] = {key};
    m_roomOfClient[client] = room.id;
}

void RoomRegistry::exit(ClientId client)
{
    if (Room *room = withId(m_roomOfClient.take(client)))
        room->listeners.erase(client);
}

void RoomRegistry::publish(Room &room, Time now)
{
    if (const auto leaveReason = room.onlineMatch.leaveReason()) {
        close(room, *leaveReason);
        return;
    }
    const std::pair stage(room.onlineMatch.number(), room.onlineMatch.state());
    if (std::exchange(room.stage, stage) != stage) {
        room.order = ++m_lastOrder;
        journal::stageOf(room.id, room.onlineMatch);
    }
    m_unsaved.insert(room.id);
    askForGuess(room);
    for (const auto &[client, listener] : room.listeners)
        tell(room, client, now);
}

void RoomRegistry::tell(Room &room, ClientId client, Time now)
{
    Room::Listener &listener = room.listeners.at(client);
    const bool isSameMatch = listener.number == room.onlineMatch.number();
    MatchNews news =
        MatchNews::of(room.id, room.onlineMatch, isSameMatch ? listener.steps : 0, now);
    news.you = room.sideOf(client);
    listener.number = news.number;
    listener.steps = news.from + news.steps.size();
    post(client, news.toMessage());
}

void RoomRegistry::advance(Time now)
{
    for (auto next = m_rooms.begin(); next != m_rooms.end();) {
        Room &room = (next++)->second;
        if (room.onlineMatch.advance(now))
            publish(room, now);
    }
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
        close(**oldest, LeaveReason::Over);
        most.erase(oldest);
    }
}

void RoomRegistry::close(Room &room, LeaveReason reason)
{
    journal::closed(room.id, reason);
    for (const auto &[client, listener] : room.listeners) {
        post(client, leaveMessage(reason));
        m_roomOfClient.remove(client);
    }
    for (const Side side : bothSides)
        m_roomOfKey.erase(room.onlineMatch.occupant(side).key);
    m_batch.closedIds << room.id;
    m_unsaved.erase(room.id);
    m_rooms.erase(m_batch.closedIds.last());
}

QString RoomRegistry::listing() const
{
    std::vector<const Room *> shown;
    for (const auto &[id, room] : m_rooms) {
        const OnlineMatch &onlineMatch = room.onlineMatch;
        if (!room.isPrivate && room.isOpen()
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

void RoomRegistry::post(ClientId client, QString message)
{
    m_batch.mail.emplace_back(client, std::move(message));
}

Batch RoomRegistry::takeBatch(Time now)
{
    for (const QString &id : std::exchange(m_unsaved, {})) {
        const Room &room = m_rooms.at(id);
        const std::optional<GameClock> &clock = room.onlineMatch.clock();
        m_batch.changed.push_back(
            {id, room.isPrivate, room.onlineMatch.record(now), clock && clock->running()});
    }
    return std::exchange(m_batch, {});
}

} // namespace gameverse
