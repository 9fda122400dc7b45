#include "games/four_in_a_row/Hard.h"

#include "games/four_in_a_row/Decision.h"
#include "games/four_in_a_row/OpeningBook.h"

namespace gameverse::four_in_a_row {
namespace {

constexpr unsigned scorersMegabytes = 64;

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

Forecast forecastOf(const FourInARow &game, const Decision &decision)
{
    if (decision.value == 0)
        return {Result::Draw};
    const Side winner = decision.value > 0 ? game.mover() : opposite(game.mover());
    if (!decision.score)
        return {winFor(winner)};
    const int discsAtTheEnd = cellCount / 2 + 1 - std::abs(*decision.score);
    return {winFor(winner), discsAtTheEnd - game.marksOf(winner).size()};
}

} // namespace

Analysis<Drop> analyse(const FourInARow &game, SearchContext &thinking)
{
    const auto oneOf = [&](Bits moves) {
        return Drop{thinking.random.among(
            game.landings().where([&](Cell cell) { return (bitsOf({cell}) & moves) != 0; }))};
    };
    const Bitboard position = bitboardOf(game);
    if (const auto known = lookUp(position))
        return {oneOf(known->landing),
                forecastOf(game, {std::clamp(known->score, -1, 1), known->score})};

    Solver solver(hardsMegabytes, Budget(thinking.stop, valueBudget * thinking.patience));
    const std::optional<Decision> found = findValue(solver, position);
    if (!found)
        return {oneOf(guess(solver, position))};
    const Decision decision = refined(solver, position, *found);
    return {oneOf(decision.moves), forecastOf(game, decision)};
}

Scorer makeScorer(Book book)
{
    return [book, solver = std::make_shared<Solver>(scorersMegabytes, Budget())](
               const Position &position) {
        const Bitboard board = bitboardOf(position.as<FourInARow>());
        const auto known = book == Book::Use ? lookUp(board) : std::nullopt;
        return known ? known->score : solver->score(board);
    };
}

} // namespace gameverse::four_in_a_row
