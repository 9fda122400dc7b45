#include "games/obstacle_tic_tac_toe/Opponents.h"

#include "search/Dials.h"
#include "search/Expectimax.h"
#include "search/MonteCarlo.h"
#include "search/OpenLines.h"
#include "search/Preferences.h"
#include "search/SamplingAnalyser.h"

namespace gameverse::obstacle_tic_tac_toe {
namespace {

constexpr int cellsOfEnding = 12;
constexpr std::uint64_t endingBudget = 3'000'000;
constexpr std::uint64_t playoutBudget = 3'500'000;

struct OpenFours : NoHeuristic {
    static int score(const Obstacle &game, Side side)
    {
        const auto worthTo = [&](Side holder) {
            return openLinesWorth(game.marksOf(holder), game.legalMoves(),
                                  std::array{0, 1, 6, 30, 0});
        };
        return worthTo(side) - worthTo(opposite(side));
    }
};

struct WinOrBlock : NoHeuristic {
    static CellSet orderedMoves(const Obstacle &game)
    {
        const CellSet open = game.legalMoves();
        return firstAvailable(open,
                              {cellsCompletingRun(game.marksOf(game.mover()), open, 4),
                               cellsCompletingRun(game.marksOf(opposite(game.mover())), open, 4)});
    }
};

struct RoundEnding {
    static std::uint64_t hash(const Obstacle &game)
    {
        return hashOf({game.marksOf(Side::First).bits(), game.marksOf(Side::Second).bits(),
                       game.legalMoves().bits()});
    }

    static bool isDrawn(const Obstacle &game)
    {
        return std::ranges::none_of(bothSides, [&](Side side) {
            return hasRun(game.marksOf(side) | game.legalMoves(), 4);
        });
    }
};

Analysis<Cell> analyseAt(Skill skill, const Obstacle &game, SearchContext &thinking)
{
    const Analysis<Cell> beforeChance = analyseToDepth<Obstacle, 2>(game, thinking);
    if (beforeChance.forecast)
        return {thinking.random.among(WinOrBlock::orderedMoves(game)), beforeChance.forecast};
    const auto sample = [&](const std::stop_token &stop, std::uint64_t budget) {
        return MonteCarlo<Obstacle, WinOrBlock>(Budget(stop, budget), thinking.random)
            .bestMove(game);
    };
    if (game.legalMoves().size() <= cellsOfEnding) {
        Expectimax<Obstacle, RoundEnding> exact(
            Budget(thinking.stop, budgetAt(skill, endingBudget) * thinking.patience));
        if (const auto analysis = exact.analyse(game, thinking.random))
            return *analysis;
    }
    // With no time left it still takes a millisecond or so, or it would play the first free cell.
    constexpr std::uint64_t glance = 20'000;
    if (thinking.stop.stop_requested())
        return {sample({}, glance)};
    return {sample(thinking.stop, budgetAt(skill, playoutBudget))};
}

} // namespace

Analyser analyser()
{
    return samplingAnalyser<Obstacle, WinOrBlock, RoundEnding>(cellsOfEnding + 4);
}

std::vector<Opponent> opponents()
{
    return {easyAt(70), mediumAt(480),
            hardOpponent(phrase("Obstacle",
                                "Tries out thousands of ways the obstacles could fall, and works "
                                "out the ending exactly."),
                         adviserFor<Obstacle>(std::bind_front(analyseAt, fullSkill))),
            randomOpponent(Level::Standard)};
}

SkilledChooser dial()
{
    return learnersDial<Obstacle, OpenFours>(
        towardsABudget, [](const Position &position, Skill skill, SearchContext thinking) {
            const auto &game = position.as<Obstacle>();
            return notationOf(game, analyseAt(skill, game, thinking).move);
        });
}

} // namespace gameverse::obstacle_tic_tac_toe
