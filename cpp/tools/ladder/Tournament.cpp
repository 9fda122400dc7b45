#include "tools/ladder/Tournament.h"

#include "search/Heuristic.h"
#include "search/ShareOut.h"

#include <ctime>

namespace gameverse::ladder {
namespace {

MoveChooser challengerIn(const Pairing &pairing, const GameEntry &game)
{
    if (const auto skill = pairing.challengersSkill())
        return chooserAt(*skill, game.chooseAtSkill);
    return pairing.challenger == randomMover ? randomMove
                                             : game.findOpponent(pairing.challenger)->chooseMove;
}

/// The challenger's score in the pairing's game of that number.
DuelScore playGame(const Pairing &pairing, int number, const GameEntry &game,
                   std::string_view variant)
{
    std::uint64_t seed =
        hashOf({static_cast<std::uint64_t>(pairing.defender), static_cast<std::uint64_t>(number)});
    for (const char letter : pairing.challenger)
        seed = hashOf({seed, static_cast<std::uint8_t>(letter)});
    Duel duel{&game,
              std::string(variant),
              challengerIn(pairing, game),
              chooserAt(pairing.defender, game.chooseAtSkill),
              1,
              seed};
    if (number % 2 == 0)
        return fight(duel);
    std::swap(duel.challenger, duel.defender);
    DuelScore score = fight(duel);
    std::swap(score.wins, score.losses);
    return score;
}

} // namespace

void playTournament(Journal &journal, const GameEntry &game, std::string_view variant,
                    const Effort &effort)
{
    while (const std::optional<Fixture> fixture = nextFixture(journal, game, effort)) {
        const int before = totalOf(fixture->pairing, journal.all()).games();
        std::vector<Batch> games(static_cast<std::size_t>(fixture->games),
                                 {.pairing = fixture->pairing});
        const std::clock_t start = std::clock();
        shareOut(games.size(), effort.jobs, [&](std::size_t index, std::size_t) {
            games[index].score =
                playGame(fixture->pairing, before + static_cast<int>(index), game, variant);
        });
        journal.add({fixture->purpose, fixture->pairing, totalOf(fixture->pairing, games).score,
                     static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC});
    }
}

} // namespace gameverse::ladder
