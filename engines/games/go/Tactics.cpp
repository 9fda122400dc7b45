#include "games/go/Tactics.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse::go {
namespace {

/// The most points that can be unable to hold two eyes.
constexpr int largestDeadSpace = 6;
/// Enough for a ladder across the largest board.
constexpr int mostLadderSteps = 36;

using Clump = FixedList<Point, largestDeadSpace>;

/// The point of a connected clump that makes it a single eye, or noPoint if it has room for two.
Point centreOf(const Clump &clump)
{
    Point centre = noPoint;
    int mostLinks = -1;
    int ends = 0;
    for (const Point point : clump) {
        const auto links = static_cast<int>(std::ranges::count_if(clump, [&](Point other) {
            return std::abs(point - other) == 1 || std::abs(point - other) == rowStep;
        }));
        ends += links;
        if (links > mostLinks) {
            mostLinks = links;
            centre = point;
        }
    }
    // A block of four makes up for one point that is not beside the centre.
    const int hasBlock = static_cast<int>(ends / 2 == clump.size());
    return mostLinks + hasBlock >= clump.size() - 1 ? centre : noPoint;
}

/// Whether an atari there would leave the prey, which has two liberties, too little room to run.
bool mayCatch(const Board &board, Point prey, Point atari)
{
    const Point way = board.otherLiberty(prey, atari);
    const bool narrowsWay = std::ranges::count(sideSteps, way - atari) > 0;
    return board.emptyNeighbours(way) - static_cast<int>(narrowsWay) <= 2 && board.isLegal(atari);
}

bool catches(Board &board, Point prey, Point atari, int &stepsLeft);

/// The prey is in atari and to move. The board is used up, and copied only where the ladder forks.
bool isCaughtRunning(Board &board, Point prey, int &stepsLeft)
{
    const Point way = board.lastLiberty(prey);
    if (!board.isLegal(way))
        return true;
    board.play(way);
    if (board.liberties(prey) != 2)
        return board.isInAtari(prey);
    const auto [one, other] = board.bothLiberties(prey);
    if (!mayCatch(board, prey, other))
        return mayCatch(board, prey, one) && catches(board, prey, one, stepsLeft);
    if (mayCatch(board, prey, one)) {
        Board fork = board;
        if (catches(fork, prey, one, stepsLeft))
            return true;
    }
    return catches(board, prey, other, stepsLeft);
}

bool catches(Board &board, Point prey, Point atari, int &stepsLeft)
{
    if (--stepsLeft < 0)
        return false;
    board.play(atari);
    bool canCapture = false;
    forEachCounterCapture(board, prey, [&](Point) { canCapture = true; });
    return !canCapture && board.isInAtari(prey) && isCaughtRunning(board, prey, stepsLeft);
}

} // namespace

bool fillsOwnEye(const Board &board, Point point, const Shapes &shapes)
{
    if (!shapes.isEnclosed(board.ringAt(point), board.mover()))
        return false;
    if (!shapes.isEye(board.ringAt(point), board.mover()))
        return board.chainsBeside(point).size() == 1;
    return std::ranges::none_of(sideSteps, [&](int step) { return board.isInAtari(point + step); });
}

Point libertyAfterSelfAtari(const Board &board, Point point, Colour colour)
{
    Point only = noPoint;
    for (const int step : sideSteps) {
        const Point next = point + step;
        Point liberty = noPoint;
        if (board.isEmpty(next)) {
            liberty = next;
        } else if (board.at(next) != colour) {
            if (board.isInAtari(next))
                return noPoint;
        } else if (board.liberties(next) > 2) {
            return noPoint;
        } else {
            // For a chain in atari this comes to noPoint.
            liberty = board.otherLiberty(next, point);
        }
        if (liberty == noPoint || liberty == only)
            continue;
        if (only != noPoint)
            return noPoint;
        only = liberty;
    }
    return only;
}

bool makesKillingShape(const Board &board, Point point)
{
    Clump clump;
    clump.add(point);
    for (const Point chain : board.chainsBeside(point)) {
        if (board.at(chain) != board.mover())
            continue;
        if (clump.size() + board.chainSize(chain) > largestDeadSpace)
            return false;
        board.forEachStone(chain, [&](Point stone) { clump.add(stone); });
    }
    return centreOf(clump) != noPoint;
}

Point vitalPointOfSpace(const Board &board, Point start, Colour owner, const Shapes &shapes)
{
    Clump space;
    space.add(start);
    for (int index = 0; index < space.size(); ++index) {
        if (!shapes.isHemmedIn(board.ringAt(space[index]), owner))
            return noPoint;
        for (const int step : sideSteps) {
            const Point next = space[index] + step;
            if (!board.isEmpty(next) || std::ranges::find(space, next) != space.end())
                continue;
            if (space.size() == largestDeadSpace)
                return noPoint;
            space.add(next);
        }
    }
    return space.size() < 3 ? noPoint : centreOf(space);
}

int libertiesGained(const Board &board, Point chain, Point liberty)
{
    const Point head = board.chainAt(chain);
    int gained = -1;
    for (const int step : sideSteps) {
        const Point next = liberty + step;
        const int isFree = static_cast<int>(board.isEmpty(next));
        const int isFriend = static_cast<int>(board.at(next) == board.at(head))
            & static_cast<int>(board.chainAt(next) != head);
        // An occupied point is replaced by the liberty, which does touch the chain.
        gained += static_cast<int>(!board.touches(liberty + step * isFree, head));
        gained += isFriend * (board.liberties(next) - 1);
    }
    return gained;
}

bool escapesByExtending(const Board &board, Point chain)
{
    const Point way = board.lastLiberty(chain);
    if (!board.isLegal(way) || isSelfAtari(board, way))
        return false;
    if (libertiesGained(board, chain, way) >= 2)
        return true;
    Board scratch = board;
    int stepsLeft = mostLadderSteps;
    return !isCaughtRunning(scratch, chain, stepsLeft);
}

bool startsLadder(const Board &board, Point chain, Point atari)
{
    if (!mayCatch(board, chain, atari))
        return false;
    Board scratch = board;
    int stepsLeft = mostLadderSteps;
    return catches(scratch, chain, atari, stepsLeft);
}

} // namespace gameverse::go
