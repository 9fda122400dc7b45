#include "games/chess/Insight.h"

#include "core/PositionState.h"
#include "games/chess/Chess.h"
#include "games/chess/Exchange.h"

namespace gameverse::chess {
namespace {

/// It is attacked, and is the king, or has no defender, or is worth more than an attacker.
bool isInDanger(const Board &board, Square square)
{
    const Side owner = board.ownerOf(square);
    const Kind kind = board.kindAt(square);
    Squares attackers = board.attackersOf(square, opposite(owner));
    if (kind == Kind::King || board.attackersOf(square, owner) == 0)
        return attackers != 0;
    for (const Kind attacker : allKinds) {
        if (attacker == Kind::King || tradeValues[attacker] >= tradeValues[kind])
            attackers &= ~board.of(attacker);
    }
    return attackers != 0;
}

std::vector<Cell> endangered(const Position &position, Side side)
{
    const Board &board = position.as<Chess>().board();
    std::vector<Cell> cells;
    for (const Square square : Each(board.of(side))) {
        if (isInDanger(board, square))
            cells.push_back(cellOf(square));
    }
    return cells;
}

} // namespace

Insight insight()
{
    //: A piece's letter, and then the words that a player may type to ask where such pieces are.
    return {.kinds = {{"Kk", phrase("Chess", "K king kings")},
                      {"Qq", phrase("Chess", "Q queen queens")},
                      {"Rr", phrase("Chess", "R rook rooks")},
                      {"Bb", phrase("Chess", "B bishop bishops")},
                      {"Nn", phrase("Chess", "N knight knights")},
                      {"Pp", phrase("Chess", "P pawn pawns")}},
            .endangered = endangered};
}

} // namespace gameverse::chess
