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

} // namespace

Insight insight()
{
    //: A piece's letter, and then the words that a player may type to ask where such pieces are.
    return {.kinds = {{"WB", phrase("Draughts", "K crowned king kings")},
                      {"wb", phrase("Draughts", "M man men")}},
            .endangered = endangered};
}

} // namespace gameverse::draughts
