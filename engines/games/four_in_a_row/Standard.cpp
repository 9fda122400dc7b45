#include "games/four_in_a_row/Standard.h"

#include "games/four_in_a_row/OpenFours.h"
#include "search/AlphaBeta.h"

namespace gameverse::four_in_a_row {
namespace {

constexpr std::uint64_t positionBudget = 400'000;
constexpr CellSet centreColumn = CellSet::rectangle(1, FourInARow::rows).shifted(3, 0);

CellSet winningLandings(const FourInARow &game, Side side)
{
    return cellsCompletingRun(game.marksOf(side), game.landings(), 4);
}

/// Where a disc of that side would leave it two ways to win on its next move.
CellSet doubleThreats(const FourInARow &game, Side side)
{
    return game.landings().where([&](Cell cell) {
        const CellSet landings = after(game, Drop{cell}).landings();
        return cellsCompletingRun(game.marksOf(side).with(cell), landings, 4).size() >= 2;
    });
}

} // namespace

Drop standardMove(const FourInARow &game, SearchContext &thinking)
{
    const Side us = game.mover();
    const Side them = opposite(us);
    if (game.marksOf(us).empty())
        return {(game.landings() & centreColumn).first()};

    // Making or stopping a double threat is no use if it lets the opponent win at once.
    const CellSet safe = game.landings().where(
        [&](Cell cell) { return winningLandings(after(game, Drop{cell}), them).empty(); });
    for (const CellSet tactic :
         {winningLandings(game, us), winningLandings(game, them), doubleThreats(game, us) & safe,
          doubleThreats(game, them) & safe}) {
        if (!tactic.empty())
            return {tactic.first()};
    }
    AlphaBeta<FourInARow, OpenFours> search(game, Budget(thinking.stop, positionBudget));
    Drop best = search.analysis().move;
    for (const int depth : {4, 6, 8}) {
        if (search.searchTo(depth))
            best = search.analysis().move;
    }
    return best;
}

} // namespace gameverse::four_in_a_row
