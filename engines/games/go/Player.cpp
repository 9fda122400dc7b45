#include "games/go/Player.h"

#include "games/go/Candidates.h"
#include "games/go/Tactics.h"
#include "games/go/Tree.h"

#include <algorithm>

namespace gameverse::go {
namespace {

constexpr int shortestSurvey = 40;
constexpr int longestSurvey = 400;
/// A smaller search is too noisy to overrule the survey's opinion that the game is finished.
constexpr int leastPlayoutsToDoubtPass = 1000;

int chancesIn(PerSide<double> count, Side side)
{
    const auto winner = winnerOf(resultOf(count));
    return winner ? 100 * static_cast<int>(*winner == side) : 50;
}

Analysis<Move> answerToMarks(const Go &game, const std::stop_token &stop)
{
    const Side side = *moverOf(game.turn());
    const int deserved = chancesIn(game.countWithout(proposeDeadStones(game.board(), stop)), side);
    const int offered = chancesIn(game.countWithout(game.markedDead()), side);
    return {offered < deserved ? Move{Move::Kind::Resume} : game.agreement(), std::nullopt,
            std::max(offered, deserved)};
}

/// Where nearly every playout is won, or lost, as with a handicap, they cannot tell moves apart.
/// So until the endgame the search aims at a margin that is still in doubt.
double extraKomiFor(const Go &game, const Survey &survey)
{
    const Board &board = game.board();
    const std::vector<int> &leads = survey.blackLeads();
    if (leads.empty() || board.stoneCount() > board.pointCount() * 2 / 5)
        return 0;
    const std::size_t tail = leads.size() / 8;
    const double compensation = game.terms().compensation();
    return std::clamp(compensation, leads[tail] - 0.5, leads[leads.size() - 1 - tail] + 0.5)
        - compensation;
}

bool winsByPassing(const Go &game)
{
    return game.followsPass() && game.countsAsItStands()
        && after(game, {}).result() == winFor(sideOf(game.board().mover()));
}

/// The pass is left out while there is much else, since playouts would go on after it regardless.
Question questionAbout(const Go &game, std::vector<Point> stonesToTry)
{
    const Board &board = game.board();
    const bool isNearlyFull =
        std::ssize(stonesToTry) <= board.size() && board.stoneCount() > board.pointCount() / 2;
    if (isNearlyFull || stonesToTry.empty() || winsByPassing(game))
        stonesToTry.push_back(noPoint);
    return {std::move(stonesToTry)};
}

Analysis<Move> analysisOf(const Go &game, Point move, int chances)
{
    if (move == noPoint && winsByPassing(game))
        return {{}, Forecast{winFor(sideOf(game.board().mover())), 1}, 100};
    return {Move::at(move), std::nullopt, chances};
}

/// Passes, unless a search finds that a stone would do clearly better.
Analysis<Move> finishOff(const Go &game, const Survey &survey, const Question &question,
                         int playouts, SearchContext &thinking)
{
    int chances = chancesIn(game.countWithout(survey.deadStones()), sideOf(game.board().mover()));
    if (playouts < leastPlayoutsToDoubtPass)
        return analysisOf(game, noPoint, chances);
    if (!game.followsPass()) {
        const Go passed = after(game, {});
        Tree replies(passed, questionAbout(passed, candidateStones(passed)), thinking.random);
        chances = 100 - replies.search(playouts / 4, thinking.stop).chances;
    }
    constexpr int clearlyBetter = 15;
    if (chances + clearlyBetter < 100) {
        const BestMove best =
            Tree(game, question, thinking.random).search(playouts / 4, thinking.stop);
        if (best.chances > chances + clearlyBetter && !thinking.stop.stop_requested())
            return analysisOf(game, best.move, best.chances);
    }
    return analysisOf(game, noPoint, chances);
}

} // namespace

Analysis<Move> analyse(const Go &game, int playouts, SearchContext &thinking)
{
    if (game.isMarking())
        return answerToMarks(game, thinking.stop);
    const Survey survey(game.board(), std::clamp(playouts / 16, shortestSurvey, longestSurvey),
                        thinking.random.branch(0), thinking.stop);
    const std::vector<Point> candidates = candidateStones(game);
    const Unfinished unfinished(game, survey, candidates);
    Question question = questionAbout(game, candidates);
    if (unfinished.isNothing())
        return finishOff(game, survey, question, playouts, thinking);

    for (const Point point : unfinished.points)
        question.favoured[point] = true;
    question.extraKomi = extraKomiFor(game, survey);
    const BestMove best = Tree(game, question, thinking.random).search(playouts, thinking.stop);
    return analysisOf(game, best.move, best.chances);
}

Move moveByEye(const Go &game, SearchContext &thinking)
{
    if (game.isMarking())
        return answerToMarks(game, thinking.stop).move;
    const Board &board = game.board();
    const Survey survey(board, shortestSurvey, thinking.random.branch(0), thinking.stop);
    std::vector<Point> points = candidateStones(game);
    const Unfinished unfinished(game, survey, points);
    if (unfinished.points.empty() && unfinished.hasStonesToCapture)
        std::erase_if(points, [&](Point point) { return isSelfAtari(board, point); });
    else
        points = unfinished.points;
    if (points.empty())
        return {};

    constexpr int glances = 5;
    std::array<Point, glances> noticed{};
    std::ranges::generate(noticed, [&] { return thinking.random.among(points); });
    const Priors priors(board);
    return Move::at(*std::ranges::max_element(noticed, {}, [&](Point point) {
        const Prior prior = priors.of(point);
        return prior.wins - prior.losses;
    }));
}

} // namespace gameverse::go
