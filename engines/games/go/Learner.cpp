#include "games/go/Learner.h"

#include "games/go/Candidates.h"
#include "games/go/Manners.h"
#include "games/go/Priors.h"
#include "games/go/Question.h"
#include "games/go/Tactics.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse::go {
namespace {

bool isNearLastMove(const Board &board, Point point)
{
    const Cell last = cellAt(board.lastMove());
    return board.lastMove() != noPoint && std::abs(cellAt(point).column() - last.column()) <= 2
        && std::abs(cellAt(point).row() - last.row()) <= 2;
}

/// None if it is time to pass. A survey costs far more than a move, so it waits for the end.
std::vector<Point> pointsToPlayFor(const Go &game, bool isCareful, const SearchContext &thinking)
{
    const Board &board = game.board();
    std::vector<Point> points =
        isCareful ? variedCandidates(game, thinking.random) : sensibleStones(game);
    if (!game.followsPass()) {
        std::vector<Point> open = openPointsAmong(points, board);
        if (std::ranges::any_of(open, [&](Point point) { return !isSelfAtari(board, point); }))
            return isCareful ? points : open;
    }
    if (points.empty())
        return {};
    const Survey survey = surveyFor(game, 0, thinking.random, thinking.stop);
    const int chances = chancesIn(survey, game);
    if (concedes(game, chances) || claimsWin(game, chances, thinking.stop))
        return {};
    const Unfinished unfinished(game, survey, points);
    if (!unfinished.points.empty() || !unfinished.hasStonesToCapture)
        return unfinished.points;
    std::erase_if(points, [&](Point point) { return isSelfAtari(board, point); });
    return points;
}

} // namespace

std::optional<Move> moveByEye(const Go &game, const Attention &attention, SearchContext &thinking)
{
    if (game.isMarking())
        return answerToMarks(game, thinking.stop).move;
    if (thinking.mayResign && isHopeless(game, thinking.random, thinking.stop))
        return std::nullopt;
    const auto happens = [&](int timesInThousand) {
        return thinking.random.below(1000) < timesInThousand;
    };
    // A pass wakes it up, so that the game comes to an end.
    if (!game.followsPass() && happens(attention.aimless))
        return thinking.random.among(game.legalMoves());

    const Board &board = game.board();
    std::vector<Point> points = pointsToPlayFor(game, happens(attention.care), thinking);
    if (points.empty())
        return Move();
    const Point atRandom = thinking.random.among(points);
    const bool seesAtaris = happens(attention.ataris);
    std::erase_if(points, [&](Point point) {
        return !happens(isNearLastMove(board, point) ? attention.nearby : attention.distant)
            || (!seesAtaris && board.hasChainNear(point, 1));
    });
    if (points.empty())
        return Move::at(atRandom);

    const double whim = 1 - attention.care / 1000.0;
    const std::optional<Ownership> unsurveyed;
    const Features features(board, unsurveyed);
    const Priors priors;
    std::vector<double> scores;
    scores.reserve(points.size());
    for (const Point point : points)
        scores.push_back(priors.scoreOf(features.of(point)) + thinking.random.between(0, whim));
    return Move::at(*(points.begin() + (std::ranges::max_element(scores) - scores.begin())));
}

} // namespace gameverse::go
