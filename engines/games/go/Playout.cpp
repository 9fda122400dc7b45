#include "Playout.h"

#include "Tactics.h"

namespace gameverse::go {
namespace {

Point vitalPointBeside(const Board &board, Point move, const Shapes &shapes)
{
    for (const int step : sideSteps) {
        if (!board.isEmpty(move + step))
            continue;
        const Point vital = vitalPointOfSpace(board, move + step, shapes);
        if (vital != noPoint)
            return vital;
    }
    return noPoint;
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
    const Point own = board.moveBeforeLast();
    if (last == noPoint)
        return noPoint;
    Point move = usually(92) ? answerToAtari(board, last) : noPoint;
    if (move == noPoint && own != noPoint && usually(70))
        move = answerToAtari(board, own);
    if (move == noPoint && usually(60))
        move = fightForLiberties(board, last);
    if (move == noPoint && usually(60))
        move = vitalPointBeside(board, last, m_shapes);
    if (move == noPoint && usually(95))
        move = shapeBeside(board, last);
    if (move == noPoint && own != noPoint && usually(50))
        move = shapeBeside(board, own);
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
    if (board.isLegal(point) && !isSelfAtari(board, point))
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

// A liberty by which a short chain would gain more is the point to take, for either side.
Point Playout::fightForLiberties(const Board &board, Point move)
{
    Draw draw;
    for (const int step : {0, rowStep, 1, -rowStep, -1}) {
        const Point chain = move + step;
        if (board.liberties(chain) != 2 || (step != 0 && board.at(chain) != board.mover()))
            continue;
        const auto [one, other] = board.bothLiberties(chain);
        const int byOne = libertiesGained(board, chain, one);
        const int byOther = libertiesGained(board, chain, other);
        // An atari is wasted on a chain that gets away by its other liberty.
        const bool defends = step != 0;
        if (byOne > 0 && (defends || byOther <= 1))
            offerIfSafe(draw, board, one);
        if (byOther > 0 && (defends || byOne <= 1))
            offerIfSafe(draw, board, other);
        if (defends)
            forEachCounterCapture(board, chain, [&](Point at) { offerIfSafe(draw, board, at); });
    }
    return draw.point;
}

inline Point Playout::shapeBeside(const Board &board, Point move)
{
    Draw draw;
    for (const int step : ringSteps) {
        const Point point = move + step;
        if (board.isEmpty(point) && m_shapes.isUrgent(board.ringAt(point), board.mover()))
            offerIfSafe(draw, board, point);
    }
    return draw.point;
}

inline Point Playout::anyMove(const Board &board)
{
    const auto points = board.emptyPoints();
    auto place = static_cast<std::size_t>(below(static_cast<int>(points.size())));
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
    if (fillsOwnEye(board, point, m_shapes) || !board.isLegal(point))
        return noPoint;
    const Point liberty = libertyAfterSelfAtari(board, point, board.mover());
    if (liberty == noPoint)
        return point;
    if (board.isLegal(liberty) && !isSelfAtari(board, liberty)
        && !fillsOwnEye(board, liberty, m_shapes))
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

int finalBlackLead(const Board &board, const std::vector<Point> &points)
{
    int lead = 0;
    for (const Point point : points)
        lead += signOf(finalOwner(board, point));
    return lead;
}

} // namespace gameverse::go
