// How Hard finds its moves outside the opening book. The book's generator follows the same steps.
#pragma once

#include "games/four_in_a_row/Solver.h"

#include <optional>

namespace gameverse::four_in_a_row {

struct Decision {
    int value = 0;            ///< For the mover: 1 for a win, 0 for a draw and -1 for a loss.
    std::optional<int> score; ///< The exact one, where the budget reached that far.
    Bits moves = 0;           ///< Equally good landings, each of which keeps the value.
};

/// Hard starts each move with a new solver of this size, so its moves depend on nothing else.
inline constexpr unsigned hardsMegabytes = 8;
/// The most positions that Hard spends on finding the value.
inline constexpr std::uint64_t valueBudget = 5'500'000;
/// A position that needs more goes in the book, which leaves the lines after it a wide margin.
inline constexpr std::uint64_t bookThreshold = 900'000;

/// The value and one move that keeps it. Nothing if the solver's budget runs out.
std::optional<Decision> findValue(Solver &solver, Bitboard position);

/// Narrows a decision to the shortest wins or the longest losses, or widens it to every drawing
/// move, as far as a small budget of its own allows.
Decision refined(Solver &solver, Bitboard position, Decision decision);

/// The most promising of the moves that put off a loss for as long as a small budget can see.
Bits guess(Solver &solver, Bitboard position);

} // namespace gameverse::four_in_a_row
