// Quick local reading for the player to move: eyes, self-atari, ladders and vital points.
#pragma once

#include "games/go/Board.h"
#include "games/go/Shapes.h"

namespace gameverse::go {

/// Whether a stone at an empty point would only fill an eye that the mover has no need to fill.
bool fillsOwnEye(const Board &board, Point point, const Shapes &shapes);

/// The one liberty that a stone there would be left with, capturing nothing; or else noPoint.
Point libertyAfterSelfAtari(const Board &board, Point point, Colour colour);

inline bool isSelfAtari(const Board &board, Point point)
{
    return board.emptyNeighbours(point) < 2
        && libertyAfterSelfAtari(board, point, board.mover()) != noPoint;
}

/// Whether the chain that a stone there joins would, once captured, leave room for only one eye.
bool makesKillingShape(const Board &board, Point point);

/// Of the small space round an empty point, if only the owner's stones enclose it, the point that
/// decides between one eye and two; or else noPoint.
Point vitalPointOfSpace(const Board &board, Point start, Colour owner, const Shapes &shapes);

/// Roughly how many new liberties a chain would have by extending to one of its own.
int libertiesGained(const Board &board, Point chain, Point liberty);

/// Whether the mover's chain, in atari, gets out of it for good by extending.
bool escapesByExtending(const Board &board, Point chain);

/// Whether an atari there on the other side's chain, which has two liberties, wins it by a ladder.
bool startsLadder(const Board &board, Point chain, Point atari);

/// Visits the other side's stones beside a chain, some of them more than once.
template <class Visit>
void forEachEnemyBeside(const Board &board, Point chain, Visit visit)
{
    const Colour enemy = opposite(board.at(chain));
    board.forEachStone(chain, [&](Point stone) {
        for (const int step : sideSteps) {
            if (board.at(stone + step) == enemy)
                visit(stone + step);
        }
    });
}

/// Visits the points that capture one of the other side's chains beside a chain.
template <class Visit>
void forEachCounterCapture(const Board &board, Point chain, Visit visit)
{
    forEachEnemyBeside(board, chain, [&](Point enemy) {
        if (board.isInAtari(enemy))
            visit(board.lastLiberty(enemy));
    });
}

} // namespace gameverse::go
