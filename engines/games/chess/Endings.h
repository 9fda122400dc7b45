// What the network is told of endings: which leads cannot be won, and how to mate a bare king.
#pragma once

#include "games/chess/Board.h"
#include "games/chess/Exchange.h"

#include <cstdlib>

namespace gameverse::chess {

/// From 0 for a rank or a file on the edge, to 3.
inline int inwardness(int line)
{
    return std::min(line, boardWidth - 1 - line);
}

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
        return 25 * (6 - inwardness(fileOf(bare)) - inwardness(rankOf(bare))) + 12 * nearness;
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
    if (board.of(leader, Kind::Pawn) != 0)
        return isHeldInCorner(board, leader) ? 1 : 16;
    const int own = officersWorth(board, leader);
    const bool hasOnlyKnights = board.officersOf(leader) == board.of(leader, Kind::Knight);
    if (own <= tradeValues[Kind::Knight] * (hasOnlyKnights ? 2 : 1))
        return 0;
    return own - officersWorth(board, opposite(leader)) <= tradeValues[Kind::Bishop] ? 2 : 16;
}

/// What the network's lead is worth in this ending. It fades as the fifty moves run out.
inline int realLead(const Board &board, Side leader, int lead)
{
    const int share = winnableShare(board, leader);
    const int officers = hasSeveral(board.of(opposite(leader))) ? 0 : officersWorth(board, leader);
    // Against a bare king the network sees only wins, and would not tell one from another.
    if (share == 16 && officers >= tradeValues[Kind::Rook]) {
        constexpr int assured = 2'000;
        const int pawns = tradeValues[Kind::Pawn] * countOf(board.of(leader, Kind::Pawn));
        return assured + officers + pawns + mopUp(board, leader);
    }
    const int waited = std::min(board.quietPlies(), Board::mostQuietPlies);
    return lead * share / 16 * (250 - waited) / 250;
}

} // namespace gameverse::chess
