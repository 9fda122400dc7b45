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
