#include "games/chess/Words.h"

#include "games/chess/Generator.h"

namespace gameverse::chess {
namespace {

Message nameOf(Kind kind)
{
    const PerKind<Message> names{{Message(), phrase("Chess", "pawn"), phrase("Chess", "knight"),
                                  phrase("Chess", "bishop"), phrase("Chess", "rook"),
                                  phrase("Chess", "queen"), phrase("Chess", "king")}};
    return names[kind];
}

struct PromotionWords {
    Message label;
    Message remark;
};

PromotionWords promotionTo(Kind kind)
{
    switch (kind) {
    case Kind::Knight:
        return {phrase("Chess", "Knight"), phrase("Chess", "Promotes to a knight.")};
    case Kind::Bishop:
        return {phrase("Chess", "Bishop"), phrase("Chess", "Promotes to a bishop.")};
    case Kind::Rook:
        return {phrase("Chess", "Rook"), phrase("Chess", "Promotes to a rook.")};
    default:
        return {phrase("Chess", "Queen"), phrase("Chess", "Promotes to a queen.")};
    }
}

Message remarkOnTaking(Kind victim)
{
    const PerKind<Message> remarks{
        {Message(), phrase("Chess", "Takes a pawn."), phrase("Chess", "Takes a knight."),
         phrase("Chess", "Takes a bishop."), phrase("Chess", "Takes a rook."),
         phrase("Chess", "Takes a queen.")}};
    return remarks[victim];
}

/// The other pieces of the same kind that can legally go to the same square.
Squares rivalsOf(const Board &board, Move move)
{
    Squares origins = 0;
    for (const Move other : legalMovesOf(board)) {
        if (other.to() == move.to())
            origins |= only(other.from());
    }
    return origins & board.of(board.kindAt(move.from())) & ~only(move.from());
}

std::string distinguishing(Square from, Squares rivals)
{
    if (rivals == 0)
        return {};
    const std::string name = chess::nameOf(from);
    if ((rivals & wholeFile(fileOf(from))) == 0)
        return name.substr(0, 1);
    return (rivals & wholeRank(rankOf(from))) == 0 ? name.substr(1) : name;
}

std::string sanWithoutCheck(const Board &board, Move move)
{
    if (board.isCastling(move))
        return move.to() > move.from() ? "O-O" : "O-O-O";
    const Kind kind = board.kindAt(move.from());
    const bool takes = board.victimOf(move) != Kind::None;
    std::string text;
    if (kind != Kind::Pawn)
        text = letterOf(kind) + distinguishing(move.from(), rivalsOf(board, move));
    else if (takes)
        text = columnLetter(fileOf(move.from()));
    if (takes)
        text += 'x';
    text += chess::nameOf(move.to());
    if (move.promotes())
        text += {'=', letterOf(move.promotion())};
    return text;
}

Message spoken(const Board &board, Move move)
{
    if (board.isCastling(move))
        return move.to() > move.from() ? phrase("Chess", "castles kingside")
                                       : phrase("Chess", "castles queenside");
    const bool takes = board.victimOf(move) != Kind::None;
    const Message kind = nameOf(board.kindAt(move.from()));
    Message words;
    if (rivalsOf(board, move) == 0) {
        words = (takes ? phrase("Chess", "%1 takes %2") : phrase("Chess", "%1 to %2")).with(kind);
    } else {
        words = (takes ? phrase("Chess", "%1 on %2 takes %3") : phrase("Chess", "%1 on %2 to %3"))
                    .with(kind)
                    .with(chess::nameOf(move.from()));
    }
    words = words.with(chess::nameOf(move.to()));
    return move.promotes() ? phrase("Chess", "%1, %2").with(words).with(nameOf(move.promotion()))
                           : words;
}

} // namespace

Piece pieceOf(Side side, Kind kind)
{
    static constexpr PerSide<PerKind<std::string_view>> art{
        {{"", "white-pawn", "white-knight", "white-bishop", "white-rook", "white-queen",
          "white-king"}},
        {{"", "black-pawn", "black-knight", "black-bishop", "black-rook", "black-queen",
          "black-king"}}};
    return {letterOf(kind, side), side, art[side][kind]};
}

Message nameOf(Side side, Kind kind)
{
    static const PerSide<PerKind<Message>> names{
        {{Message(), phrase("Chess", "white pawn"), phrase("Chess", "white knight"),
          phrase("Chess", "white bishop"), phrase("Chess", "white rook"),
          phrase("Chess", "white queen"), phrase("Chess", "white king")}},
        {{Message(), phrase("Chess", "black pawn"), phrase("Chess", "black knight"),
          phrase("Chess", "black bishop"), phrase("Chess", "black rook"),
          phrase("Chess", "black queen"), phrase("Chess", "black king")}}};
    return names[side][kind];
}

std::string sanOf(const Board &board, Move move)
{
    std::string text = sanWithoutCheck(board, move);
    if (const Board next = board.after(move); next.isInCheck())
        text += countMoves(next) == 0 ? '#' : '+';
    return text;
}

MoveWords wordsOf(const Board &board, Move move)
{
    MoveWords words{.name = Message::verbatim(sanOf(board, move)).saidAs(spoken(board, move))};
    if (move.promotes()) {
        words.label = promotionTo(move.promotion()).label;
        words.art = pieceOf(board.mover(), move.promotion()).art;
    }
    return words;
}

std::vector<Message> remarksOn(const Board &board, Move move)
{
    std::vector<Message> remarks;
    if (board.isEnPassant(move))
        remarks.push_back(phrase("Chess", "Takes the pawn on %1 en passant.")
                              .with(nameOf(board.victimSquareOf(move))));
    else if (board.victimOf(move) != Kind::None)
        remarks.push_back(remarkOnTaking(board.victimOf(move)));
    if (board.isCastling(move))
        remarks.push_back(phrase("Chess", "The rook goes to %1.")
                              .with(nameOf(Castling::by(board.mover(), move).rookTo)));
    if (move.promotes())
        remarks.push_back(promotionTo(move.promotion()).remark);
    // Mate is told by the outcome.
    if (const Board next = board.after(move); next.isInCheck() && countMoves(next) > 0)
        remarks.push_back(hasSeveral(next.checkers()) ? phrase("Chess", "Double check.")
                                                      : phrase("Chess", "Check."));
    return remarks;
}

} // namespace gameverse::chess
