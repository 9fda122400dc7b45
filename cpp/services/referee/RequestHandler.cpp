#include "services/referee/RequestHandler.h"

#include "services/referee/Request.h"
#include "services/text/Translation.h"

namespace gameverse {

using namespace protocol;

RequestHandler::RequestHandler(const Limits &limits, QString hostKey,
                               RefereeFile::Contents contents, Instant now)
    : m_state(limits, std::move(hostKey))
    , m_wallTime(now.wall)
    , m_challengesLapseAt(now.steady + limits.grace)
{
    m_state.id = contents.refereeId;
    m_state.secret = contents.secret;
    // Players stop trying after a long outage, and nobody is to lose by that.
    const bool wasLongAway = now.wall - contents.lastAliveAt > limits.grace.count();
    for (const auto &[key, rating] : contents.ratings)
        m_state.ratings.load(key, rating);
    for (StoredRoom &stored : contents.matches) {
        Room &room = m_state.rooms.add(std::move(stored), now.steady);
        if (wasLongAway)
            room.onlineMatch.excuseAbsence();
    }
    for (auto &[id, tournament] : contents.tournaments)
        m_state.tournaments.load(id, std::move(tournament), now,
                                 wasLongAway ? OnlineTournament::respiteAfterOutage
                                             : std::chrono::minutes(0));
    // A result, its ratings and its place in a tournament get into one batch, and so are saved
    // together or not at all.
    m_state.rooms.followStagesWith([this](Room &room) {
        m_state.ratings.follow(room.onlineMatch, m_wallTime);
        m_state.tournaments.follow(room);
    });
}

bool RequestHandler::hasSeatFor(const QString &token)
{
    const Room *room = m_state.rooms.withKey(digestOf(token));
    return room != nullptr && room->onlineMatch.state() == OnlineMatch::State::Active;
}

void RequestHandler::arrive(const Caller &caller, Instant now)
{
    const Visitor &visitor = m_state.visitors.add(caller, m_state.limits);
    m_state.batch.post(caller.id,
                       message("welcome",
                               {{"may_create", m_state.isServer()},
                                {"keeps_ratings", m_state.isServer()},
                                {"server", m_state.id},
                                {"challenge", visitor.challenge},
                                {"time", now.wall}}));
}

void RequestHandler::receive(ClientId client, const QString &message, Instant now)
{
    Visitor &visitor = m_state.visitors.at(client);
    visitor.waiting << message;
    answerWaiting(visitor, now);
}

void RequestHandler::takeGuess(const QString &id, Instant now)
{
    m_state.rooms.takeGuess(id, now.steady);
    for (auto &[client, visitor] : m_state.visitors.all())
        answerWaiting(visitor, now);
}

void RequestHandler::answerWaiting(Visitor &visitor, Instant now)
{
    m_wallTime = now.wall;
    const ClientId client = visitor.caller.id;
    while (!visitor.waiting.isEmpty()) {
        if (Room *room = m_state.rooms.roomOf(client);
            room != nullptr && m_state.rooms.bringUpToDate(*room, now.steady) && room->awaitsGuess)
            return;
        QString type;
        try {
            const Fields fields = Fields::ofMessage(visitor.waiting.takeFirst());
            type = toQString(excerptOf(fields.text("type").toStdString()));
            dispatch(fields.text("type"), {m_state, visitor, fields, now});
        } catch (const ProtocolError &error) {
            m_state.batch.post(client, errorMessage(error, type));
        }
    }
}

void RequestHandler::dispatch(const QString &type, const Request &request)
{
    static const Answerers answerers = [] {
        Answerers all;
        for (Answerers some :
             {seatAnswerers(), matchAnswerers(), playerAnswerers(), tournamentAnswerers()})
            all.merge(some);
        return all;
    }();
    if (type == "list") {
        m_feeds.subscribe(request.visitor, Feed::Games);
    } else if (type == "lobby") {
        request.requireServer();
        m_feeds.subscribe(request.visitor, Feed::People);
        m_feeds.subscribe(request.visitor, Feed::Tournaments);
    } else if (const auto found = answerers.find(type); found != answerers.end()) {
        found->second(request);
        // Requests are answered in order, and this is the answer to one.
        m_state.rooms.publishChallenges(m_state.visitors);
    } else {
        Fields::objectTo("type");
    }
}

void RequestHandler::depart(ClientId client, Instant now)
{
    // It may have been turned away, or have come before the games were read afresh.
    if (!m_state.visitors.all().contains(client))
        return;
    m_wallTime = now.wall;
    const std::string player = m_state.visitors.at(client).player;
    m_state.visitors.remove(client);
    m_state.seeks.remove(client);
    m_state.rooms.drop(client, now.steady);
    if (m_state.visitors.clientsOf(player).empty())
        m_state.rooms.declineAll(player, now.steady);
}

void RequestHandler::advance(Instant now)
{
    m_wallTime = now.wall;
    m_state.rooms.advance(now.steady);
    m_state.seeks.advance(now.steady);
    m_state.tournaments.advance(m_state.ratings, m_state.visitors, now);
    if (m_challengesLapseAt && now.steady >= *m_challengesLapseAt) {
        m_challengesLapseAt.reset();
        m_state.rooms.declineForAbsent(m_state.visitors, now.steady);
    }
    m_feeds.advance(now.steady);
    m_state.wrongIds.dropWhole(now.steady);
    m_state.offers.dropWhole(now.steady);
}

bool RequestHandler::hasAnythingOpen() const
{
    return m_state.rooms.countOpen() > 0 || m_state.tournaments.hasAnyOpen();
}

Batch RequestHandler::takeBatch(Instant now)
{
    m_state.rooms.publishChallenges(m_state.visitors);
    m_state.tournaments.noteUnsaved();
    m_state.rooms.noteUnsaved(now.steady);
    return std::exchange(m_state.batch, {});
}

} // namespace gameverse
