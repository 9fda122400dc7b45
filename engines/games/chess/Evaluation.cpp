#include "games/chess/Evaluation.h"

#include "games/chess/Endings.h"
#include "games/chess/Weights.h"

namespace gameverse::chess {
namespace {

/// Material and place together, for White.
constexpr PerKind<PerSquare<Tapered>> tabulatePieces()
{
    const PerKind<weights::Placement> places{{{{},
                                               weights::pawnPlaces,
                                               weights::knightPlaces,
                                               weights::bishopPlaces,
                                               weights::rookPlaces,
                                               weights::queenPlaces,
                                               weights::kingPlaces}}};
    PerKind<PerSquare<Tapered>> values;
    for (const Square square : Each(everySquare)) {
        const int inward = inwardness(fileOf(square));
        for (const Kind kind : allKinds)
            values[kind][square] = weights::material[kind] + places[kind].byFile[inward]
                + places[kind].byRank[rankOf(square)];
        if (inward == 3)
            values[Kind::Pawn][square] +=
                weights::centralPawnAdvance * (std::min(rankOf(square), 4) - 2);
    }
    return values;
}

constexpr auto pieceValues = tabulatePieces();

constexpr Squares middleFiles = wholeFile(2) | wholeFile(3) | wholeFile(4) | wholeFile(5);

/// The squares in front of any of these, up to the edge.
constexpr Squares aheadOf(Side side, Squares set)
{
    set = advanced(side, set);
    for (const unsigned shift : {8U, 16U, 32U})
        set |= side == white ? set << shift : set >> shift;
    return set;
}

/// What one side's pieces bear on.
struct Influence {
    PerKind<Squares> by;
    Squares all = 0;
    Squares twice = 0;
    int kingAttackers = 0;
    int danger = 0; ///< To the other king.

    void add(Kind kind, Squares attacks)
    {
        by[kind] |= attacks;
        twice |= all & attacks;
        all |= attacks;
    }
};

/// One side's half of the evaluation.
template <Side Own>
class Assessor {
public:
    Assessor(const Board &board, PerSide<Influence> &influence)
        : m_board(board)
        , m_own(influence[Own])
        , m_theirs(influence[other])
        , m_pawns(board.of(Own, Kind::Pawn))
        , m_theirPawns(board.of(other, Kind::Pawn))
        , m_king(board.kingOf(Own))
        , m_theirKing(board.kingOf(other))
    {
        m_own.add(Kind::Pawn, pawnAttacks(Own, m_pawns));
        m_own.add(Kind::King, kingAttacks(m_king));
    }

    /// Also fills in this side's influence.
    Tapered pieces()
    {
        return officers<Kind::Knight>() + officers<Kind::Bishop>() + officers<Kind::Rook>()
            + officers<Kind::Queen>() + pieceValues[Kind::King][seenBy(Own, m_king)] + posts();
    }

    /// Needs the influence of both sides.
    Tapered prospects() const { return pawns() + threats() + shelter() + attackOnKing(); }

private:
    static constexpr Side other = opposite(Own);

    static int rankFrom(Square square) { return rankOf(seenBy(Own, square)); }

    Squares minorsOf(Side side) const
    {
        return m_board.officersOf(side) & ~m_board.straightSliders();
    }

    template <Kind Officer>
    Tapered officers()
    {
        const Squares blockedPawns = m_pawns & advanced(other, m_board.occupied());
        const Squares useful = ~(m_theirs.by[Kind::Pawn] | blockedPawns | only(m_king));
        const Squares kingZone = m_theirs.by[Kind::King] | advanced(other, m_theirs.by[Kind::King]);
        // Pieces in a battery see through each other.
        const Squares transparent = m_board.of(Own, Kind::Queen)
            | (Officer == Kind::Rook ? m_board.of(Own, Kind::Rook) : 0);
        constexpr int usual = weights::usualMobility[Officer];
        Tapered sum;
        for (const Square square : Each(m_board.of(Own, Officer))) {
            const Squares attacks = attacksOf(Officer, square, m_board.occupied() ^ transparent);
            m_own.add(Officer, attacks);
            const int room = countOf(attacks & useful);
            sum += pieceValues[Officer][seenBy(Own, square)]
                + weights::mobility[Officer] * (room - usual)
                + weights::cramp[Officer] * std::max(0, usual / 2 - room)
                + weights::distanceFromOwnKing[Officer] * (distance(square, m_king) - 3)
                + weights::distanceFromOtherKing[Officer] * (distance(square, m_theirKing) - 5)
                + weights::companyOfPawns[Officer] * (countOf(m_pawns) - 5);
            if (const Squares aimed = attacks & kingZone; aimed != 0) {
                ++m_own.kingAttackers;
                m_own.danger +=
                    weights::dangerOfAttacker[Officer] + weights::dangerOfAttack * countOf(aimed);
            }
        }
        return sum;
    }

    /// How well the pieces stand among the pawns.
    Tapered posts() const
    {
        const auto filesOf = [](Squares set) {
            return set | aheadOf(white, set) | aheadOf(black, set);
        };
        const Squares freeRooks = m_board.of(Own, Kind::Rook) & ~filesOf(m_pawns);
        const Squares outposts = m_own.by[Kind::Pawn] & ~besideOf(aheadOf(other, m_theirPawns))
            & (rankFor(Own, 3) | rankFor(Own, 4) | rankFor(Own, 5));
        Tapered sum = weights::rookOnOpenFile * countOf(freeRooks & ~filesOf(m_theirPawns))
            + weights::rookOnHalfOpenFile * countOf(freeRooks & filesOf(m_theirPawns))
            + weights::knightOutpost * countOf(outposts & m_board.of(Own, Kind::Knight))
            + weights::bishopOutpost * countOf(outposts & m_board.of(Own, Kind::Bishop))
            + weights::minorBehindPawn
                * countOf(minorsOf(Own) & advanced(other, m_board.of(Kind::Pawn)))
            + weights::centralSpace
                * countOf(aheadOf(other, m_pawns) & middleFiles & ~m_theirs.by[Kind::Pawn]);
        int colours = 0;
        for (const Squares colour : {darkSquares, ~darkSquares}) {
            if ((m_board.of(Own, Kind::Bishop) & colour) != 0) {
                ++colours;
                sum += weights::pawnOnBishopsColour * (countOf(m_pawns & colour) - 2);
            }
        }
        return colours == 2 ? sum + weights::bishopPair : sum;
    }

    Tapered pawns() const
    {
        const Squares supportable = besideOf(m_pawns | aheadOf(Own, m_pawns));
        const Squares behindOwn = aheadOf(other, m_pawns);
        const Squares isolated = m_pawns & ~(supportable | besideOf(behindOwn));
        const Squares backward =
            m_pawns & ~supportable & ~isolated & advanced(other, m_theirs.by[Kind::Pawn]);
        const Squares barred = aheadOf(other, m_theirPawns);
        Tapered sum = weights::isolatedPawn * countOf(isolated)
            + weights::backwardPawn * countOf(backward)
            + weights::doubledPawn * countOf(m_pawns & behindOwn)
            + weights::exposedWeakPawn * countOf((isolated | backward) & ~barred);
        for (const Square square : Each(m_pawns))
            sum += pieceValues[Kind::Pawn][seenBy(Own, square)];
        for (const Square square : Each(m_pawns & m_own.by[Kind::Pawn]))
            sum += weights::defendedPawn[rankFrom(square)];
        for (const Square square : Each(m_pawns & besideOf(m_pawns)))
            sum += weights::pawnAbreast[rankFrom(square)];
        for (const Square square : Each(m_pawns & ~(barred | besideOf(barred) | behindOwn)))
            sum += passedPawn(square);
        return sum;
    }

    Tapered passedPawn(Square square) const
    {
        const int rank = rankFrom(square);
        const Square next = square + forwardFor(Own);
        const Squares path = aheadOf(Own, only(square));
        const Squares hindered = m_board.occupied() | (m_theirs.all & ~m_own.all);
        Tapered chances = weights::stepFromOtherKing * std::min(distance(m_theirKing, next), 5)
            + weights::stepFromOwnKing * std::min(distance(m_king, next), 5);
        if (!has(hindered, next))
            chances += weights::freeStep;
        if ((path & hindered) == 0)
            chances += weights::freePath;
        Tapered sum = weights::passedPawn[rank] + chances * weights::passedPawnUrgency[rank]
            + weights::inwardPassedPawn * (inwardness(fileOf(square)) - 1);

        // The rule of the square.
        const int kingsSteps = distance(m_theirKing, seenBy(Own, squareAt(fileOf(square), 7)))
            - (m_board.mover() == other ? 1 : 0);
        if (m_board.officersOf(other) == 0 && (path & m_board.occupied()) == 0
            && kingsSteps > std::min(7 - rank, 5))
            sum += weights::unstoppablePawn;
        return sum;
    }

    Tapered threats() const
    {
        const Squares targets = m_board.officersOf(other);
        const Squares byMinors = m_own.by[Kind::Knight] | m_own.by[Kind::Bishop];
        const Squares outranked = (byMinors & m_board.straightSliders())
            | (m_own.by[Kind::Rook] & m_board.of(Kind::Queen));
        const Squares loose = m_own.all & ~m_theirs.all;
        const Squares safeSteps = advanced(Own, m_pawns) & ~m_board.occupied()
            & ~m_theirs.by[Kind::Pawn] & (m_own.all | ~m_theirs.all);
        return weights::threatByPawn * countOf(targets & m_own.by[Kind::Pawn])
            + weights::threatByPawnsStep * countOf(targets & pawnAttacks(Own, safeSteps))
            + weights::threatByLesserPiece * countOf(targets & outranked)
            + weights::threatToMinor
            * countOf(minorsOf(other) & (byMinors | m_own.by[Kind::Rook])
                      & ~m_theirs.by[Kind::Pawn])
            + weights::threatToUndefended * countOf(targets & loose)
            + weights::threatToLoosePawn * countOf(m_theirPawns & loose)
            + weights::threatByKing * countOf(m_board.of(other) & loose & m_own.by[Kind::King]);
    }

    Tapered shelter() const
    {
        const Squares front = aheadOf(Own, wholeRank(rankOf(m_king)));
        const auto ranksToNearest = [&](Squares pawns) {
            const Squares nearest = pawns & ~aheadOf(Own, pawns);
            return pawns == 0 ? 0 : rankFrom(firstOf(nearest)) - rankFrom(m_king);
        };
        const int middle = std::clamp(fileOf(m_king), 1, 6);
        Tapered sum =
            weights::rightToCastle * ((m_board.castlingRooks() & m_board.of(Own)) != 0 ? 1 : 0);
        for (int file = middle - 1; file <= middle + 1; ++file) {
            sum += weights::shelter[ranksToNearest(m_pawns & front & wholeFile(file))]
                + weights::storm[ranksToNearest(m_theirPawns & front & wholeFile(file))];
        }
        return sum;
    }

    Tapered attackOnKing() const
    {
        if (m_own.kingAttackers == 0)
            return {};
        const Squares lastDefenders = m_theirs.by[Kind::King] | m_theirs.by[Kind::Queen];
        const Squares weak = m_own.all & ~m_theirs.twice & (lastDefenders | ~m_theirs.all);
        const Squares safe = ~m_board.of(Own) & (~m_theirs.all | (weak & m_own.twice));
        const Squares openLines = attacksOf(Kind::Queen, m_theirKing, m_board.of(other) | m_pawns);
        int danger = m_own.danger
            + weights::dangerOfOpenLine * countOf(openLines & ~m_theirs.by[Kind::King])
            + weights::dangerOfWeakSquare * countOf(weak & m_theirs.by[Kind::King]);
        for (const Kind kind : promotionKinds) {
            if ((attacksOf(kind, m_theirKing, m_board.occupied()) & m_own.by[kind] & safe) != 0)
                danger += weights::dangerOfSafeCheck[kind];
        }
        if (m_board.of(Own, Kind::Queen) == 0)
            danger /= 2;
        return {std::min(danger * danger / 640, 600), danger / 16};
    }

    const Board &m_board;
    Influence &m_own;
    const Influence &m_theirs;
    Squares m_pawns;
    Squares m_theirPawns;
    Square m_king;
    Square m_theirKing;
};

int blended(const Board &board, Tapered value)
{
    constexpr int fullPhase = 24;
    const int phase =
        std::min(fullPhase,
                 countOf(board.of(Kind::Knight) | board.of(Kind::Bishop))
                     + 2 * countOf(board.of(Kind::Rook)) + 4 * countOf(board.of(Kind::Queen)));
    return (value.middle * phase + value.end * (fullPhase - phase)) / fullPhase;
}

int scoreForMover(const Board &board)
{
    PerSide<Influence> influence;
    Assessor<white> whites(board, influence);
    Assessor<black> blacks(board, influence);
    Tapered sum = whites.pieces() - blacks.pieces();
    sum += whites.prospects() - blacks.prospects();
    const int sign = board.mover() == white ? 1 : -1;
    const int score = blended(board, sum * sign + weights::tempo);
    return score >= 0 ? realLead(board, board.mover(), score)
                      : -realLead(board, opposite(board.mover()), -score);
}

} // namespace

int evaluate(const Board &board)
{
    return withFastCounting<scoreForMover>(board);
}

} // namespace gameverse::chess
