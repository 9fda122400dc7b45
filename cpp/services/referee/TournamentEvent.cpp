#include "services/referee/TournamentEvent.h"

#include "core/Random.h"
#include "services/referee/Lots.h"

namespace gameverse {

using namespace protocol;
using enum ProtocolError::Code;

TournamentEvent::TournamentEvent(QString id, OnlineTournament tournament, RoomRegistry &rooms,
                                 Instant now, Time respite)
    : m_id(std::move(id))
    , m_tournament(std::move(tournament))
    , m_rooms(rooms)
    , m_respiteEnds(now.steady + respite)
{
    using std::chrono::milliseconds;
    const milliseconds longestWait = std::chrono::minutes(OnlineTournament::mostMinutesToStart);
    const milliseconds wait =
        std::clamp(milliseconds(m_tournament.startsAt - now.wall), {}, longestWait);
    m_startsAt = std::max(now.steady + wait, m_respiteEnds);
    if (!m_tournament.state)
        m_tournament.startsAt = now.wallAt(m_startsAt);
    for (const auto &[roomId, room] : m_rooms.all()) {
        if (room.occasion.tournamentId == m_id && room.isOpen())
            m_summonses[room.occasion.pairing].roomId = roomId;
    }
}

bool TournamentEvent::hasPlayedGame() const
{
    return m_tournament.state
        && std::ranges::any_of(m_tournament.state->pairings(), &Pairing::wasPlayed);
}

void TournamentEvent::enter(const std::string &player, const std::string &name)
{
    if (m_tournament.state || std::ssize(m_tournament.entrants) >= m_tournament.places)
        throw ProtocolError{NoEntry};
    m_tournament.entrants.push_back({player, name});
    m_hasChanged = true;
}

void TournamentEvent::withdraw(const std::string &player, Time now)
{
    if (!m_tournament.holds(player))
        throw ProtocolError{NotEntered};
    if (const auto game = m_tournament.gameOf(player); game && isUnderWay(*game))
        throw ProtocolError{MatchStarted};
    remove(*m_tournament.entrantOf(player), now);
}

void TournamentEvent::forget(const std::string &player, Time now)
{
    if (const std::optional<int> entrant = m_tournament.entrantOf(player)) {
        m_tournament.entrants[static_cast<std::size_t>(*entrant)] = {
            .name = std::string(forgottenName)};
        remove(*entrant, now);
    }
}

void TournamentEvent::remove(int entrant, Time now)
{
    m_hasChanged = true;
    if (m_tournament.state) {
        m_tournament.state->withdraw(entrant);
        closeSettledRooms(now);
    } else {
        m_tournament.entrants.erase(m_tournament.entrants.begin() + entrant);
        m_isCancelled = m_tournament.entrants.empty();
    }
}

Room &TournamentEvent::attend(const Occupant &occupant, Time now)
{
    const std::optional<int> game = m_tournament.gameOf(occupant.player);
    if (!game || isUnderWay(*game) || now >= dueBy(*game, now))
        throw ProtocolError{NoGameDue};
    const Side side =
        m_tournament.playerAt(*game, Side::First) == occupant.player ? Side::First : Side::Second;
    Summons &summons = m_summonses[*game];

    if (Room *room = roomOf(*game)) {
        const bool isOwn = !room->onlineMatch.occupant(side).key.empty();
        if (!isOwn && !room->onlineMatch.join(occupant, now)) {
            m_hasChanged = true;
            return *room;
        }
        // The other has come, but has lost the connection, and gets the time to come again.
        if (!isOwn && !std::exchange(summons.isExtended, true)) {
            summons.dueBy = std::max<Time>(*summons.dueBy, now + OnlineMatch::usualGrace);
            m_hasChanged = true;
        }
        m_rooms.close(*room, isOwn ? LeaveReason::Displaced : LeaveReason::Deserted, now);
    }
    StoredRoom stored{.record = {.match = std::get<Match>(m_tournament.setup.newMatch(newSeed())),
                                 .isRated = true,
                                 .isInTournament = true},
                      .occasion = {.tournamentId = m_id, .pairing = *game}};
    stored.record.occupants[side] = occupant;
    Room &room = m_rooms.add(std::move(stored), now);
    summons.roomId = room.id;
    return room;
}

void TournamentEvent::follow(const Room &room)
{
    const int game = room.occasion.pairing;
    if (room.isOpen() || roomOf(game) != &room)
        return;
    Summons &summons = m_summonses[game];
    summons.roomId.clear();
    const OnlineMatch &onlineMatch = room.onlineMatch;
    if (!m_tournament.state || onlineMatch.occupant(Side::First).key.empty()
        || onlineMatch.occupant(Side::Second).key.empty())
        return;
    m_hasChanged = true;
    if (onlineMatch.match().isRoundOver())
        m_tournament.state->record(game, onlineMatch.match().result());
    else if (onlineMatch.leaveReason() == LeaveReason::TooLong)
        m_tournament.state->record(game, Result::Draw);
    else if (std::exchange(summons.isReplayed, true))
        summons.dueBy = Time::min();
    else
        summons.dueBy.reset();
}

void TournamentEvent::advance(const RatingRegistry &ratings, Instant now)
{
    if (m_tournament.state)
        forfeitAbsentees(now.steady);
    else if (!m_isCancelled
             && (now.steady >= m_startsAt
                 || std::ssize(m_tournament.entrants) >= m_tournament.places))
        start(ratings, now.wall);
}

void TournamentEvent::start(const RatingRegistry &ratings, qint64 now)
{
    const auto entered = static_cast<int>(m_tournament.entrants.size());
    m_hasChanged = true;
    m_isCancelled = entered < TournamentTerms::fewestEntrants;
    if (m_isCancelled)
        return;
    Random(newSeed()).shuffle(m_tournament.entrants);
    std::ranges::stable_sort(m_tournament.entrants, std::greater(),
                             [&](const OnlineTournament::Entrant &entrant) {
                                 return ratings.of(entrant.player, m_tournament.setup, now).value;
                             });
    m_tournament.startsAt = now;
    m_tournament.state.emplace(TournamentTerms::of(m_tournament.format, entered));
}

void TournamentEvent::forfeitAbsentees(Time now)
{
    Tournament &state = *m_tournament.state;
    std::set<int> absentees;
    for (const int game : state.pending()) {
        if (now < dueBy(game, now))
            continue;
        const Room *room = roomOf(game);
        for (const Side side : bothSides) {
            if (room == nullptr || room->onlineMatch.occupant(side).key.empty())
                absentees.insert(state.pairing(game).at(side));
        }
    }
    if (absentees.empty())
        return;
    state.withdrawTogether(absentees);
    closeSettledRooms(now);
    m_hasChanged = true;
}

void TournamentEvent::closeSettledRooms(Time now)
{
    const std::vector<int> pending = m_tournament.state->pending();
    for (const auto &[game, summons] : m_summonses) {
        if (Room *room = roomOf(game); room != nullptr && std::ranges::count(pending, game) == 0)
            m_rooms.close(*room, LeaveReason::Forfeited, now);
    }
}

TournamentNews TournamentEvent::newsFor(const std::string &player, Instant now)
{
    TournamentNews news = TournamentNews::of(m_id, m_tournament);
    news.you = m_tournament.entrantOf(player);
    if (m_isCancelled)
        news.stage = TournamentListing::Stage::Cancelled;
    if (const auto game = m_tournament.gameOf(player);
        game && !isUnderWay(*game) && now.steady < dueBy(*game, now.steady))
        news.dueBy = now.wallAt(dueBy(*game, now.steady));
    return news;
}

// The wait begins when the game is first looked at, which is within a tick of its being paired.
TournamentEvent::Time TournamentEvent::dueBy(int game, Time now)
{
    std::optional<Time> &deadline = m_summonses[game].dueBy;
    if (!deadline)
        deadline = std::max(now + OnlineTournament::waitForPlayers, m_respiteEnds);
    return *deadline;
}

Room *TournamentEvent::roomOf(int game)
{
    const auto found = m_summonses.find(game);
    return found == m_summonses.end() ? nullptr : m_rooms.withId(found->second.roomId);
}

bool TournamentEvent::isUnderWay(int game)
{
    const Room *room = roomOf(game);
    return room != nullptr && room->onlineMatch.state() != OnlineMatch::State::Waiting;
}

} // namespace gameverse
