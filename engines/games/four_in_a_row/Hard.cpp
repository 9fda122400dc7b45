#include "games/four_in_a_row/Hard.h"

#include "games/four_in_a_row/Solver.h"
#include "search/SolvedAnalyser.h"

namespace gameverse::four_in_a_row {
namespace {

constexpr unsigned scorersKilobytes = 64 * 1024;
/// What Hard spends, once it has a best move, on finding others that are as good.
constexpr std::uint64_t positionsForVariety = 500'000;

Bits bitsOf(CellSet cells)
{
    Bits bits = 0;
    for (const Cell cell : cells)
        bits |= lowestOf(columnBits(cell.column())) << static_cast<unsigned>(cell.row());
    return bits;
}

Bitboard bitboardOf(const FourInARow &game)
{
    return {bitsOf(game.marksOf(game.mover())), bitsOf(game.takenCells())};
}

CellSet cellsOf(const FourInARow &game, Bits landings)
{
    return game.landings().where([&](Cell cell) { return (bitsOf({cell}) & landings) != 0; });
}

Forecast forecastOf(const FourInARow &game, int score)
{
    if (score == 0)
        return {Result::Draw};
    const Side winner = score > 0 ? game.mover() : opposite(game.mover());
    const int discsAtTheEnd = cellCount / 2 + 1 - std::abs(score);
    return {winFor(winner), discsAtTheEnd - game.marksOf(winner).size()};
}

Solver solverUntil(const std::stop_token &stop)
{
    return Solver({.book = OpeningBook::builtIn()}, Budget(stop));
}

Bits equalMoves(Solver &solver, Bitboard position, Solution best)
{
    if (position.winningLandings() != 0)
        return position.winningLandings();
    Bits moves = best.move;
    solver.budget().setLimit(solver.budget().spent() + positionsForVariety);
    Budget::attempt([&] {
        for (const Bits move : solver.orderedMoves(position)) {
            if (move != best.move && solver.secures(position, move, best.score))
                moves |= move;
        }
    });
    return moves;
}

/// With `random`, it varies among equal moves.
Analysis<Drop> solved(const FourInARow &game, Solver &solver, Random *random)
{
    const Bitboard position = bitboardOf(game);
    Solution best;
    if (!Budget::attempt([&] { best = solver.solve(position); }))
        return {{cellsOf(game, solver.orderedMoves(position).front()).first()}};
    return {{random != nullptr ? random->among(cellsOf(game, equalMoves(solver, position, best)))
                               : cellsOf(game, best.move).first()},
            forecastOf(game, best.score)};
}

} // namespace

Analysis<Drop> analyse(const FourInARow &game, SearchContext &thinking)
{
    Solver solver = solverUntil(thinking.stop);
    return solved(game, solver, &thinking.random);
}

Analyser analyser()
{
    return solvedAnalyser([](const std::stop_token &stop) {
        const auto solver = std::make_shared<Solver>(solverUntil(stop));
        return Oracle{[solver](const Position &position) {
                          const auto &game = position.as<FourInARow>();
                          const Analysis<Drop> best = solved(game, *solver, nullptr);
                          return Advice{notationOf(game, best.move), best.forecast};
                      },
                      [solver] { return solver->budget().spent(); }};
    });
}

Scorer makeScorer(Book book)
{
    const SolverSetup setup{scorersKilobytes,
                            book == Book::Use ? OpeningBook::builtIn() : OpeningBook()};
    return [solver = std::make_shared<Solver>(setup)](const Position &position) {
        return solver->solve(bitboardOf(position.as<FourInARow>())).score;
    };
}

} // namespace gameverse::four_in_a_row
