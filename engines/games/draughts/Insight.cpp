#include "games/draughts/Insight.h"

#include "core/PositionState.h"
#include "games/draughts/Draughts.h"

namespace gameverse::draughts {
namespace {

std::vector<Cell> endangered(const Position &position, Side side)
{
    const auto &game = position.as<Draughts>();
    const Side rival = opposite(side);
    const Board rivalsTurn{game.board().piecesOf(rival), game.board().piecesOf(side),
                           game.board().kings, rival};
    Bits taken = 0;
    for (const Move &move : legalRoutes(game.rules(), rivalsTurn))
        taken |= rivalsTurn.takenBy(move.footprint);
    return cellsOf(taken);
}

/// A king counts as two men.
int material(const Position &position)
{
    const Board &board = position.as<Draughts>().board();
    const auto worthOf = [&board](Side side) {
        return std::popcount(board.piecesOf(side))
            + std::popcount(board.piecesOf(side) & board.kings);
    };
    return 100 * (worthOf(Side::First) - worthOf(Side::Second));
}

Yardstick yardstick(const Position & /*position*/)
{
    return {.positions = 300'000,
            .mistake = 70,
            .clearLead = 400,
            .win = 2'000,
            .cost = phrase("Draughts", "It costs about %1 men.")};
}

} // namespace

Insight insight()
{
    //: A piece's letter, and then the words that a player may type to ask where such pieces are.
    return {.kinds = {{"WB", phrase("Draughts", "K crowned king kings")},
                      {"wb", phrase("Draughts", "M man men")}},
            .endangered = endangered,
            .material = material,
            .yardstick = yardstick,
            .numbersPairs = true};
}

} // namespace gameverse::draughts
