#include "online/ProtocolError.h"

#include <algorithm>

namespace gameverse {
namespace {

using enum ProtocolError::Code;

struct Kind {
    ProtocolError::Code code;
    std::string_view key;
    Message sentence;
};

const std::vector<Kind> &kinds()
{
    static const std::vector<Kind> all{
        {BadJson, "bad_json", phrase("Referee", "The message is not a JSON object.")},
        {BadVersion, "bad_version",
         phrase("Referee", "The two programs speak different versions of the protocol.")},
        {BadRequest, "bad_request", phrase("Referee", "The request is not understood.")},
        {BadName, "bad_name", phrase("Referee", "That name cannot be used.")},
        {BadSetup, "bad_setup", phrase("Referee", "The referee cannot set that game up.")},
        {NoSuchGame, "no_such_game", phrase("Referee", "There is no game with that ID.")},
        {WrongToken, "wrong_token", phrase("Referee", "No seat has that token.")},
        {GameFull, "game_full", phrase("Referee", "That game has two players already.")},
        {CreatorAway, "creator_away",
         phrase("Referee", "That game's creator has lost the connection. Try again shortly.")},
        {AlreadySeated, "already_seated", phrase("Referee", "Leave your game first.")},
        {NotSeated, "not_seated", phrase("Referee", "You have no seat in a game.")},
        {NotStarted, "not_started", phrase("Referee", "The match has not begun.")},
        {MatchStarted, "match_started",
         phrase("Referee", "The match has begun. The only way out is to concede.")},
        {MatchOver, "match_over", phrase("Referee", "The match is over.")},
        {OutOfTurn, "out_of_turn", phrase("Referee", "It is not your turn.")},
        {StaleMove, "stale_move", phrase("Referee", "That move was meant for another position.")},
        {IllegalMove, "illegal_move", phrase("Referee", "That move is not legal.")},
        {NoDraw, "no_draw", phrase("Referee", "There can be no draw now.")},
        {NoRematch, "no_rematch", phrase("Referee", "There can be no rematch.")},
        {HostOnly, "host_only", phrase("Referee", "Only the host can create games here.")},
        {TooManyGames, "too_many_games",
         phrase("Referee", "Too many games are open. Try again later.")},
        {TooManySpectators, "too_many_spectators",
         phrase("Referee", "That game has no room for another spectator.")},
        {TooManyGuesses, "too_many_guesses",
         phrase("Referee", "Too many wrong game IDs were tried. Wait a minute.")},
        {TooManyConnections, "too_many_connections",
         phrase("Referee", "The referee has too many connections.")},
        {TooFast, "too_fast", phrase("Referee", "Messages were sent too fast.")},
        {CannotSave, "cannot_save",
         phrase("Referee", "The referee could not save the last change, and has taken it back.")},
        {Interrupted, "interrupted", phrase("Referee", "The referee was stopped for a while.")},
        {BadSignature, "bad_signature", phrase("Referee", "The signature does not fit the key.")},
        {AlreadyIdentified, "already_identified",
         phrase("Referee", "This connection has an identity already.")},
        {NotIdentified, "not_identified", phrase("Referee", "That needs an identity.")},
        {ServerOnly, "server_only",
         phrase("Referee", "Only a server does that, and this is a hosted game.")},
        {NoSuchPlayer, "no_such_player", phrase("Referee", "That player is not here.")},
        {NoSuchTournament, "no_such_tournament",
         phrase("Referee", "There is no tournament with that ID.")},
        {NoEntry, "no_entry",
         phrase("Referee",
                "A player can be in one tournament at a time, and must enter before it begins.")},
        {NotEntered, "not_entered", phrase("Referee", "You are not in that tournament.")},
        {NoGameDue, "no_game_due",
         phrase("Referee", "You have no game to play in that tournament now.")},
        {NoCallOff, "no_call_off", phrase("Referee", "This game cannot be called off any more.")},
        {NoTakeback, "no_takeback", phrase("Referee", "No move can be taken back now.")},
        {NoClaim, "no_claim",
         phrase("Referee", "The other player cannot be warned or claimed against now.")},
        {TooManyChallenges, "too_many_challenges",
         phrase("Referee", "That player has too many challenges to answer.")},
        {TooManyTournaments, "too_many_tournaments",
         phrase("Referee", "Too many tournaments are open. Try again later.")},
        {TooOften, "too_often", phrase("Referee", "That was done too often. Wait a little.")},
    };
    return all;
}

const Kind &kindOf(ProtocolError::Code code)
{
    return *std::ranges::find(kinds(), code, &Kind::code);
}

} // namespace

std::optional<ProtocolError::Code> ProtocolError::codeWithKey(std::string_view key)
{
    const auto found = std::ranges::find(kinds(), key, &Kind::key);
    return found == kinds().end() ? std::nullopt : std::optional(found->code);
}

std::string_view ProtocolError::key() const
{
    return kindOf(code).key;
}

Message ProtocolError::reason() const
{
    const Message &sentence = kindOf(code).sentence;
    return detail.isEmpty() ? sentence : phrase("Referee", "%1 %2").with(sentence).with(detail);
}

} // namespace gameverse
