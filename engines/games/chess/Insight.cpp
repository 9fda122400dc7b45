#include "games/chess/Insight.h"

#include "core/PositionState.h"
#include "games/chess/Chess.h"
#include "games/chess/Exchange.h"

namespace gameverse::chess {
namespace {

/// The mover wins material by taking the piece on that square, once both sides have finished there.
bool canBeWon(const Board &board, Square square)
{
    const bool isDefended = board.attackersOf(square, board.ownerOf(square)) != 0;
    for (const Square from : Each(board.attackersOf(square, board.mover()))) {
        if (board.kindAt(from) == Kind::King ? !isDefended
                                             : exchangeYields(board, {from, square}, 1))
            return true;
    }
    const Squares takers = board.enPassantTakers();
    if (takers == 0)
        return false;
    const Move inPassing(firstOf(takers), firstOf(board.enPassant()));
    return board.victimSquareOf(inPassing) == square && exchangeYields(board, inPassing, 1);
}

std::vector<Cell> endangered(const Position &position, Side side)
{
    Board board = position.as<Chess>().board();
    const Side rival = opposite(side);
    if (board.mover() != rival)
        board.begin(rival, 0, 0, 0);
    std::vector<Cell> cells;
    for (const Square square : Each(board.of(side))) {
        if (board.kindAt(square) == Kind::King ? board.attackersOf(square, rival) != 0
                                               : canBeWon(board, square))
            cells.push_back(cellOf(square));
    }
    return cells;
}

int material(const Position &position)
{
    constexpr PerKind<int> worths{{0, 100, 300, 300, 500, 900, 0}};
    const Board &board = position.as<Chess>().board();
    int balance = 0;
    for (const Side side : bothSides) {
        for (const Square square : Each(board.of(side)))
            balance += (side == white ? 1 : -1) * worths[board.kindAt(square)];
    }
    return balance;
}

Yardstick yardstick(const Position & /*position*/)
{
    return {.positions = 250'000,
            .mistake = 150,
            .clearLead = 400,
            .win = 2'000,
            .cost = phrase("Chess", "It costs about %1 pawns.")};
}

int moveNumber(const Position &position)
{
    return position.as<Chess>().moveNumber();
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
            .endangered = endangered,
            .material = material,
            .yardstick = yardstick,
            .numbersPairs = true,
            .moveNumber = moveNumber};
}

} // namespace gameverse::chess
