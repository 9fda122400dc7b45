#include "services/referee/TournamentDirector.h"

#include "core/Random.h"
#include "services/referee/Lots.h"

namespace gameverse {

using namespace protocol;
using enum ProtocolError::Code;
using Stage = OnlineTournament::Stage;

void TournamentDirector::load(const QString &id, OnlineTournament tournament, Instant now)
{
    Event &event = m_events[id];
    event.startsAt = now.steady
        + std::chrono::milliseconds(
                         std::clamp<qint64>(tournament.startsAt - now.wall, 0,
                                            OnlineTournament::mostMinutesToStart * qint64{60'000}));
    event.tournament = std::move(tournament);
    for (const auto &[roomId, room] : m_rooms.all()) {
        if (room.occasion.tournamentId == id && room.isOpen())
            event.roomIds[room.occasion.pairing] = roomId;
    }
}

void TournamentDirector::create(OnlineTournament tournament, const Visitor &creator, Instant now)
{
    if (!idHolding(creator.player).isEmpty())
        throw ProtocolError{NoEntry};
    int open = 0;
    int openOfAddress = 0;
    for (const auto &[id, event] : m_events) {
        const int count = event.tournament.stage() == Stage::Over ? 0 : 1;
        open += count;
        openOfAddress += event.creatorAddress == creator.caller.address ? count : 0;
    }
    if (open >= m_limits.openTournaments
        || (!creator.caller.isLocal && openOfAddress >= m_limits.openTournamentsOfAnAddress))
        throw ProtocolError{TooManyTournaments};

    QString id = newGameId();
    while (m_events.contains(id))
        id = newGameId();
    load(id, std::move(tournament), now);
    m_events[id].creatorAddress = creator.caller.address;
    enter(id, creator);
}

void TournamentDirector::enter(const QString &id, const Visitor &visitor)
{
    OnlineTournament &tournament = eventWithId(id).tournament;
    if (!tournament.holds(visitor.player)) {
        if (tournament.state || std::ssize(tournament.entrants) >= tournament.places
            || !idHolding(visitor.player).isEmpty())
            throw ProtocolError{NoEntry};
        tournament.entrants.push_back({visitor.player, visitor.name});
    }
    m_changed.insert(id);
}

void TournamentDirector::withdraw(const QString &id, const Visitor &visitor, Instant now)
{
    Event &event = eventWithId(id);
    if (!event.tournament.holds(visitor.player))
        throw ProtocolError{NotEntered};
    if (const auto game = event.tournament.gameOf(visitor.player); game && hasBegun(event, *game))
        throw ProtocolError{MatchStarted};
    remove(event, *event.tournament.entrantOf(visitor.player), now.steady);
    event.leaver = visitor.player;
    m_changed.insert(id);
}

void TournamentDirector::remove(Event &event, int entrant, Time now)
{
    OnlineTournament &tournament = event.tournament;
    if (tournament.state) {
        tournament.state->withdraw(entrant);
        closeSettledRooms(event, now);
    } else {
        tournament.entrants.erase(tournament.entrants.begin() + entrant);
        event.isCancelled = tournament.entrants.empty();
    }
}

Room &TournamentDirector::attend(const QString &id, const Occupant &occupant, Time now)
{
    Event &event = eventWithId(id);
    const OnlineTournament &tournament = event.tournament;
    const std::optional<int> game = tournament.gameOf(occupant.player);
    if (!game || hasBegun(event, *game))
        throw ProtocolError{NoGameDue};
    const Side side =
        tournament.playerAt(*game, Side::First) == occupant.player ? Side::First : Side::Second;

    if (Room *room = roomOf(event, *game)) {
        const bool isOwn = !room->onlineMatch.occupant(side).key.empty();
        if (!isOwn && !room->onlineMatch.join(occupant, now)) {
            m_changed.insert(id);
            return *room;
        }
        // The other has come, but has lost the connection, and gets the time to come again.
        if (!isOwn)
            event.dueBy[*game] = std::max(event.dueBy[*game], now + m_limits.grace);
        m_rooms.close(*room, isOwn ? LeaveReason::Displaced : LeaveReason::Deserted, now);
    }
    StoredRoom stored{.record = {.match = std::get<Match>(tournament.setup.newMatch(newSeed())),
                                 .isRated = true,
                                 .isInTournament = true},
                      .occasion = {.tournamentId = id, .pairing = *game}};
    stored.record.occupants[side] = occupant;
    Room &room = m_rooms.add(std::move(stored), now);
    event.roomIds[*game] = room.id;
    return room;
}

void TournamentDirector::forget(const std::string &player, Time now)
{
    for (auto &[id, event] : m_events) {
        const std::optional<int> entrant = event.tournament.entrantOf(player);
        if (!entrant)
            continue;
        event.tournament.entrants[static_cast<std::size_t>(*entrant)] = {
            .name = std::string(forgottenName)};
        remove(event, *entrant, now);
        m_changed.insert(id);
    }
}

void TournamentDirector::follow(const Room &room)
{
    const auto &[challenged, id, game] = room.occasion;
    const auto found = m_events.find(id);
    if (found == m_events.end() || room.isOpen() || roomOf(found->second, game) != &room)
        return;
    Event &event = found->second;
    event.roomIds.erase(game);
    const OnlineMatch &onlineMatch = room.onlineMatch;
    if (!event.tournament.state)
        return;
    if (onlineMatch.match().isRoundOver())
        event.tournament.state->record(game, onlineMatch.match().result());
    else if (onlineMatch.leaveReason() == LeaveReason::TooLong)
        event.tournament.state->record(game, Result::Draw);
    else if (!onlineMatch.occupant(Side::First).key.empty()
             && !onlineMatch.occupant(Side::Second).key.empty())
        event.dueBy.erase(game); // It was cut short, and is to be played again.
    else
        return;
    m_changed.insert(id);
}

void TournamentDirector::advance(Instant now)
{
    for (auto &[id, event] : m_events) {
        OnlineTournament &tournament = event.tournament;
        if (tournament.stage() == Stage::Open) {
            if (now.steady < event.startsAt && std::ssize(tournament.entrants) < tournament.places)
                continue;
            start(event, now.wall);
            m_changed.insert(id);
        } else if (const std::set<int> absentees = absenteesOf(event, now.steady);
                   !absentees.empty()) {
            tournament.state->withdrawTogether(absentees);
            closeSettledRooms(event, now.steady);
            m_changed.insert(id);
        }
    }
}

void TournamentDirector::start(Event &event, qint64 now) const
{
    OnlineTournament &tournament = event.tournament;
    const auto entered = static_cast<int>(tournament.entrants.size());
    event.isCancelled = entered < TournamentTerms::fewestEntrants;
    if (event.isCancelled)
        return;
    Random(newSeed()).shuffle(tournament.entrants);
    std::ranges::stable_sort(tournament.entrants, std::greater(),
                             [&](const OnlineTournament::Entrant &entrant) {
                                 return m_ratings.of(entrant.player, tournament.setup, now).value;
                             });
    tournament.startsAt = now;
    tournament.state.emplace(TournamentTerms::of(tournament.format, entered));
}

std::set<int> TournamentDirector::absenteesOf(Event &event, Time now)
{
    std::set<int> absentees;
    const Tournament &state = *event.tournament.state;
    for (const int game : state.pending()) {
        if (now
            < event.dueBy.try_emplace(game, now + OnlineTournament::waitForPlayers).first->second)
            continue;
        const Room *room = roomOf(event, game);
        for (const Side side : bothSides) {
            if (room == nullptr || room->onlineMatch.occupant(side).key.empty())
                absentees.insert(state.pairing(game).at(side));
        }
    }
    return absentees;
}

void TournamentDirector::closeSettledRooms(Event &event, Time now)
{
    const std::vector<int> pending = event.tournament.state->pending();
    // Closing one takes it out of the event.
    for (const auto &[game, roomId] : std::map(event.roomIds)) {
        if (Room *room = roomOf(event, game);
            room != nullptr && std::ranges::count(pending, game) == 0)
            m_rooms.close(*room, LeaveReason::Forfeited, now);
    }
}

void TournamentDirector::publish(Visitors &visitors, Instant now)
{
    if (m_changed.empty())
        return;
    for (const QString &id : std::exchange(m_changed, {})) {
        Event &event = m_events.at(id);
        const std::optional<std::string> leaver = std::exchange(event.leaver, std::nullopt);
        for (const auto &[client, visitor] : visitors.all()) {
            if (visitor.followedTournament == id || event.tournament.entrantOf(visitor.player)
                || visitor.player == leaver)
                m_batch.post(client, newsFor(id, event, visitor.player, now).toMessage());
        }
        m_batch.changes.tournaments[id] =
            event.isCancelled ? std::nullopt : std::optional(event.tournament);
        if (event.isCancelled)
            m_events.erase(id);
    }
    dropOldestResults();
}

void TournamentDirector::dropOldestResults()
{
    std::multimap<qint64, QString> over;
    for (const auto &[id, event] : m_events) {
        if (event.tournament.stage() == Stage::Over)
            over.emplace(event.tournament.startsAt, id);
    }
    for (; std::ssize(over) > m_limits.finishedTournaments; over.erase(over.begin())) {
        m_batch.changes.tournaments[over.begin()->second].reset();
        m_events.erase(over.begin()->second);
    }
}

QString TournamentDirector::idHolding(const std::string &player) const
{
    const auto found = std::ranges::find_if(m_events, [&](const auto &entry) {
        return !entry.second.isCancelled && entry.second.tournament.holds(player);
    });
    return found == m_events.end() ? QString() : found->first;
}

QString TournamentDirector::newsFor(const QString &id, const std::string &player, Instant now)
{
    return newsFor(id, eventWithId(id), player, now).toMessage();
}

TournamentNews TournamentDirector::newsFor(const QString &id, Event &event,
                                           const std::string &player, Instant now)
{
    TournamentNews news = TournamentNews::of(id, event.tournament);
    news.you = event.tournament.entrantOf(player);
    if (event.isCancelled)
        news.stage = TournamentListing::Stage::Cancelled;
    if (const auto game = event.tournament.gameOf(player); game && !hasBegun(event, *game)) {
        const Time dueBy =
            event.dueBy.try_emplace(*game, now.steady + OnlineTournament::waitForPlayers)
                .first->second;
        news.dueBy =
            now.wall + std::chrono::floor<std::chrono::milliseconds>(dueBy - now.steady).count();
    }
    return news;
}

QString TournamentDirector::listing() const
{
    std::vector<TournamentListing> listings;
    listings.reserve(m_events.size());
    for (const auto &[id, event] : m_events)
        listings.push_back(TournamentListing::of(id, event.tournament));
    std::ranges::stable_sort(listings, {}, [](const TournamentListing &listing) {
        return std::pair(listing.stage,
                         listing.stage == TournamentListing::Stage::Open ? listing.startsAt
                                                                         : -listing.startsAt);
    });
    QJsonArray tournaments;
    for (const TournamentListing &listing : listings)
        tournaments.append(listing.toJson());
    return message("tournaments", {{"tournaments", tournaments}});
}

TournamentDirector::Event &TournamentDirector::eventWithId(const QString &id)
{
    const auto found = m_events.find(id);
    if (found == m_events.end() || found->second.isCancelled)
        throw ProtocolError{NoSuchTournament};
    return found->second;
}

Room *TournamentDirector::roomOf(const Event &event, int game)
{
    const auto found = event.roomIds.find(game);
    return found == event.roomIds.end() ? nullptr : m_rooms.withId(found->second);
}

bool TournamentDirector::hasBegun(const Event &event, int game)
{
    const Room *room = roomOf(event, game);
    return room != nullptr && room->onlineMatch.state() != OnlineMatch::State::Waiting;
}

} // namespace gameverse
