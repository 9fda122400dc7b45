#include "games/go/Manners.h"

#include "core/PositionState.h"

#include <algorithm>

namespace gameverse::go {
namespace {

/// Playouts know nothing of who is the better player, so they write off a handicap game at once.
bool isTooEarlyToJudge(const Go &game)
{
    return game.board().stoneCount() < game.board().pointCount() / 3 + game.terms().handicap;
}

bool losesEvenWithLuck(const Go &game, const Survey &survey)
{
    constexpr int sureHold = 70;
    const Board &board = game.board();
    const auto lost = std::ranges::count_if(board.points(), [&](Point point) {
        return survey.holdOn(point, opposite(board.mover())) >= sureHold;
    });
    const double bestLead = static_cast<double>(board.pointCount() - 2 * lost)
        - signOf(board.mover()) * game.terms().compensation();
    // A close game is counted, and the winner may like to see by how much.
    return bestLead < -board.size() / 2.0 && chancesIn(survey, game) < 2;
}

} // namespace

int chancesWithout(const Go &game, const PointSet &dead)
{
    const auto winner = winnerOf(resultOf(game.countWithout(dead)));
    return winner ? 100 * static_cast<int>(winner == moverOf(game.turn())) : 50;
}

int chancesIn(const Survey &survey, const Go &game)
{
    int halves = 0;
    for (const int lead : survey.blackLeads()) {
        const double margin = signOf(game.board().mover()) * (lead - game.terms().compensation());
        halves += static_cast<int>(margin >= 0) + static_cast<int>(margin > 0);
    }
    const auto playouts = static_cast<int>(survey.blackLeads().size());
    return playouts == 0 ? 50 : 50 * halves / playouts;
}

bool winsByPassing(const Go &game)
{
    return game.followsPass() && game.countsAsItStands() && chancesWithout(game, {}) == 100;
}

bool claimsWin(const Go &game, int chances, const std::stop_token &stop)
{
    constexpr int sure = 90;
    // After a dispute the other side may not agree to the dead stones, so they must be captured.
    return game.followsPass() && chances >= sure && !isTooEarlyToJudge(game)
        && !game.countsAsItStands() && !game.wasResumed()
        && chancesWithout(game, proposeDeadStones(game.board(), stop)) == 100;
}

// Each pass is a free move. A mover that has had two and is still behind has had its chance.
bool concedes(const Go &game, int chances)
{
    if (!game.followsPass())
        return false;
    if (game.passesByOpponent() >= 3)
        return chances < 50;
    return !isTooEarlyToJudge(game) && chances < (game.passesByOpponent() == 2 ? 25 : 10);
}

bool isHopeless(const Go &game, Random random, const std::stop_token &stop)
{
    if (game.isMarking() || isTooEarlyToJudge(game))
        return false;
    // The short survey only spares most positions the long one.
    for (const int playouts : {16, 400}) {
        if (!losesEvenWithLuck(game, Survey(game.board(), playouts, random.branch(2), stop)))
            return false;
    }
    return !stop.stop_requested() && !winsByPassing(game);
}

Analysis<Move> answerToMarks(const Go &game, const std::stop_token &stop)
{
    const int deserved = chancesWithout(game, proposeDeadStones(game.board(), stop));
    const int offered = chancesWithout(game, game.markedDead());
    return {offered < deserved ? Move{Move::Kind::Resume} : game.agreement(), std::nullopt,
            std::max(offered, deserved)};
}

} // namespace gameverse::go
