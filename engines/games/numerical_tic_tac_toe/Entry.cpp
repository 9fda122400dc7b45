#include "core/GameEntry.h"
#include "games/numerical_tic_tac_toe/Numerical.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"

namespace gameverse::numerical_tic_tac_toe {
namespace {

constexpr std::uint64_t enoughForTheWholeGame = 100'000'000;

struct Hashed : NoHeuristic {
    static std::uint64_t hash(const Numerical &game) { return hashOf({game.digits()}); }
};

struct FondOfSums : NoHeuristic {
    static bool isTempting(const Numerical &game) { return game.hasOpenSum(); }
};

} // namespace

GameEntry entry()
{
    const Adviser perfect = deepAdviser<Numerical, Hashed>(enoughForTheWholeGame);
    return {
        .key = "numerical_tic_tac_toe",
        .name = phrase("Numerical", "Numerical Tic-Tac-Toe"),
        .summary = phrase("Numerical", "Finish a line that sums to 15."),
        .boardLabel = boardOfSize(3, 3),
        .rules = {phrase("Numerical",
                         "Odd starts and has 1, 3, 5, 7 and 9. Even has 2, 4, 6 and 8. On your "
                         "turn, put one of your unused numbers in an empty cell."),
                  phrase("Numerical",
                         "Fill a row, column or diagonal so that its three numbers add up to 15, "
                         "and you win. It does not matter who placed the other two."),
                  phrase("Numerical", "A full board with no such line is a draw.")},
        .sides = {{"Odd", phrase("Numerical", "Odd"), {'1', Side::First}},
                  {"Even", phrase("Numerical", "Even"), {'2', Side::Second}}},
        .opponents = {easyAt(310), mediumAt(570), hardOpponent(playsPerfectly(), perfect),
                      randomOpponent(Level::Standard)},
        .chooseAtSkill = dialToPerfection<Numerical, FondOfSums>(3, perfect),
        .analyse = deepeningAnalyser<Numerical, Hashed>(),
        .bestPlay = bestPlayWinsForFirst(),
        .traits = {.mostSteps = 9},
        .start = startOf<Numerical>,
        .showcase = "b2=5 a3=2 a1=1 c1=6",
    };
}

} // namespace gameverse::numerical_tic_tac_toe
