#include "games/chess/Exchange.h"

namespace gameverse::chess {
namespace {

Kind cheapestOf(const Board &board, Squares pieces)
{
    for (const Kind kind : allKinds) {
        if ((pieces & board.of(kind)) != 0)
            return kind;
    }
    return Kind::None;
}

} // namespace

bool exchangeYields(const Board &board, Move move, int atLeast)
{
    // The surplus is the mover's. It is always the turn of the side that is not content with it.
    int surplus = materialGainOf(board, move) - atLeast;
    if (surplus < 0)
        return false;
    Kind exposed = move.promotes() ? move.promotion() : board.kindAt(move.from());
    Squares standing = board.occupied() & ~(only(move.from()) | only(board.victimSquareOf(move)));
    for (Side side = opposite(board.mover());; side = opposite(side)) {
        const bool isMover = side == board.mover();
        surplus += isMover ? tradeValues[exposed] : -tradeValues[exposed];
        if ((surplus >= 0) != isMover)
            return !isMover;
        const Squares attackers = board.attackersOf(move.to(), standing) & standing;
        const Squares own = attackers & board.of(side);
        if (own == 0)
            return !isMover;
        exposed = cheapestOf(board, own);
        if (exposed == Kind::King && attackers != own)
            return !isMover;
        standing ^= only(firstOf(own & board.of(exposed)));
    }
}

} // namespace gameverse::chess
