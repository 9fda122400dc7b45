#include "games/chess/Engine.h"

#include "games/chess/Node.h"
#include "search/SelectiveSearch.h"

namespace gameverse::chess {

struct Engine::Search : SelectiveSearch<Node> {
    using SelectiveSearch::SelectiveSearch;
};

Engine::Engine(std::size_t tableBytes, const Network &network)
    : m_network(network)
    , m_search(std::make_unique<Search>(tableBytes))
{}

Engine::~Engine() = default;

void Engine::forget()
{
    m_search->forget();
}

SearchResult<Move> Engine::search(const Chess &game, const SearchOrder &order,
                                  const SearchContext &thinking,
                                  const SearchListener<Move> &listener)
{
    return m_search->run(Node(game.board(), m_network), game.past(), order, thinking, listener);
}

} // namespace gameverse::chess
