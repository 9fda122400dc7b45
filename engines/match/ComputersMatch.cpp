#include "match/ComputersMatch.h"

#include "games/ping_pong/PingPong.h"
#include "games/subwords/Computer.h"
#include "match/ComputerMove.h"

namespace gameverse {
namespace {

ComputersMatch::Ending playBoardGame(const ComputersMatch &terms, const std::stop_token &stop)
{
    Match match = std::get<Match>(Match::fromRecord({.gameKey = std::string(terms.game->key),
                                                     .variant = terms.variant,
                                                     .options = terms.game->optionsForPeople,
                                                     .seed = terms.seed,
                                                     .rounds = {{}}}));
    while (const auto mover = moverOf(match.position().turn())) {
        const std::string answer =
            terms.players[*mover]->chooseMove(match.position(), computersThinking(match, stop));
        if (stop.stop_requested())
            return {};
        playComputersAnswer(match, answer);
    }
    return {match.result(), match.record()};
}

Result playSubwords(const ComputersMatch &terms)
{
    auto match = subwords::SubwordsMatch::seeded(
        subwords::Terms::of(terms.variant, MatchFormat::Single, terms.game->usualClock),
        terms.seed);
    while (const auto mover = match.mover()) {
        for (const std::string &word :
             subwords::computersWords(match, terms.players[*mover]->level, terms.seed))
            match.claim(word);
        match.endTurn();
    }
    return match.result();
}

Result playPingPong(const ComputersMatch &terms, const std::stop_token &stop)
{
    ping_pong::PingPong match(
        {.computers = {terms.players.first->level, terms.players.second->level},
         .pace = terms.variant == ping_pong::relaxedKey ? ping_pong::relaxedPace : 1,
         .seed = terms.seed});
    while (match.result() == Result::Ongoing && !stop.stop_requested())
        match.step({});
    return match.result();
}

} // namespace

ComputersMatch::Ending ComputersMatch::play(const std::stop_token &stop) const
{
    if (game->isBoardGame())
        return playBoardGame(*this, stop);
    return {game->kind == GameKind::Subwords ? playSubwords(*this) : playPingPong(*this, stop)};
}

bool isTwoSided(const GameEntry &game)
{
    return game.isBoardGame() || game.kind == GameKind::Subwords || game.kind == GameKind::PingPong;
}

} // namespace gameverse
