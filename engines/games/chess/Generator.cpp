#include "games/chess/Generator.h"

namespace gameverse::chess {
namespace {

// The generator hands a sink whole sets of targets, so that counting need not list them.
struct Counter {
    int count = 0;

    void addFrom(Square /*from*/, Squares targets) { count += countOf(targets); }
    void addSteps(int /*step*/, Squares targets) { count += countOf(targets); }
    void addPromotions(int /*step*/, Squares targets) { count += 4 * countOf(targets); }
};

struct Lister {
    MoveList &moves;

    void addFrom(Square from, Squares targets) const
    {
        for (const Square to : Each(targets))
            moves.add({from, to});
    }

    void addSteps(int step, Squares targets) const
    {
        for (const Square to : Each(targets))
            moves.add({to - step, to});
    }

    void addPromotions(int step, Squares targets) const
    {
        for (const Square to : Each(targets)) {
            for (const Kind kind : promotionKinds)
                moves.add({to - step, to, kind});
        }
    }
};

struct OriginFinder {
    Square to;
    Squares plain = 0;
    Squares promoting = 0;

    void addFrom(Square from, Squares targets) { plain |= has(targets, to) ? only(from) : 0; }
    void addSteps(int step, Squares targets) { plain |= has(targets, to) ? only(to - step) : 0; }
    void addPromotions(int step, Squares targets)
    {
        promoting |= has(targets, to) ? only(to - step) : 0;
    }
};

enum class Scope : std::uint8_t { All, Noisy, Quiet };

/// Checks and pins narrow each piece's targets beforehand, so no move has to be tried.
template <Side Mover, Scope Wanted, class Sink>
class Generator {
public:
    Generator(const Board &board, Sink &sink)
        : m_board(board)
        , m_sink(sink)
        , m_occupied(board.occupied())
        , m_wanted((wantsNoisy ? board.of(other) : 0) | (wantsQuiet ? ~m_occupied : 0))
        , m_king(board.kingOf(Mover))
    {}

    void run() const
    {
        const Squares checkers = m_board.checkers();
        if (!hasSeveral(checkers)) {
            const Squares allowed =
                checkers == 0 ? everySquare : checkers | between(m_king, firstOf(checkers));
            const Squares pinned = pinnedPieces();
            addPieces(m_board.of(Mover) & ~pinned, allowed);
            for (const Square square : Each(pinned))
                addPieces(only(square), allowed & rayThrough(m_king, square));
            addEnPassant();
        }
        addKing();
    }

private:
    static constexpr Side other = opposite(Mover);
    static constexpr bool wantsNoisy = Wanted != Scope::Quiet;
    static constexpr bool wantsQuiet = Wanted != Scope::Noisy;
    static constexpr int forward = forwardFor(Mover);
    static constexpr Squares lastRank = rankFor(Mover, 7);

    Squares pinnedPieces() const
    {
        const Squares aiming = (bishopAttacks(m_king, 0) & m_board.diagonalSliders())
            | (rookAttacks(m_king, 0) & m_board.straightSliders());
        Squares pinned = 0;
        for (const Square slider : Each(aiming & m_board.of(other))) {
            const Squares shields = between(m_king, slider) & m_occupied;
            if (!hasSeveral(shields))
                pinned |= shields;
        }
        return pinned & m_board.of(Mover);
    }

    void addPieces(Squares pieces, Squares allowed) const
    {
        addPawns(pieces & m_board.of(Kind::Pawn), allowed);
        const Squares targets = allowed & m_wanted;
        for (const Square from : Each(pieces & m_board.of(Kind::Knight)))
            m_sink.addFrom(from, knightAttacks(from) & targets);
        for (const Square from : Each(pieces & m_board.diagonalSliders()))
            m_sink.addFrom(from, bishopAttacks(from, m_occupied) & targets);
        for (const Square from : Each(pieces & m_board.straightSliders()))
            m_sink.addFrom(from, rookAttacks(from, m_occupied) & targets);
    }

    void addPawns(Squares pawns, Squares allowed) const
    {
        const Squares ahead = advanced(Mover, pawns);
        const Squares pushed = ahead & ~m_occupied;
        if constexpr (wantsNoisy) {
            const Squares victims = m_board.of(other) & allowed;
            addPawnSteps(forward - 1, westOf(ahead) & victims);
            addPawnSteps(forward + 1, eastOf(ahead) & victims);
        }
        if constexpr (wantsQuiet)
            m_sink.addSteps(forward, pushed & allowed & ~lastRank);
        if constexpr (wantsNoisy)
            m_sink.addPromotions(forward, pushed & allowed & lastRank);
        if constexpr (wantsQuiet) {
            m_sink.addSteps(2 * forward,
                            advanced(Mover, pushed & rankFor(Mover, 2)) & ~m_occupied & allowed);
        }
    }

    void addPawnSteps(int step, Squares targets) const
    {
        m_sink.addSteps(step, targets & ~lastRank);
        m_sink.addPromotions(step, targets & lastRank);
    }

    void addEnPassant() const
    {
        if (!wantsNoisy || m_board.enPassant() == 0)
            return;
        for (const Square from : Each(m_board.enPassantTakers()))
            m_sink.addFrom(from, m_board.enPassant());
    }

    void addKing() const
    {
        const Squares steps = kingAttacks(m_king) & m_wanted;
        if (steps == 0)
            return;
        const Squares guarded = guardedBy(m_board, other);
        m_sink.addFrom(m_king, steps & ~guarded);
        if (!wantsQuiet || m_board.isInCheck())
            return;
        for (const Castling castling : Castling::bothFor(Mover)) {
            if (has(m_board.castlingRooks(), castling.rook)
                && (between(castling.king, castling.rook) & m_occupied) == 0
                && (castling.kingsPath() & guarded) == 0)
                m_sink.addFrom(m_king, only(castling.kingTo));
        }
    }

    const Board &m_board;
    Sink &m_sink;
    Squares m_occupied;
    Squares m_wanted;
    Square m_king;
};

template <Scope Wanted, class Sink>
void generate(const Board &board, Sink &sink)
{
    if (board.mover() == white)
        Generator<white, Wanted, Sink>(board, sink).run();
    else
        Generator<black, Wanted, Sink>(board, sink).run();
}

template <Scope Wanted>
MoveList listMoves(const Board &board)
{
    MoveList moves;
    const Lister lister{moves};
    generate<Wanted>(board, lister);
    return moves;
}

int sumOfTargets(const Board &board)
{
    Counter counter;
    generate<Scope::All>(board, counter);
    return counter.count;
}

} // namespace

MoveList legalMovesOf(const Board &board)
{
    return listMoves<Scope::All>(board);
}

MoveList noisyMovesOf(const Board &board)
{
    return listMoves<Scope::Noisy>(board);
}

MoveList quietMovesOf(const Board &board)
{
    return listMoves<Scope::Quiet>(board);
}

MoveList quietChecksOf(const Board &board)
{
    MoveList checks;
    const Side mover = board.mover();
    const auto addIfLegal = [&](Move move) {
        if (isPlainAndLegal(board, move))
            checks.add(move);
    };
    for (const Square to : Each(checkingSquares(board, Kind::Pawn) & ~board.occupied())) {
        const Squares behind = advanced(opposite(mover), only(to));
        for (const Square from :
             Each((behind | advanced(opposite(mover), behind)) & board.of(mover, Kind::Pawn)))
            addIfLegal({from, to});
    }
    for (const Kind kind : promotionKinds) {
        const Squares targets = checkingSquares(board, kind) & ~board.occupied();
        for (const Square from : Each(board.of(mover, kind))) {
            for (const Square to : Each(attacksOf(kind, from, board.occupied()) & targets))
                addIfLegal({from, to});
        }
    }
    return checks;
}

bool isPlainAndLegal(const Board &board, Move move)
{
    const Side mover = board.mover();
    const Squares from = only(move.from());
    const Squares to = only(move.to());
    if ((board.of(mover) & (from | to)) != from)
        return false;
    const Kind kind = board.kindAt(move.from());
    Squares reach = 0;
    if (kind == Kind::Pawn) {
        const Squares step = advanced(mover, from) & ~board.occupied();
        reach = step | (advanced(mover, step & rankFor(mover, 2)) & ~board.occupied())
            | (pawnAttacks(mover, from) & board.occupied());
        reach &= ~rankFor(mover, 7);
    } else {
        reach = attacksOf(kind, move.from(), board.occupied());
    }
    const Square king = kind == Kind::King ? move.to() : board.kingOf(mover);
    return (reach & to) != 0
        && (board.attackersOf(king, (board.occupied() ^ from) | to) & board.of(opposite(mover))
            & ~to)
        == 0;
}

Squares legalOriginsOf(const Board &board, Square to, Kind promotion)
{
    OriginFinder finder{to};
    generate<Scope::All>(board, finder);
    if (promotion == Kind::Pawn || promotion == Kind::King)
        return 0;
    return promotion == Kind::None ? finder.plain : finder.promoting;
}

int countMoves(const Board &board)
{
    return withFastCounting<sumOfTargets>(board);
}

std::uint64_t countSequences(const Board &board, int depth)
{
    if (depth <= 1)
        return depth == 1 ? static_cast<std::uint64_t>(countMoves(board)) : 1;
    std::uint64_t count = 0;
    for (const Move move : legalMovesOf(board))
        count += countSequences(board.after(move), depth - 1);
    return count;
}

} // namespace gameverse::chess
