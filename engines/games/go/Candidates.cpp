#include "games/go/Candidates.h"

#include "games/go/Area.h"
#include "games/go/Tactics.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse::go {
namespace {

/// Whether any stone is within so many steps along the lines.
bool hasStoneNear(const Board &board, Point point, int steps)
{
    const Cell centre = cellAt(point);
    const int last = board.size() - 1;
    for (int row = std::max(0, centre.row() - steps); row <= std::min(last, centre.row() + steps);
         ++row) {
        const int width = steps - std::abs(row - centre.row());
        for (int column = std::max(0, centre.column() - width);
             column <= std::min(last, centre.column() + width); ++column) {
            if (!board.isEmpty(pointAt({column, row})))
                return true;
        }
    }
    return false;
}

bool hasStoneInSquare(const Board &board, Point centre, int reach, Colour colour)
{
    const Cell middle = cellAt(centre);
    const int last = board.size() - 1;
    for (int row = std::max(0, middle.row() - reach); row <= std::min(last, middle.row() + reach);
         ++row) {
        for (int column = std::max(0, middle.column() - reach);
             column <= std::min(last, middle.column() + reach); ++column) {
            if (board.at(pointAt({column, row})) == colour)
                return true;
        }
    }
    return false;
}

bool lastMoveWantsAnswer(const Board &board)
{
    return board.lastMove() != noPoint
        && hasStoneInSquare(board, board.lastMove(), 2, board.mover());
}

/// Whether a stone there would lean on the other side's, with none of its own to help.
bool picksFightAlone(const Board &board, Point point)
{
    return hasStoneInSquare(board, point, 1, opposite(board.mover()))
        && !hasStoneInSquare(board, point, 2, board.mover());
}

/// The 4-4 and 3-4 points of a corner that has no stone yet.
bool takesEmptyCorner(const Board &board, Point point)
{
    const auto fromEdge = [&](int index) { return std::min(index + 1, board.size() - index); };
    const int across = fromEdge(cellAt(point).column());
    const int up = fromEdge(cellAt(point).row());
    return std::max(across, up) == 4 && std::min(across, up) >= 3
        && !hasStoneInSquare(board, point, 3, Colour::Black)
        && !hasStoneInSquare(board, point, 3, Colour::White);
}

bool suitsOpening(const Board &board, Point point)
{
    const int line = lineOf(point, board.size());
    if (line <= 2)
        return hasStoneNear(board, point, line);
    if (board.size() < 13)
        return true;
    return (line <= 4 || hasStoneNear(board, point, 2)) && !picksFightAlone(board, point);
}

/// Leaves the list alone if none of it is wanted.
void narrowTo(std::vector<Point> &points, auto isWanted)
{
    if (std::ranges::any_of(points, isWanted))
        std::erase_if(points, [&](Point point) { return !isWanted(point); });
}

} // namespace

std::vector<Point> sensibleStones(const Go &game)
{
    const Board &board = game.board();
    std::vector<Point> points = board.points();
    std::erase_if(points, [&](Point point) {
        return !game.allows(point) || fillsOwnEye(board, point, Shapes::table());
    });
    return points;
}

std::vector<Point> candidateStones(const Go &game)
{
    const Board &board = game.board();
    std::vector<Point> points = sensibleStones(game);
    // Playouts say little about a board this empty.
    if (board.stoneCount() < board.pointCount() / 8) {
        narrowTo(points, [&](Point point) { return suitsOpening(board, point); });
        if (board.size() >= 13 && board.stoneCount() < 12 && !lastMoveWantsAnswer(board))
            narrowTo(points, [&](Point point) { return takesEmptyCorner(board, point); });
    }
    return points;
}

std::vector<Point> variedCandidates(const Go &game, Random random)
{
    std::vector<Point> points = candidateStones(game);
    if (game.board().stoneCount() < 2 && !game.followsPass()) {
        random.shuffle(points);
        points.resize((points.size() + 2) / 3);
    }
    return points;
}

std::vector<Point> openPointsAmong(std::vector<Point> points, const Board &board)
{
    // The first stones surround the whole board.
    if (board.stoneCount() >= board.size()) {
        const Area area(board, {});
        std::erase_if(points, [&](Point point) { return area.owners[point] != Colour::None; });
    }
    return points;
}

Unfinished::Unfinished(const Go &game, const Survey &survey, const std::vector<Point> &candidates)
{
    const Board &board = game.board();
    const auto mustBeCaptured = [&](Point point) {
        return survey.deadStones()[point] && board.at(point) != board.mover()
            && (game.countsAsItStands() || game.wasResumed());
    };
    hasStonesToCapture = std::ranges::any_of(board.points(), mustBeCaptured);

    // An opponent who has passed sees nothing left to try, so less certainty will do.
    const int safeHold = game.followsPass() ? 40 : 70;
    const Area area(board, survey.deadStones());
    for (const Point point : candidates) {
        const bool isInDoubt = survey.holdOn(point, area.owners[point]) < safeHold;
        const bool helpsCapture =
            std::ranges::any_of(sideSteps, [&](int step) { return mustBeCaptured(point + step); });
        if (isSelfAtari(board, point) ? helpsCapture && makesKillingShape(board, point)
                                      : helpsCapture || isInDoubt)
            points.push_back(point);
    }
}

} // namespace gameverse::go
