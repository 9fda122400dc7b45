#include "core/PositionState.h"
#include "games/go/Go.h"
#include "study/Evaluation.h"
#include "tools/puzzles/Finders.h"

#include <algorithm>

namespace gameverse::puzzles {
namespace {

using go::Board;
using go::Point;

constexpr int mostMoves = 3;

Board boardAfter(Board board, Point point)
{
    board.play(point);
    return board;
}

std::vector<Point> stonesFor(const Board &board)
{
    std::vector<Point> points = board.points();
    std::erase_if(points,
                  [&](Point point) { return !board.isEmpty(point) || !board.isLegal(point); });
    return points;
}

/// A move takes one liberty from a chain, so one with more than `moves` cannot be forced off.
bool hasTarget(const Board &board, go::Colour owner, int moves)
{
    return std::ranges::any_of(board.points(), [&](Point point) {
        return board.at(point) == owner && board.liberties(point) <= moves;
    });
}

bool forcesCapture(const Board &board, Point move, int moves);

/// The mover's moves that capture within so many of its own, whatever is answered.
std::vector<Point> capturingMoves(const Board &board, int moves, std::size_t enough)
{
    std::vector<Point> found;
    for (const Point point : stonesFor(board)) {
        if (found.size() < enough && forcesCapture(board, point, moves))
            found.push_back(point);
    }
    return found;
}

bool forcesCapture(const Board &board, Point move, int moves)
{
    const Board next = boardAfter(board, move);
    if (next.stoneCount() <= board.stoneCount())
        return true;
    if (moves == 1 || !hasTarget(next, next.mover(), moves - 1))
        return false;
    std::vector<Point> replies = stonesFor(next);
    // An answer beside a weak chain is the likeliest to hold.
    std::ranges::stable_partition(replies, [&](Point point) {
        return next.hasChainNear(point, 1) || next.hasChainNear(point, 2);
    });
    replies.push_back(go::noPoint);
    return std::ranges::none_of(replies, [&](Point reply) {
        return capturingMoves(boardAfter(next, reply), moves - 1, 1).empty();
    });
}

/// An answer beside a weak chain that holds out longest, and leaves one way on or the capture.
std::optional<Point> bestDefence(const Board &board, int movesLeft)
{
    for (const int liberties : {1, 2}) {
        for (const Point reply : stonesFor(board)) {
            const Board next = boardAfter(board, reply);
            if (board.hasChainNear(reply, liberties)
                && (movesLeft == 1
                    || (capturingMoves(next, movesLeft - 1, 1).empty()
                        && capturingMoves(next, movesLeft, 2).size() == 1)))
                return reply;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Find> findCapture(const GameEntry &game, const Position &position)
{
    const auto &start = position.as<go::Go>();
    Board board = start.board();
    int moves = 1;
    while (moves <= mostMoves && capturingMoves(board, moves, 1).empty())
        ++moves;
    if (moves > mostMoves || board.hasKo() || capturingMoves(board, moves, 2).size() != 1)
        return std::nullopt;

    Find found{PuzzleTheme::Capture};
    Position now = position;
    const auto play = [&](Point point) {
        found.solution.push_back(start.notationOf(go::Move::at(point)));
        board.play(point);
        return !now.play(found.solution.back());
    };
    for (; moves > 0; --moves) {
        if (!play(capturingMoves(board, moves, 1).at(0)))
            return std::nullopt;
        const auto reply = moves > 1 ? bestDefence(board, moves - 1) : std::nullopt;
        if (moves > 1 && (!reply || !play(*reply)))
            return std::nullopt;
    }
    const bool isTrivial = found.solution.size() == 1 && now.lastStep().captures.size() < 2;
    if (isTrivial || evaluate(game, position, {}).line.front() != found.solution.front())
        return std::nullopt;
    return found;
}

} // namespace gameverse::puzzles
