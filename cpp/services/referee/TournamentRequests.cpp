// The requests that make, enter, leave and follow a tournament.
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

void create(const Request &request)
{
    request.requireIdentity();
    const Fields &fields = request.fields;
    const OnlineSetup setup = Request::evenSetupIn(fields);
    if (setup.clock.empty())
        throw ProtocolError{ProtocolError::Code::BadSetup,
                            phrase("Referee", "A tournament needs a clock.")};
    const qint64 minutes =
        countWithin(fields, "starts_in_minutes", 1, OnlineTournament::mostMinutesToStart);
    OnlineTournament tournament{setup, protocol::formatIn(fields),
                                countWithin(fields, "places", TournamentTerms::fewestEntrants,
                                            TournamentTerms::mostEntrants),
                                request.now.wall + minutes * 60'000};
    request.spendOffer();
    request.state.tournaments.create(std::move(tournament), request.visitor, request.now);
}

void enter(const Request &request)
{
    request.requireIdentity();
    request.spendOffer();
    request.state.tournaments.enter(request.id(), request.visitor);
}

void withdraw(const Request &request)
{
    request.requireIdentity();
    request.state.tournaments.withdraw(request.id(), request.visitor, request.now);
}

void follow(const Request &request)
{
    request.requireServer();
    request.answer(
        request.state.tournaments.newsFor(request.id(), request.visitor.player, request.now));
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
