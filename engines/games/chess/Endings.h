// What the evaluation knows of endings: which leads cannot be won, and how to mate a bare king.
#pragma once

#include "games/chess/Board.h"
#include "games/chess/Exchange.h"
#include "games/chess/Weights.h"

#include <cstdlib>

namespace gameverse::chess {

/// In moves of a king.
inline int distance(Square one, Square other)
{
    return std::max(std::abs(fileOf(one) - fileOf(other)), std::abs(rankOf(one) - rankOf(other)));
}

/// In moves of one square along a rank or a file.
inline int walkingDistance(Square one, Square other)
{
    return std::abs(fileOf(one) - fileOf(other)) + std::abs(rankOf(one) - rankOf(other));
}

inline int officersWorth(const Board &board, Side side)
{
    int sum = 0;
    for (const Kind kind : promotionKinds)
        sum += tradeValues[kind] * countOf(board.of(side, kind));
    return sum;
}

/// The bare king is driven to the edge, or to a corner of a lone bishop's colour, and the other
/// king comes near.
inline int mopUp(const Board &board, Side leader)
{
    const Square bare = board.kingOf(opposite(leader));
    const int nearness = 14 - walkingDistance(bare, board.kingOf(leader));
    const Squares bishops = board.of(Kind::Bishop);
    if (board.straightSliders() != 0 || countOf(bishops) != 1)
        return 25 * (6 - centralityOf(bare)) + 12 * nearness;
    const Square asIfDark = (bishops & darkSquares) != 0 ? bare : seenBy(black, bare);
    return 50 * std::abs(7 - fileOf(asIfDark) - rankOf(asIfDark)) + 12 * nearness;
}

/// Pawns on one edge cannot drive a king from their corner, and nor can a bishop of the other
/// colour.
inline bool isHeldInCorner(const Board &board, Side leader)
{
    const Squares pawns = board.of(leader, Kind::Pawn);
    const int file = fileOf(firstOf(pawns));
    if (inwardness(file) != 0 || (pawns & ~wholeFile(file)) != 0)
        return false;
    const Square corner = seenBy(leader, squareAt(file, 7));
    const Squares useless =
        board.of(Kind::Bishop) & (has(darkSquares, corner) ? ~darkSquares : darkSquares);
    return (board.officersOf(leader) & ~useless) == 0
        && distance(board.kingOf(opposite(leader)), corner) <= 1;
}

/// How much of a lead can be turned into a win, in sixteenths.
inline int winnableShare(const Board &board, Side leader)
{
    const int own = officersWorth(board, leader);
    const int margin = own - officersWorth(board, opposite(leader));
    const int pawns = countOf(board.of(leader, Kind::Pawn));
    if (pawns == 0) {
        const bool hasOnlyKnights = board.officersOf(leader) == board.of(leader, Kind::Knight);
        if (own <= tradeValues[Kind::Knight] * (hasOnlyKnights ? 2 : 1))
            return 0;
        return margin <= tradeValues[Kind::Bishop] ? 2 : 16;
    }
    if (isHeldInCorner(board, leader))
        return 1;
    const Squares bishops = board.of(Kind::Bishop);
    const bool hasOppositeBishops = margin == 0 && own == tradeValues[Kind::Bishop]
        && countOf(bishops & darkSquares) == 1 && countOf(bishops) == 2;
    if (hasOppositeBishops)
        return 8;
    return margin < tradeValues[Kind::Knight] ? std::min(16, 10 + 2 * pawns) : 16;
}

/// What a lead by the general terms is worth in this ending. It fades as the fifty moves run out.
inline int realLead(const Board &board, Side leader, int lead)
{
    const int share = winnableShare(board, leader);
    const bool isBare = !hasSeveral(board.of(opposite(leader)));
    if (isBare && share == 16 && officersWorth(board, leader) >= tradeValues[Kind::Rook])
        return lead + 400 + mopUp(board, leader);
    const int waited = std::min(board.quietPlies(), Board::mostQuietPlies);
    return lead * share / 16 * (300 - waited) / 300;
}

} // namespace gameverse::chess
