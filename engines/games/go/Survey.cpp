#include "games/go/Survey.h"

#include "games/go/Area.h"
#include "games/go/Playout.h"
#include "games/go/Tactics.h"

#include <algorithm>

namespace gameverse::go {
namespace {

/// A chain is dead if it is lost about two times in three.
constexpr int deadHold = -30;

bool isNearlyEmpty(const Board &board)
{
    return board.stoneCount() < board.pointCount() / 6;
}

} // namespace

Survey::Survey(const Board &board, int playouts, Random random, const std::stop_token &stop)
{
    const std::vector<Point> points = board.points();
    Playout playout(random);
    std::vector<Point> moves;
    for (int number = 0; number < playouts && !stop.stop_requested(); ++number) {
        Board end = board;
        if (number % 2 == 1)
            end.play(noPoint);
        moves.clear();
        playout.finish(end, moves);
        for (const Point point : points)
            m_blackBalance[point] += signOf(finalOwner(end, point));
        m_blackLeads.push_back(finalBlackLead(end));
    }
    std::ranges::sort(m_blackLeads);
    if (!isNearlyEmpty(board))
        findDeadStones(board);
}

int Survey::holdOn(Point point, Colour colour) const
{
    const int playouts = std::max(1, static_cast<int>(m_blackLeads.size()));
    return 100 * signOf(colour) * m_blackBalance[point] / playouts;
}

Ownership Survey::ownership() const
{
    Ownership tenths;
    for (Point point = 0; point < gridPoints; ++point)
        tenths[point] = static_cast<std::int8_t>(holdOn(point, Colour::Black) / 10);
    return tenths;
}

void Survey::findDeadStones(const Board &board)
{
    for (const Point chain : board.points()) {
        if (board.chainAt(chain) != chain)
            continue;
        int hold = 0;
        board.forEachStone(chain, [&](Point stone) { hold += holdOn(stone, board.at(chain)); });
        if (hold < deadHold * board.chainSize(chain))
            board.forEachStone(chain, [&](Point stone) { m_dead[stone] = true; });
    }
}

PointSet proposeDeadStones(const Board &board, const std::stop_token &stop)
{
    if (isNearlyEmpty(board))
        return {};
    return Survey(board, 80'000 / board.pointCount(), Random(0), stop).deadStones();
}

std::vector<std::vector<Point>> chainsWithFate(const Board &board, Fate fate)
{
    const PointSet dead = proposeDeadStones(board);
    const Area area(board, dead);
    PointMap<Fate> fates; // By chain.
    for (const Point point : board.emptyPoints()) {
        if (area.owners[point] == Colour::None
            && libertyAfterSelfAtari(board, point, Colour::Black) != noPoint
            && libertyAfterSelfAtari(board, point, Colour::White) != noPoint) {
            for (const Point chain : board.chainsBeside(point))
                fates[chain] = Fate::Seki;
        }
    }
    std::vector<std::vector<Point>> chains;
    for (const Point chain : board.points()) {
        if (board.chainAt(chain) != chain || (dead[chain] ? Fate::Dead : fates[chain]) != fate)
            continue;
        chains.emplace_back();
        board.forEachStone(chain, [&](Point stone) { chains.back().push_back(stone); });
        std::ranges::sort(chains.back());
    }
    return chains;
}

} // namespace gameverse::go
