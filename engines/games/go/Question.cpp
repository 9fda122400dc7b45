#include "games/go/Question.h"

#include "games/go/Candidates.h"
#include "games/go/Manners.h"

#include <algorithm>

namespace gameverse::go {
namespace {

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

} // namespace

// The pass is left out while there is much else, since playouts would go on after it regardless.
Question questionAbout(const Go &game, std::vector<Point> stonesToTry)
{
    const Board &board = game.board();
    const bool isNearlyFull =
        std::ssize(stonesToTry) <= board.size() && board.stoneCount() > board.pointCount() / 2;
    if (isNearlyFull || stonesToTry.empty() || winsByPassing(game))
        stonesToTry.push_back(noPoint);
    return {std::move(stonesToTry)};
}

Question questionAbout(const Go &game, std::vector<Point> stonesToTry, const Survey &survey)
{
    const Unfinished unfinished(game, survey, stonesToTry);
    Question question = questionAbout(game, std::move(stonesToTry));
    question.favoured = setOf(unfinished.points);
    question.extraKomi = extraKomiFor(game, survey);
    question.ownership = survey.ownership();
    return question;
}

Survey surveyFor(const Go &game, int playouts, Random random, const std::stop_token &stop)
{
    return {game.board(), std::clamp(playouts / 16, 40, 400), random.branch(0), stop};
}

} // namespace gameverse::go
