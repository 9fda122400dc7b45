// Who is likely to own each point, and by how much the game will be won, judged by playouts.
#pragma once

#include "core/Random.h"
#include "games/go/Board.h"

#include <stop_token>

namespace gameverse::go {

/// Black's hold on each point, from -10 to 10.
using Ownership = PointMap<std::int8_t>;

class Survey {
public:
    /// The sides take turns at beginning the playouts.
    Survey(const Board &board, int playouts, Random random, const std::stop_token &stop = {});

    /// From 100 if the point always ends as that colour's, to -100 if always as the other's.
    int holdOn(Point point, Colour colour) const;
    Ownership ownership() const;
    /// Whole chains, and none on a board that is too empty to tell.
    const PointSet &deadStones() const { return m_dead; }
    /// Black's lead in area in each playout, from the least to the most.
    const std::vector<int> &blackLeads() const { return m_blackLeads; }

private:
    void findDeadStones(const Board &board);

    PointMap<int> m_blackBalance;
    PointSet m_dead;
    std::vector<int> m_blackLeads;
};

/// Always the same for one board, and quick enough for the window's thread.
PointSet proposeDeadStones(const Board &board, const std::stop_token &stop = {});

enum class Fate : std::uint8_t { Alive, Seki, Dead };

/// By that proposal. A chain is in seki if it shares a liberty that neither side dares to fill.
std::vector<std::vector<Point>> chainsWithFate(const Board &board, Fate fate);

} // namespace gameverse::go
