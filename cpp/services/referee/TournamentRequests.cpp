// The requests that make, enter, leave and follow a tournament.
#include "match/GameClock.h"
#include "services/referee/Request.h"

namespace gameverse {
namespace {

int countWithin(const Fields &fields, const char *name, int least, int most)
{
    const int number = fields.count(name);
    if (number < least || number > most)
        throw ProtocolError{ProtocolError::Code::BadRequest,
                            phrase("Referee", "The field \"%1\" must be from %2 to %3.")
                                .with(std::string(name))
                                .with(least)
                                .with(most)};
    return number;
}

/// On each of the player's connections.
void tellPlayer(const Request &request, TournamentEvent &event)
{
    const QString news = event.newsFor(request.visitor.player, request.now).toMessage();
    for (const ClientId client : request.state.visitors.clientsOf(request.visitor.player))
        request.state.batch.post(client, news);
}

void create(const Request &request)
{
    request.requireIdentity();
    const Fields &fields = request.fields;
    const OnlineSetup setup = Request::evenSetupIn(fields);
    const std::optional<TimeControl> clock = TimeControl::read(setup.clock);
    if (!clock || clock->base.first > std::chrono::hours(1)
        || clock->increment > std::chrono::minutes(1))
        throw ProtocolError{ProtocolError::Code::BadSetup,
                            phrase("Referee", "A tournament needs a clock, of 60+60 at most.")};
    const qint64 minutes =
        countWithin(fields, "starts_in_minutes", 1, OnlineTournament::mostMinutesToStart);
    OnlineTournament tournament{setup, protocol::formatIn(fields),
                                countWithin(fields, "places", TournamentTerms::fewestEntrants,
                                            TournamentTerms::mostEntrants),
                                request.now.wall + minutes * 60'000};
    request.spendOffer();
    TournamentDirector &director = request.state.tournaments;
    tellPlayer(
        request,
        director.withId(director.create(std::move(tournament), request.visitor, request.now)));
}

void enter(const Request &request)
{
    request.requireIdentity();
    request.spendOffer();
    request.state.tournaments.enter(request.id(), request.visitor);
    tellPlayer(request, request.state.tournaments.withId(request.id()));
}

void withdraw(const Request &request)
{
    request.requireIdentity();
    TournamentEvent &event = request.state.tournaments.withId(request.id());
    event.withdraw(request.visitor.player, request.now.steady);
    tellPlayer(request, event);
}

void follow(const Request &request)
{
    request.requireServer();
    request.answer(request.state.tournaments.withId(request.id())
                       .newsFor(request.visitor.player, request.now)
                       .toMessage());
    request.visitor.followedTournament = request.id();
}

} // namespace

Answerers tournamentAnswerers()
{
    return {{"create_tournament", create},
            {"enter", enter},
            {"withdraw", withdraw},
            {"tournament", follow}};
}

} // namespace gameverse
