#include "games/four_in_a_row/Decision.h"

namespace gameverse::four_in_a_row {
namespace {

constexpr std::uint64_t refiningBudget = 2'000'000;
constexpr std::uint64_t guessingBudget = 1'000'000;

} // namespace

std::optional<Decision> findValue(Solver &solver, Bitboard position)
{
    if (const Bits wins = position.winningLandings(); wins != 0)
        return Decision{1, scoreOfWinAfter(position.discs()), wins};

    Decision decision{.value = -1};
    const bool finished = Budget::attempt([&] {
        const std::vector<Bits> moves = Solver::orderedMoves(position);
        for (const int value : {1, 0}) {
            const auto keeper = std::ranges::find_if(
                moves, [&](Bits move) { return solver.secures(position, move, value); });
            if (keeper != moves.end()) {
                decision = {.value = value, .moves = *keeper};
                return;
            }
        }
    });
    if (!finished)
        return std::nullopt;
    if (decision.value < 0)
        decision.moves = guess(solver, position);
    return decision;
}

Decision refined(Solver &solver, Bitboard position, Decision decision)
{
    if (decision.score)
        return decision;
    solver.budget().setLimit(solver.budget().spent() + refiningBudget);
    Budget::attempt([&] {
        const int score = solver.score(position, ScoreRange::ofValue(decision.value));
        for (const Bits move : Solver::orderedMoves(position)) {
            if (solver.secures(position, move, score))
                decision = {decision.value, score, move | (decision.score ? decision.moves : 0)};
        }
    });
    return decision;
}

Bits guess(Solver &solver, Bitboard position)
{
    std::vector<Bits> moves = Solver::orderedMoves(position);
    solver.budget().setLimit(solver.budget().spent() + guessingBudget);
    Budget::attempt([&] {
        for (int score = 1 - scoreOfWinAfter(position.discs() + 1); score <= 0; ++score) {
            std::vector<Bits> lasting;
            std::ranges::copy_if(moves, std::back_inserter(lasting),
                                 [&](Bits move) { return solver.secures(position, move, score); });
            if (lasting.empty())
                return;
            moves = lasting;
        }
    });
    return moves.front();
}

} // namespace gameverse::four_in_a_row
