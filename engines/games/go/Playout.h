// Plays a game to its end by reflex: local answers where there are any, and otherwise at random.
#pragma once

#include "core/Random.h"
#include "games/go/Board.h"
#include "games/go/Shapes.h"

namespace gameverse::go {

class Playout {
public:
    explicit Playout(Random random) : m_random(random) {}

    /// Plays until both sides pass, and adds the moves to the list.
    void finish(Board &board, std::vector<Point> &moves);

private:
    /// Keeps one of the points that it is offered, each with the same chance.
    struct Draw {
        Point point = noPoint;
        int offers = 0;
    };

    int below(int bound);
    void offer(Draw &draw, Point point);
    void offerIfSafe(Draw &draw, const Board &board, Point point);
    /// On a chain with two liberties, where the point would have gained it at least so many.
    void offerAtaris(Draw &draw, const Board &board, Point chain, int leastDenied);
    void offerDefences(Draw &draw, const Board &board, Point chain);

    /// Each of these gives noPoint if it finds no move.
    Point reflex(const Board &board);
    Point answerToAtari(const Board &board, Point move);
    Point fightForLiberties(const Board &board, Point move);
    Point shapeBeside(const Board &board, Point move);
    Point anyMove(const Board &board);
    Point madeSensible(const Board &board, Point point) const;

    Random m_random;
    const Shapes &m_shapes = Shapes::table();
};

/// Whose a point is once a playout has finished, when no empty space is left but eyes and seki.
Colour finalOwner(const Board &board, Point point);
int finalBlackLead(const Board &board);

} // namespace gameverse::go
