#include "services/referee/SeekRegistry.h"

#include "services/referee/Lots.h"

namespace gameverse {
namespace {

/// More at one go would hold up the moves of the games that are being played.
constexpr int mostPairsAtOnce = 150;

} // namespace

void SeekRegistry::add(const Caller &caller, const Occupant &occupant,
                       std::vector<Matchmaker::Wish> wishes, Time now)
{
    for (const std::string &name : {occupant.key, occupant.player}) {
        displace(name);
        m_clientOf[name] = caller.id;
    }
    m_seeks[caller.id] = {occupant, caller.address};
    m_matchmaker.add(caller.id, std::move(wishes), now);
}

void SeekRegistry::remove(ClientId client)
{
    const auto node = m_seeks.extract(client);
    if (node.empty())
        return;
    m_clientOf.erase(node.mapped().occupant.key);
    m_clientOf.erase(node.mapped().occupant.player);
    m_matchmaker.remove(client);
}

void SeekRegistry::displace(const std::string &keyOrPlayer)
{
    if (const auto found = m_clientOf.find(keyOrPlayer); found != m_clientOf.end()) {
        m_batch.post(found->second, protocol::leaveMessage(LeaveReason::Displaced));
        remove(found->second);
    }
}

void SeekRegistry::advance(Time now)
{
    if (m_seeks.size() < 2)
        return;
    const int room = std::min(m_limits.openGames - m_rooms.countOpen(), mostPairsAtOnce);
    for (const Matchmaker::Pair &pair : m_matchmaker.takePairs(now, room))
        seat(pair, now);
}

void SeekRegistry::seat(const Matchmaker::Pair &pair, Time now)
{
    const Seek earlier = m_seeks.at(pair.earlier);
    const Seek later = m_seeks.at(pair.later);
    remove(pair.earlier);
    remove(pair.later);

    StoredRoom stored{
        .record = {.match = std::get<Match>(pair.setup.newMatch(newSeed())), .isRated = true}};
    stored.record.occupants[sideByLot()] = earlier.occupant;
    Room &room = m_rooms.add(std::move(stored), now);
    room.creatorAddress = earlier.address;
    m_rooms.enter(room, pair.earlier, earlier.occupant.key, now);
    room.onlineMatch.join(later.occupant, now);
    m_rooms.enter(room, pair.later, later.occupant.key, now);
    m_rooms.publish(room, now);
}

} // namespace gameverse
