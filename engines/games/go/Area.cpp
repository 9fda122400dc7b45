#include "games/go/Area.h"

namespace gameverse::go {
namespace {

/// A colour's living stones, and the points that can be reached from them over no living stone.
PointSet reachOf(Colour colour, const Board &board, const PointSet &dead)
{
    PointSet reached;
    std::vector<Point> frontier = board.points();
    std::erase_if(frontier, [&](Point point) { return board.at(point) != colour || dead[point]; });
    for (const Point stone : frontier)
        reached[stone] = true;
    while (!frontier.empty()) {
        const Point point = frontier.back();
        frontier.pop_back();
        for (const int step : sideSteps) {
            const Point next = point + step;
            if (!reached[next] && (board.isEmpty(next) || dead[next])) {
                reached[next] = true;
                frontier.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace

Area::Area(const Board &board, const PointSet &dead)
{
    const PointSet black = reachOf(Colour::Black, board, dead);
    const PointSet white = reachOf(Colour::White, board, dead);
    for (const Point point : board.points()) {
        if (black[point] == white[point])
            continue;
        owners[point] = black[point] ? Colour::Black : Colour::White;
        ++points[sideOf(owners[point])];
    }
}

} // namespace gameverse::go
