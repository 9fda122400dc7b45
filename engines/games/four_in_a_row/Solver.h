// Exact scores of Four-in-a-Row positions. A score is for the mover: 0 for a draw, and otherwise
// 22 less the winner's discs at the end, negative for a loss.
#pragma once

#include "games/four_in_a_row/OpeningBook.h"
#include "games/four_in_a_row/Ordering.h"
#include "games/four_in_a_row/ScoreTable.h"
#include "search/Budget.h"
#include "search/Processor.h"

#include <vector>

namespace gameverse::four_in_a_row {

struct Node;

struct SolverSetup {
    unsigned kilobytes = 8 * 1024; ///< Of its table.
    OpeningBook book;
    Ordering ordering = tunedOrdering;
    Vectors vectors = widestVectors(); ///< Each searches the same positions.
};

/// It remembers what it has solved. Call it inside Budget::attempt() unless the budget is endless.
class Solver {
public:
    explicit Solver(const SolverSetup &setup, Budget budget = Budget());

    /// The frame must have room for a move.
    Solution solve(Bitboard position);
    /// Whether the mover can make sure of that score or more.
    bool reaches(Bitboard position, int score) { return bound(position, score) >= score; }
    /// Whether a move, which does not win at once, makes sure of that score or more.
    bool secures(Bitboard position, Bits move, int score)
    {
        return !reaches(position.after(move), 1 - score);
    }
    /// The safe landings, or all if none is safe. The most promising come first.
    std::vector<Bits> orderedMoves(Bitboard position) const;

    /// Makes it search as a new one would.
    void forget();

    Budget &budget() { return m_budget; }

private:
    using Search = int (*)(Solver &, const Node &, int);
    friend struct Searches;

    /// A lower bound on the score that reaches the target, or else an upper bound below it.
    int bound(Bitboard position, int target);
    ScoreRange knownOf(const Node &node, Bits move, ScoreTable::Address entry) const;
    template <Search Recurse>
    int search(const Node &node, int target);

    ScoreTable m_table;
    /// Most positions are late ones, which cost less to solve again than to fetch from memory.
    /// They get a table that fits in the processor's cache.
    ScoreTable m_endingTable;
    OpeningBook m_book;
    int m_bookDiscs; ///< The search looks up the moves from positions with fewer discs.
    Ordering m_ordering;
    Budget m_budget;
    Search m_search;
    /// For each side and cell, how often a disc there has lately been the move that was needed.
    std::array<std::array<int, 64>, 2> m_merit{};
};

} // namespace gameverse::four_in_a_row
