#include "match/Duel.h"

#include "match/ComputerMove.h"

namespace gameverse {

void playOut(Match &match, const PerSide<MoveChooser> &players)
{
    while (const auto mover = moverOf(match.position().turn()))
        playComputersAnswer(match, players[*mover](match.position(), computersThinking(match)));
}

DuelScore fight(const Duel &duel)
{
    DuelScore score;
    Random seeds(duel.seed);
    for (int number = 0; number < duel.games; ++number) {
        const Side challenger = number % 2 == 0 ? Side::First : Side::Second;
        PerSide<MoveChooser> players{duel.defender, duel.defender};
        players[challenger] = duel.challenger;

        Match match(*duel.game, duel.variant, MatchFormat::Single, seeds.next());
        playOut(match, players);
        if (match.result() == Result::Draw)
            ++score.draws;
        else if (match.result() == winFor(challenger))
            ++score.wins;
        else
            ++score.losses;
    }
    return score;
}

} // namespace gameverse
