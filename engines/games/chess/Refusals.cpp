#include "games/chess/Refusals.h"

namespace gameverse::chess {
namespace {

Squares pawnPushes(Side side, Square from, Squares occupied)
{
    const Squares single = advanced(side, only(from)) & ~occupied;
    return single | (advanced(side, single & rankFor(side, 2)) & ~occupied);
}

Message howItMoves(Kind kind)
{
    const PerKind<Message> rules{
        {Message(),
         phrase("Chess",
                "A pawn moves one square forward, or two from its starting square, and "
                "takes one square diagonally forward."),
         phrase("Chess", "A knight moves two squares along a rank or file and one to the side."),
         phrase("Chess", "A bishop moves along diagonals."),
         phrase("Chess", "A rook moves along ranks and files."),
         phrase("Chess", "A queen moves along ranks, files and diagonals."),
         phrase("Chess", "A king moves one square in any direction.")}};
    return rules[kind];
}

Message whyOutOfReach(const Board &board, Move move)
{
    const Side mover = board.mover();
    const Kind kind = board.kindAt(move.from());
    if (has(board.of(mover), move.to())) {
        if (kind == Kind::King && has(board.castlingRooks(), move.to()))
            return phrase("Chess", "To castle, move the king two squares towards the rook.");
        return phrase("Chess", "One of your own pieces is on %1.").with(nameOf(move.to()));
    }
    if (kind == Kind::Pawn && has(pawnAttacks(mover, only(move.from())), move.to()))
        return phrase("Chess",
                      "A pawn moves diagonally only to take, and it can take nothing "
                      "on %1.")
            .with(nameOf(move.to()));
    const Squares onEmptyBoard =
        kind == Kind::Pawn ? pawnPushes(mover, move.from(), 0) : attacksOf(kind, move.from(), 0);
    if (!has(onEmptyBoard, move.to()))
        return howItMoves(kind);
    const Squares blockers = between(move.from(), move.to()) & board.occupied();
    if (blockers == 0)
        return phrase("Chess", "A pawn cannot take straight ahead.");
    return phrase("Chess", "The piece on %1 is in the way.").with(nameOf(firstOf(blockers)));
}

/// For a move within the piece's reach. Nothing, if the king is safe after it.
std::optional<Message> dangerOf(const Board &board, Move move)
{
    const Board next = board.after(move);
    const Squares attackers = next.attackersOf(next.kingOf(board.mover()), next.mover());
    if (attackers == 0)
        return std::nullopt;
    if (board.kindAt(move.from()) == Kind::King)
        return phrase("Chess", "Your king would be in check on %1, from %2.")
            .with(nameOf(move.to()))
            .with(nameOf(firstOf(attackers)));
    if (const Squares unanswered = attackers & board.checkers(); unanswered != 0)
        return phrase("Chess", "Your king is in check from %1, and that move leaves it in check.")
            .with(nameOf(firstOf(unanswered)));
    return phrase("Chess", "The piece on %1 is pinned: your king would be in check from %2.")
        .with(nameOf(move.from()))
        .with(nameOf(firstOf(attackers)));
}

} // namespace

Squares reachOf(const Board &board, Square from)
{
    const Side mover = board.mover();
    if (board.kindAt(from) != Kind::Pawn)
        return attacksOf(board.kindAt(from), from, board.occupied()) & ~board.of(mover);
    return pawnPushes(mover, from, board.occupied())
        | (pawnAttacks(mover, only(from)) & (board.of(opposite(mover)) | board.enPassant()));
}

Message whyStuck(const Board &board, Square from)
{
    if (board.kindAt(from) == Kind::None)
        return phrase("Chess", "There is no piece on %1.").with(nameOf(from));
    if (board.ownerOf(from) != board.mover())
        return phrase("Chess", "The piece on %1 is not yours.").with(nameOf(from));
    const Squares reach = reachOf(board, from);
    if (reach == 0)
        return phrase("Chess", "The piece on %1 is blocked.").with(nameOf(from));
    if (board.kindAt(from) == Kind::King)
        return phrase("Chess", "Your king has no safe square to go to.");
    if (board.isInCheck())
        return phrase("Chess", "Your king is in check, and the piece on %1 cannot help it.")
            .with(nameOf(from));
    return dangerOf(board, {from, firstOf(reach)}).value_or(Message());
}

Message whyIllegal(const Board &board, Move move)
{
    if (!has(board.of(board.mover()), move.from()))
        return whyStuck(board, move.from());
    const Castling castling = Castling::by(board.mover(), move);
    if (board.isCastling(move) && move == castling.move())
        return whyNoCastling(board, castling);
    const bool mustPromote =
        board.kindAt(move.from()) == Kind::Pawn && has(rankFor(board.mover(), 7), move.to());
    if (move.promotes() && !mustPromote)
        return phrase("Chess", "Only a pawn that reaches the last rank is promoted.");
    if (!has(reachOf(board, move.from()), move.to()))
        return whyOutOfReach(board, move);
    if (const auto danger = dangerOf(board, {move.from(), move.to()}))
        return *danger;
    return phrase("Chess",
                  "Say whether the pawn is promoted to a queen, rook, bishop or knight, "
                  "as in %1.")
        .with(Move(move.from(), move.to(), Kind::Queen).notation());
}

Message whyNoCastling(const Board &board, Castling castling)
{
    if (!has(board.castlingRooks(), castling.rook))
        return phrase("Chess",
                      "You cannot castle on that side: the king or the rook has moved, "
                      "or the rook has been taken.");
    if (const Squares blockers = between(castling.king, castling.rook) & board.occupied();
        blockers != 0)
        return phrase("Chess", "You cannot castle while the piece on %1 is in the way.")
            .with(nameOf(firstOf(blockers)));
    if (board.isInCheck())
        return phrase("Chess", "You cannot castle out of check.");
    if (board.attackersOf(castling.rookTo, opposite(board.mover())) != 0)
        return phrase("Chess", "You cannot castle through check: %1 is attacked.")
            .with(nameOf(castling.rookTo));
    return phrase("Chess", "You cannot castle into check: %1 is attacked.")
        .with(nameOf(castling.kingTo));
}

Message noneReaches(Kind kind, Square to)
{
    const PerKind<Message> refusals{
        {Message(), phrase("Chess", "You have no pawn that can make that move to %1."),
         phrase("Chess", "You have no knight that can make that move to %1."),
         phrase("Chess", "You have no bishop that can make that move to %1."),
         phrase("Chess", "You have no rook that can make that move to %1."),
         phrase("Chess", "You have no queen that can make that move to %1."),
         phrase("Chess", "You have no king that can make that move to %1.")}};
    return refusals[kind].with(nameOf(to));
}

} // namespace gameverse::chess
