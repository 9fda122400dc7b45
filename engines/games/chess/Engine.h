// The chess engine. It keeps what it learns from one search to the next.
#pragma once

#include "games/chess/Chess.h"
#include "games/chess/Network.h"
#include "search/SearchOrder.h"

#include <memory>

namespace gameverse::chess {

class Engine {
public:
    explicit Engine(std::size_t tableBytes, const Network &network = Network::shipped());
    ~Engine();

    /// Makes the next search go as a new engine's would.
    void forget();

    /// The board must have a legal move, but the game may have been drawn by rule.
    SearchResult<Move> search(const Chess &game, const SearchOrder &order,
                              const SearchContext &thinking,
                              const SearchListener<Move> &listener = {});

private:
    struct Search;

    Network m_network;
    std::unique_ptr<Search> m_search;
};

} // namespace gameverse::chess
