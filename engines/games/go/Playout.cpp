#include "games/go/Playout.h"

#include "games/go/Tactics.h"

#include <bit>

namespace gameverse::go {
namespace {

/// Unlike &&, it does not branch.
constexpr unsigned both(bool one, bool other)
{
    return static_cast<unsigned>(one) & static_cast<unsigned>(other);
}

/// Of an empty point.
inline bool isSafe(const Board &board, Point point)
{
    return board.emptyNeighbours(point) >= 2
        || (board.isLegal(point) && !isSelfAtari(board, point));
}

Point vitalPointBeside(const Board &board, Point move, const Shapes &shapes)
{
    const Colour owner = opposite(board.mover());
    unsigned sides = 0;
    for (std::size_t side = 0; side < sideSteps.size(); ++side) {
        const Point point = move + sideSteps[side];
        sides |= both(board.isEmpty(point), shapes.isHemmedIn(board.ringAt(point), owner)) << side;
    }
    for (; sides != 0; sides &= sides - 1) {
        const Point start = move + sideSteps[static_cast<std::size_t>(std::countr_zero(sides))];
        if (const Point vital = vitalPointOfSpace(board, start, owner, shapes); vital != noPoint)
            return vital;
    }
    return noPoint;
}

/// Only a stone's Colour has two different bits.
bool isOnBareEdge(Ring ring)
{
    return ring != 0 && ((ring ^ (ring >> 1U)) & 0x5555U) == 0;
}

} // namespace

void Playout::finish(Board &board, std::vector<Point> &moves)
{
    // Only the simple ko is known here, so a longer cycle has to be cut off.
    for (int left = 3 * board.pointCount(), passes = 0; left > 0 && passes < 2; --left) {
        Point move = reflex(board);
        if (move == noPoint)
            move = anyMove(board);
        passes = move == noPoint ? passes + 1 : 0;
        board.play(move);
        moves.push_back(move);
    }
}

// Each reflex is sometimes skipped, so that no mistake of theirs is made in every playout.
Point Playout::reflex(const Board &board)
{
    const Point last = board.lastMove();
    if (last == noPoint)
        return noPoint;
    std::uint64_t dice = m_random.next();
    const auto happens = [&dice](unsigned timesInHundred) {
        dice = std::rotr(dice, 8);
        return (dice & 0xFFU) < timesInHundred * 256 / 100;
    };
    const Point earlier = board.moveBeforeLast() == noPoint ? last : board.moveBeforeLast();
    Point move = noPoint;
    if (both(happens(98), board.hasChainNear(last, 1)) != 0)
        move = answerToAtari(board, last);
    if (move == noPoint && both(happens(50), board.hasChainNear(earlier, 1)) != 0)
        move = answerToAtari(board, earlier);
    if (move == noPoint && both(happens(70), board.hasChainNear(last, 2)) != 0)
        move = fightForLiberties(board, last);
    if (move == noPoint && happens(30))
        move = vitalPointBeside(board, last, m_shapes);
    if (move == noPoint && happens(98))
        move = shapeBeside(board, last);
    return move;
}

// Random::below() is exact, at the price of two divisions.
inline int Playout::below(int bound)
{
    return static_cast<int>(((m_random.next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
}

inline void Playout::offer(Draw &draw, Point point)
{
    if (++draw.offers == 1 || below(draw.offers) == 0)
        draw.point = point;
}

inline void Playout::offerIfSafe(Draw &draw, const Board &board, Point point)
{
    if (isSafe(board, point))
        offer(draw, point);
}

Point Playout::answerToAtari(const Board &board, Point move)
{
    Draw draw;
    const auto offerCapture = [&](Point point) {
        if (board.isLegal(point))
            offer(draw, point);
    };
    for (const int step : {0, rowStep, 1, -rowStep, -1}) {
        const Point chain = move + step;
        if (!board.isInAtari(chain))
            continue;
        if (board.at(chain) != board.mover()) {
            offerCapture(board.lastLiberty(chain));
            continue;
        }
        forEachCounterCapture(board, chain, offerCapture);
        if (escapesByExtending(board, chain))
            offer(draw, board.lastLiberty(chain));
    }
    return draw.point;
}

Point Playout::fightForLiberties(const Board &board, Point move)
{
    Draw draw;
    if (board.liberties(move) == 2)
        offerAtaris(draw, board, move, 1);
    for (const int step : sideSteps) {
        if (board.liberties(move + step) == 2 && board.at(move + step) == board.mover())
            offerDefences(draw, board, move + step);
    }
    return draw.point;
}

// An atari is wasted on a chain that gets away by its other liberty.
void Playout::offerAtaris(Draw &draw, const Board &board, Point chain, int leastDenied)
{
    const auto [one, other] = board.bothLiberties(chain);
    const int byOne = libertiesGained(board, chain, one);
    const int byOther = libertiesGained(board, chain, other);
    if (byOne >= leastDenied && byOther <= 1)
        offerIfSafe(draw, board, one);
    if (byOther >= leastDenied && byOne <= 1)
        offerIfSafe(draw, board, other);
}

void Playout::offerDefences(Draw &draw, const Board &board, Point chain)
{
    bool canRun = false;
    for (const Point liberty : board.bothLiberties(chain)) {
        const int gained = libertiesGained(board, chain, liberty);
        canRun = canRun || gained > 1;
        if (gained > 0)
            offerIfSafe(draw, board, liberty);
    }
    // A chain that cannot run has to win the race against one of its neighbours.
    Point raced = noPoint;
    forEachEnemyBeside(board, chain, [&](Point enemy) {
        if (board.isInAtari(enemy)) {
            offerIfSafe(draw, board, board.lastLiberty(enemy));
        } else if (!canRun && board.liberties(enemy) == 2 && board.chainAt(enemy) != raced) {
            raced = board.chainAt(enemy);
            offerAtaris(draw, board, enemy, -1);
        }
    });
}

inline Point Playout::shapeBeside(const Board &board, Point move)
{
    std::array<Point, ringSteps.size()> urgent{};
    std::size_t count = 0;
    for (const int step : ringSteps) {
        const Point point = urgent[count] = move + step;
        count += both(board.isEmpty(point), m_shapes.isUrgent(board.ringAt(point), board.mover()));
    }
    for (; count > 0; --count) {
        Point &point = urgent[static_cast<std::size_t>(below(static_cast<int>(count)))];
        if (isSafe(board, point))
            return point;
        point = urgent[count - 1];
    }
    return noPoint;
}

inline Point Playout::anyMove(const Board &board)
{
    const auto points = board.emptyPoints();
    auto place = static_cast<std::size_t>(below(static_cast<int>(points.size())));
    if (isOnBareEdge(board.ringAt(points[place])))
        place = static_cast<std::size_t>(below(static_cast<int>(points.size())));
    for (std::size_t tried = 0; tried < points.size(); ++tried) {
        const Point move = madeSensible(board, points[place]);
        if (move != noPoint)
            return move;
        place = place + 1 == points.size() ? 0 : place + 1;
    }
    return noPoint;
}

// Refusing self-atari keeps a seki alive, but throw-ins and killing shapes must still be played.
inline Point Playout::madeSensible(const Board &board, Point point) const
{
    if (board.emptyNeighbours(point) >= 2)
        return point;
    if (fillsOwnEye(board, point, m_shapes) || !board.isLegal(point))
        return noPoint;
    const Point liberty = libertyAfterSelfAtari(board, point, board.mover());
    if (liberty == noPoint)
        return point;
    if (isSafe(board, liberty) && !fillsOwnEye(board, liberty, m_shapes))
        return liberty;
    return makesKillingShape(board, point) ? point : noPoint;
}

Colour finalOwner(const Board &board, Point point)
{
    if (!board.isEmpty(point))
        return board.at(point);
    bool byBlack = false;
    bool byWhite = false;
    for (const int step : sideSteps) {
        byBlack |= board.at(point + step) == Colour::Black;
        byWhite |= board.at(point + step) == Colour::White;
    }
    if (byBlack == byWhite)
        return Colour::None;
    return byBlack ? Colour::Black : Colour::White;
}

int finalBlackLead(const Board &board)
{
    int lead = 0;
    for (Point point = 0; point < gridPoints; ++point)
        lead += signOf(board.at(point));
    for (const Point point : board.emptyPoints())
        lead += signOf(finalOwner(board, point));
    return lead;
}

} // namespace gameverse::go
