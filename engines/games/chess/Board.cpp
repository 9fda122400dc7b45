#include "games/chess/Board.h"

#include "core/Random.h"

namespace gameverse::chess {
namespace {

/// Zobrist's method: a position's hash is the exclusive or of a random key for each fact about it.
struct HashKeys {
    EnumArray<Side, PerKind<PerSquare<std::uint64_t>>, 2> piece;
    /// A castling right is known by its corner, and en passant by a square that is never one.
    PerSquare<std::uint64_t> right;
    std::uint64_t turn = 0;
};

constexpr HashKeys keys = [] {
    Random random(1);
    HashKeys made{.turn = random.next()};
    for (const Square square : Each(everySquare)) {
        made.right[square] = random.next();
        for (const Side side : bothSides) {
            for (const Kind kind : allKinds)
                made.piece[side][kind][square] = random.next();
        }
    }
    return made;
}();

std::uint64_t hashOfRights(Squares rights)
{
    std::uint64_t hash = 0;
    for (const Square square : Each(rights))
        hash ^= keys.right[square];
    return hash;
}

} // namespace

void Board::toggle(Side side, Kind kind, Square square)
{
    m_bySide[side] ^= only(square);
    m_byKind[kind] ^= only(square);
    m_hash ^= keys.piece[side][kind][square];
}

void Board::put(Side side, Kind kind, Square square)
{
    toggle(side, kind, square);
    m_kindAt[square] = kind;
}

void Board::remove(Side side, Square square)
{
    toggle(side, kindAt(square), square);
    m_kindAt[square] = Kind::None;
}

void Board::setCastlingRooks(Squares rooks)
{
    m_hash ^= hashOfRights(m_castlingRooks ^ rooks);
    m_castlingRooks = rooks;
}

void Board::begin(Side mover, Squares castlingRooks, Squares enPassant, int quietPlies)
{
    Squares unmovedRooks = 0;
    for (const Side side : bothSides) {
        for (const Castling castling : Castling::bothFor(side)) {
            if (kingOf(side) == castling.king)
                unmovedRooks |= of(side, Kind::Rook) & only(castling.rook);
        }
    }
    setCastlingRooks(castlingRooks & unmovedRooks);
    m_quietPlies = quietPlies;

    const Side last = opposite(mover);
    const Squares passable = rankFor(last, 2) & advanced(mover, of(last, Kind::Pawn)) & ~occupied()
        & advanced(last, ~occupied());
    m_mover = last;
    if (mover == white)
        m_hash ^= keys.turn; // So that handing over leaves the key in only when Black is to move.
    handOver(enPassant & passable);
}

void Board::handOver(Squares passedOver)
{
    m_mover = opposite(m_mover);
    m_hash ^= keys.turn ^ hashOfRights(m_enPassant);
    m_checkers = attackersOf(kingOf(m_mover), opposite(m_mover));
    m_enPassant = passedOver;
    if (enPassantTakers() == 0)
        m_enPassant = 0;
    m_hash ^= hashOfRights(m_enPassant);
}

Squares Board::enPassantTakers() const
{
    const Side other = opposite(m_mover);
    const Squares victim = advanced(other, m_enPassant);
    Squares takers = 0;
    for (const Square from : Each(besideOf(victim) & of(m_mover, Kind::Pawn))) {
        const Squares blockers = occupied() ^ only(from) ^ victim ^ m_enPassant;
        if ((attackersOf(kingOf(m_mover), blockers) & of(other) & ~victim) == 0)
            takers |= only(from);
    }
    return takers;
}

bool Board::hasMatingMaterial(Side side) const
{
    if ((of(side) & (of(Kind::Pawn) | straightSliders())) != 0)
        return true;
    if (of(side, Kind::Knight) != 0) {
        // A lone knight needs the king to be hemmed in by a piece that cannot take the knight.
        return hasSeveral(officersOf(side))
            || (of(opposite(side)) & ~(of(Kind::King) | of(Kind::Queen))) != 0;
    }
    const Squares bishops = of(Kind::Bishop);
    const bool onBothColours = (bishops & darkSquares) != 0 && (bishops & ~darkSquares) != 0;
    return (bishops & of(side)) != 0 && (onBothColours || (of(Kind::Pawn) | of(Kind::Knight)) != 0);
}

void Board::play(Move move)
{
    const Kind kind = kindAt(move.from());
    m_quietPlies = kind == Kind::Pawn ? 0 : m_quietPlies + 1;
    if (const Square victim = victimSquareOf(move); kindAt(victim) != Kind::None) {
        remove(opposite(m_mover), victim);
        m_quietPlies = 0;
    } else if (isCastling(move)) {
        const Castling castling = Castling::by(m_mover, move);
        remove(m_mover, castling.rook);
        put(m_mover, Kind::Rook, castling.rookTo);
    }
    remove(m_mover, move.from());
    put(m_mover, move.promotes() ? move.promotion() : kind, move.to());

    const Squares disturbed = kind == Kind::King ? rankFor(m_mover, 0) : only(move.from());
    setCastlingRooks(m_castlingRooks & ~(disturbed | only(move.to())));

    const int forward = forwardFor(m_mover);
    const bool isDoubleStep = kind == Kind::Pawn && move.to() == move.from() + 2 * forward;
    handOver(isDoubleStep ? only(move.from() + forward) : 0);
}

void Board::pass()
{
    m_quietPlies = 0; // No repetition reaches back over a pass.
    handOver(0);
}

} // namespace gameverse::chess
