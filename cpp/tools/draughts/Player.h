// The engine with a given set of weights, as it plays one quick game.
#pragma once

#include "games/draughts/Node.h"
#include "search/SelectiveSearch.h"

namespace gameverse::draughts {

template <const Rules &Law>
class Player {
public:
    Player(Weights weights, std::uint64_t positions)
        : m_weights(weights)
        , m_search(TranspositionTable::bytesFor(16 * positions))
    {}

    /// It searches about so many positions, and nearly always to the end of an iteration.
    SearchResult<Footprint> search(const Node<Law> &node, std::span<const std::uint64_t> past,
                                   std::uint64_t positions, int noise, Random random)
    {
        return m_search.run({node.board(), node.counts(), m_weights}, past,
                            {{.positions = 3 * positions, .noise = noise}}, {random},
                            [positions](const SearchResult<Footprint> &soFar) {
                                return 3 * soFar.positions < 2 * positions;
                            });
    }

private:
    Weights m_weights;
    SelectiveSearch<Node<Law>> m_search;
};

} // namespace gameverse::draughts
