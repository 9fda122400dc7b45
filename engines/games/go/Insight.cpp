#include "games/go/Insight.h"

#include "core/PositionState.h"
#include "games/go/Go.h"
#include "games/go/Survey.h"

#include <cmath>

namespace gameverse::go {
namespace {

/// Playouts times points, so that every size of board takes about as long.
constexpr int effortOfEstimate = 240'000;

std::vector<Cell> stonesInAtari(const Position &position, Side side)
{
    const Board &board = position.as<Go>().board();
    std::vector<Cell> cells;
    for (const Point point : board.points()) {
        if (board.at(point) == colourOf(side) && board.isInAtari(point))
            cells.push_back(cellAt(point));
    }
    return cells;
}

Chain chainAt(const Position &position, Cell cell)
{
    const Board &board = position.as<Go>().board();
    const Point head = board.chainAt(pointAt(cell));
    Chain chain;
    if (head == noPoint)
        return chain;
    for (const Point point : board.points()) {
        if (board.chainAt(point) == head)
            chain.stones.push_back(cellAt(point));
        else if (board.isEmpty(point) && board.touches(point, head))
            chain.liberties.push_back(cellAt(point));
    }
    return chain;
}

Message estimate(const Position &position, const std::stop_token &stop)
{
    const auto &game = position.as<Go>();
    if (game.isMarking())
        return game.view().note;
    if (game.turn() == Turn::None)
        return game.outcome().reason;
    const Survey survey(game.board(), effortOfEstimate / game.board().pointCount(), Random(0),
                        stop);
    const std::vector<int> &leads = survey.blackLeads();
    if (leads.empty())
        return {};
    const auto lead =
        static_cast<int>(std::trunc(leads[leads.size() / 2] - game.terms().compensation()));
    if (lead == 0)
        return phrase("Go", "The game looks even, with komi.");
    return (lead > 0 ? phrase("Go", "Black leads by about %1, with komi.")
                     : phrase("Go", "White leads by about %1, with komi."))
        .with(std::abs(lead));
}

std::vector<OwnedCell> likelyOwners(const Position &position, const std::stop_token &stop)
{
    constexpr int firmHold = 35;
    const Board &board = position.as<Go>().board();
    const Survey survey(board, effortOfEstimate / board.pointCount(), Random(0), stop);
    std::vector<OwnedCell> cells;
    for (const Point point : board.points()) {
        const int hold = survey.holdOn(point, colourOf(Side::First));
        if (std::abs(hold) >= firmHold)
            cells.push_back({cellAt(point), hold > 0 ? Side::First : Side::Second});
    }
    return cells;
}

/// A larger board's playouts are slower, and their scores further apart.
Yardstick yardstick(const Position &position)
{
    const int points = position.as<Go>().board().pointCount();
    return {.positions = static_cast<std::uint64_t>(std::min(8'000, 1'400'000 / points)),
            .mistake = 600 + 2 * points,
            .clearLead = 100 * points,
            .win = 100 * points,
            .cost = phrase("Go", "It costs about %1 points.")};
}

} // namespace

Insight insight()
{
    return {.endangered = stonesInAtari,
            .chainAt = chainAt,
            .estimate = estimate,
            .likelyOwners = likelyOwners,
            .yardstick = yardstick};
}

} // namespace gameverse::go
