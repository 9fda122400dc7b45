// A chess position without its past: what the move generator and the searches work on.
#pragma once

#include "games/chess/Attacks.h"

namespace gameverse::chess {

/// Where the king and a rook stand before and after castling.
struct Castling {
    Square king;
    Square kingTo;
    Square rook;
    Square rookTo;

    /// The king's side first.
    static constexpr std::array<Castling, 2> bothFor(Side side)
    {
        const Square corner = seenBy(side, 0);
        return {{{corner + 4, corner + 6, corner + 7, corner + 5},
                 {corner + 4, corner + 2, corner, corner + 3}}};
    }

    static constexpr Castling by(Side side, Move move)
    {
        return bothFor(side)[move.to() > move.from() ? 0 : 1];
    }

    constexpr Move move() const { return {king, kingTo}; }
    constexpr Squares kingsPath() const { return only(rookTo) | only(kingTo); }
};

class Board {
public:
    /// The fifty-move rule, in moves of either side.
    static constexpr int mostQuietPlies = 100;

    // A board is set up by putting the pieces on it, with a king for each side, and then begin().
    void put(Side side, Kind kind, Square square);
    /// Drops the castling rights and the en passant square that the pieces do not bear out.
    void begin(Side mover, Squares castlingRooks, Squares enPassant, int quietPlies);

    Side mover() const { return m_mover; }
    Kind kindAt(Square square) const { return m_kindAt[square]; }
    Side ownerOf(Square square) const { return has(of(white), square) ? white : black; }
    Squares occupied() const { return of(white) | of(black); }
    Squares of(Side side) const { return m_bySide[side]; }
    Squares of(Kind kind) const { return m_byKind[kind]; }
    Squares of(Side side, Kind kind) const { return of(side) & of(kind); }
    Squares diagonalSliders() const { return of(Kind::Bishop) | of(Kind::Queen); }
    Squares straightSliders() const { return of(Kind::Rook) | of(Kind::Queen); }
    /// Knights, bishops, rooks and queens.
    Squares officersOf(Side side) const { return of(side) & ~(of(Kind::Pawn) | of(Kind::King)); }
    Square kingOf(Side side) const { return firstOf(of(side, Kind::King)); }

    /// The rooks that still have the right to castle.
    Squares castlingRooks() const { return m_castlingRooks; }
    /// The square that a pawn has just passed over, but only if it can legally be taken there.
    Squares enPassant() const { return m_enPassant; }
    /// Moves of either side since the last capture or pawn move.
    int quietPlies() const { return m_quietPlies; }
    /// The same for positions that the rule of repetition counts as the same.
    std::uint64_t hash() const { return m_hash; }

    Squares checkers() const { return m_checkers; }
    bool isInCheck() const { return m_checkers != 0; }
    /// The pieces of both sides that bear on a square, if those squares were the occupied ones.
    Squares attackersOf(Square square, Squares blockers) const
    {
        return (pawnAttacks(black, only(square)) & of(white, Kind::Pawn))
            | (pawnAttacks(white, only(square)) & of(black, Kind::Pawn))
            | (knightAttacks(square) & of(Kind::Knight)) | (kingAttacks(square) & of(Kind::King))
            | (bishopAttacks(square, blockers) & diagonalSliders())
            | (rookAttacks(square, blockers) & straightSliders());
    }
    Squares attackersOf(Square square, Side side) const
    {
        return attackersOf(square, occupied()) & of(side);
    }
    /// The mover's pawns that can legally take en passant.
    Squares enPassantTakers() const;
    /// Whether any series of moves could end with this side giving mate, going by material alone.
    bool hasMatingMaterial(Side side) const;
    bool isDead() const
    {
        return (of(Kind::Pawn) | straightSliders()) == 0 && !hasMatingMaterial(white)
            && !hasMatingMaterial(black);
    }

    bool isCastling(Move move) const
    {
        return kindAt(move.from()) == Kind::King
            && (move.to() == move.from() + 2 || move.to() == move.from() - 2);
    }
    bool isEnPassant(Move move) const
    {
        return has(m_enPassant, move.to()) && kindAt(move.from()) == Kind::Pawn;
    }
    /// Where a piece that the move takes would stand.
    Square victimSquareOf(Move move) const
    {
        return isEnPassant(move) ? move.to() - forwardFor(m_mover) : move.to();
    }
    Kind victimOf(Move move) const { return kindAt(victimSquareOf(move)); }

    /// The move must be one that the piece can make, but may leave its king in check.
    void play(Move move);
    Board after(Move move) const
    {
        Board next = *this;
        next.play(move);
        return next;
    }
    /// Gives the other side the move, as only a search may. The mover must not be in check.
    void pass();

private:
    void toggle(Side side, Kind kind, Square square);
    void remove(Side side, Square square);
    void setCastlingRooks(Squares rooks);
    void handOver(Squares passedOver);

    PerKind<Squares> m_byKind;
    EnumArray<Side, Squares, 2> m_bySide;
    PerSquare<Kind> m_kindAt;
    Squares m_castlingRooks = 0;
    Squares m_enPassant = 0;
    Squares m_checkers = 0;
    std::uint64_t m_hash = 0;
    int m_quietPlies = 0;
    Side m_mover = white;
};

} // namespace gameverse::chess
