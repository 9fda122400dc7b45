#include "services/referee/TournamentDirector.h"

namespace gameverse {
namespace {

using namespace protocol;
using enum ProtocolError::Code;
using Stage = OnlineTournament::Stage;

/// A large one's table is 40 kB, and a round's results come close together.
constexpr std::chrono::milliseconds betweenNews{400};

} // namespace

void TournamentDirector::load(const QString &id, OnlineTournament tournament, Instant now,
                              Time respite)
{
    const qint64 startsAt = tournament.startsAt;
    m_entries.emplace(id, Entry{{id, std::move(tournament), m_rooms, now, respite}, {}, startsAt});
}

TournamentEvent &TournamentDirector::withId(const QString &id)
{
    const auto found = m_entries.find(id);
    if (found == m_entries.end() || found->second.event.isCancelled())
        throw ProtocolError{NoSuchTournament};
    return found->second.event;
}

QString TournamentDirector::idHolding(const std::string &player) const
{
    for (const auto &[id, entry] : m_entries) {
        if (!entry.event.isCancelled() && entry.event.tournament().holds(player))
            return id;
    }
    return {};
}

int TournamentDirector::countOpen(const std::optional<QString> &address) const
{
    return static_cast<int>(std::ranges::count_if(m_entries, [&](const auto &each) {
        const Entry &entry = each.second;
        return !entry.event.isCancelled() && entry.event.tournament().stage() != Stage::Over
            && (!address || entry.creatorAddress == *address);
    }));
}

QString TournamentDirector::create(OnlineTournament tournament, const Visitor &creator, Instant now)
{
    if (!idHolding(creator.player).isEmpty())
        throw ProtocolError{NoEntry};
    if (countOpen({}) >= m_limits.openTournaments
        || (!creator.caller.isLocal
            && countOpen(creator.caller.address) >= m_limits.openTournamentsOfAnAddress))
        throw ProtocolError{TooManyTournaments};

    QString id = newGameId();
    while (m_entries.contains(id))
        id = newGameId();
    load(id, std::move(tournament), now);
    m_entries.at(id).creatorAddress = creator.caller.address;
    enter(id, creator);
    return id;
}

void TournamentDirector::enter(const QString &id, const Visitor &visitor)
{
    TournamentEvent &event = withId(id);
    if (const QString own = idHolding(visitor.player); own.isEmpty())
        event.enter(visitor.player, visitor.name);
    else if (own != id)
        throw ProtocolError{NoEntry};
}

void TournamentDirector::forget(const std::string &player, Time now)
{
    for (auto &[id, entry] : m_entries)
        entry.event.forget(player, now);
}

void TournamentDirector::follow(const Room &room)
{
    if (const auto found = m_entries.find(room.occasion.tournamentId); found != m_entries.end())
        found->second.event.follow(room);
}

void TournamentDirector::advance(const RatingRegistry &ratings, Visitors &visitors, Instant now)
{
    for (auto &[id, entry] : m_entries)
        entry.event.advance(ratings, now);
    noteUnsaved();
    if (now.steady < m_nextNewsAt)
        return;
    for (auto &[id, entry] : m_entries) {
        if (!std::exchange(entry.isUntold, false))
            continue;
        tell(id, entry.event, visitors, now);
        entry.changedAt = now.wall;
        m_nextNewsAt = now.steady + betweenNews;
    }
    std::erase_if(m_entries, [](const auto &entry) { return entry.second.event.isCancelled(); });
    dropOldestResults();
}

void TournamentDirector::noteUnsaved()
{
    for (auto &[id, entry] : m_entries) {
        if (!entry.event.takeChange())
            continue;
        entry.isUntold = true;
        m_batch.changes.tournaments[id] =
            entry.event.isCancelled() ? std::nullopt : std::optional(entry.event.tournament());
    }
}

void TournamentDirector::tell(const QString &id, TournamentEvent &event, Visitors &visitors,
                              Instant now)
{
    const QString forFollowers = event.newsFor({}, now).toMessage();
    int followers = 0;
    for (const auto &[client, visitor] : visitors.all()) {
        if (event.tournament().entrantOf(visitor.player))
            m_batch.post(client, event.newsFor(visitor.player, now).toMessage());
        else if (visitor.followedTournament == id && ++followers <= m_limits.followersOfATournament)
            m_batch.post(client, forFollowers);
    }
}

// Those in which nothing was played go first, as anyone can make them in a moment.
void TournamentDirector::dropOldestResults()
{
    std::multimap<std::pair<bool, qint64>, QString> over;
    for (const auto &[id, entry] : m_entries) {
        if (entry.event.tournament().stage() == Stage::Over)
            over.emplace(std::pair(entry.event.hasPlayedGame(), entry.changedAt), id);
    }
    for (; std::ssize(over) > m_limits.finishedTournaments; over.erase(over.begin())) {
        m_batch.changes.tournaments[over.begin()->second].reset();
        m_entries.erase(over.begin()->second);
    }
}

QString TournamentDirector::listing() const
{
    std::vector<TournamentListing> listings;
    for (const auto &[id, entry] : m_entries) {
        if (!entry.event.isCancelled())
            listings.push_back(TournamentListing::of(id, entry.event.tournament()));
    }
    std::ranges::stable_sort(listings, {}, [](const TournamentListing &listing) {
        const bool isOpen = listing.stage == TournamentListing::Stage::Open;
        return std::pair(listing.stage, isOpen ? listing.startsAt : -listing.startsAt);
    });
    QJsonArray tournaments;
    for (const TournamentListing &listing : listings)
        tournaments.append(listing.toJson());
    return message("tournaments", {{"tournaments", tournaments}});
}

} // namespace gameverse
