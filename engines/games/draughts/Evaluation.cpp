#include "games/draughts/Evaluation.h"

#include "games/draughts/MoveList.h"
#include "games/draughts/Weights.h"
#include "search/Processor.h"

#include <cstdlib>

namespace gameverse::draughts {
namespace {

using enum Direction;

constexpr int manValue = 100;

constexpr Bits ahead(Bits squares)
{
    return shifted(squares, UpLeft) | shifted(squares, UpRight);
}

constexpr Bits behind(Bits squares)
{
    return shifted(squares, DownLeft) | shifted(squares, DownRight);
}

/// The squares as the other side sees them, which is the bits in reverse.
constexpr Bits turnedRound(const Rules &rules, Bits squares)
{
    Bits lowHalves = ~Bits{0};
    for (unsigned width = 32; width != 0; width /= 2) {
        lowHalves ^= lowHalves << width;
        squares = ((squares >> width) & lowHalves) | ((squares & lowHalves) << width);
    }
    return squares >> std::countl_zero(rules.squares);
}

/// One side's pieces, on a board that is turned so that they play up it.
template <const Rules &Law>
class Army {
public:
    Army(Bits own, Bits other, Bits kings)
        : m_men(own & ~kings)
        , m_kings(own & kings)
        , m_otherMen(other & ~kings)
        , m_otherKings(other & kings)
        , m_free(Law.squares ^ (own | other))
    {}

    int size() const { return countOf(m_men | m_kings); }
    bool hasKing() const { return m_kings != 0; }

    int material() const
    {
        return manValue * countOf(m_men) + weights.furtherKing * countOf(m_kings)
            + (hasKing() ? weights.firstKing - weights.furtherKing : 0);
    }

    int position() const { return placement() + formation() + mobility() + runaway() + kingPlay(); }

    /// Draws kings that move one step towards the pieces that they have to trap.
    int chase() const
    {
        int steps = 0;
        Bits near = m_otherKings != 0 ? m_otherKings : m_otherMen;
        for (Bits far = near != 0 ? m_kings : 0; far != 0; far &= ~near) {
            steps += countOf(far);
            near |= (ahead(near) | behind(near)) & Law.squares;
        }
        return weights.chase * steps;
    }

private:
    static constexpr const Weights &weights = weightsFor(Law);
    static constexpr int fullArmy = countOf(Board::start(Law).own);

    struct Worth {
        int early = 0;
        int late = 0;
    };

    static constexpr auto squareWorths = [] {
        std::array<Worth, bitsInUse> worths{};
        for (Bits left = Law.squares; left != 0; left &= left - 1) {
            const auto row = static_cast<std::size_t>(cellOf(left).row());
            const auto column = static_cast<std::size_t>(cellOf(left).column());
            const int post = row == 0 ? weights.backRank[column] : weights.column[column];
            worths[indexOf(left)] = {weights.rowEarly[row] + post, weights.rowLate[row] + post / 2};
        }
        return worths;
    }();

    /// As the other side's men go, there is less to guard against and more to gain by advancing.
    int placement() const
    {
        Worth sum;
        for (Bits left = m_men; left != 0; left &= left - 1) {
            sum.early += squareWorths[indexOf(left)].early;
            sum.late += squareWorths[indexOf(left)].late;
        }
        const int opposed = std::min(countOf(m_otherMen), fullArmy);
        return (sum.early * opposed + sum.late * (fullArmy - opposed)) / fullArmy;
    }

    int formation() const
    {
        constexpr int last = Law.size - 1;
        constexpr Bits leftWing = squaresWithin({0, 0}, {Law.size / 2 - 2, last});
        constexpr Bits rightWing = squaresWithin({Law.size / 2 + 1, 0}, {last, last});
        const int imbalance = std::abs(countOf(m_men & leftWing) - countOf(m_men & rightWing));
        int score = weights.lopsidedMan * std::max(0, imbalance - 1)
            + weights.strayMan * countOf(m_men & ~ahead(m_men) & ~behind(m_men));
        for (const Direction forward : {UpLeft, UpRight}) {
            const Bits backed = m_men & shifted(m_men, forward);
            score += weights.backedMan * countOf(backed)
                + weights.trio * countOf(backed & shifted(backed, forward));
        }
        return score;
    }

    int mobility() const
    {
        const Bits other = m_otherMen | m_otherKings;
        int steps = 0;
        for (const Direction forward : {UpLeft, UpRight}) {
            const Direction side = across(forward);
            const Bits exposed = shifted(other, reverseOf(forward))
                | (shifted(other, reverseOf(side)) & shifted(m_free, side));
            steps += countOf(shifted(m_men, forward) & m_free & ~exposed);
        }
        return weights.safeStep * steps;
    }

    /// For the foremost man that has a way to its crown which no opposing man can reach.
    int runaway() const
    {
        constexpr int longestRun = 4;
        constexpr Bits farRows = Law.rows(Law.size - 1 - longestRun, Law.size - 1);
        if ((m_men & farRows) == 0)
            return 0;
        Bits guarded = 0;
        Bits lane = Law.crowningRow.first & m_free;
        for (int delay = 0; delay < longestRun && lane != 0; ++delay) {
            if ((behind(lane) & m_men) != 0) {
                const int bonus = weights.runaway + weights.runawayDelay * delay;
                return Law.kingsFly && (m_kings | m_otherKings) != 0 ? bonus / 3 : bonus;
            }
            guarded = behind(guarded | m_otherMen) & Law.squares;
            lane = behind(lane) & m_free & ~guarded;
        }
        return 0;
    }

    int kingPlay() const
    {
        if (!hasKing())
            return 0;
        const Board kingsAlone{m_kings, m_men | m_otherMen | m_otherKings, m_kings};
        return weights.kingMove * quietMoveCount<Law>(kingsAlone)
            + weights.kingAtPost * countOf(m_kings & weights.kingPosts);
    }

    Bits m_men;
    Bits m_kings;
    Bits m_otherMen;
    Bits m_otherKings;
    Bits m_free;
};

/// It takes four pieces to catch a flying king, and more if it has company.
template <const Rules &Law>
int allowingForEscape(int advantage, const Army<Law> &leader, const Army<Law> &defender)
{
    if (!Law.kingsFly || !defender.hasKing())
        return advantage;
    if (leader.size() <= 3)
        return advantage / 8;
    return leader.size() <= 5 && leader.size() - defender.size() < 3 ? advantage / 2 : advantage;
}

template <const Rules &Law>
int scoreOf(const Board &board)
{
    const Bits firsts = board.piecesOf(Side::First);
    const Bits seconds = board.piecesOf(Side::Second);
    const Army<Law> first(firsts, seconds, board.kings);
    const Army<Law> second(turnedRound(Law, seconds), turnedRound(Law, firsts),
                           turnedRound(Law, board.kings));

    // A lead counts for more as the board empties, so the leader welcomes exchanges.
    const int lead = first.material() - second.material();
    int score = lead + lead * 5 * manValue / (first.material() + second.material() + 3 * manValue);
    score += first.position() - second.position();
    if (!Law.kingsFly && std::abs(lead) >= manValue / 2)
        score += lead > 0 ? first.chase() : -second.chase();
    score = score > 0 ? allowingForEscape(score, first, second)
                      : allowingForEscape(score, second, first);
    return board.mover == Side::First ? score : -score;
}

template <const Rules &Law>
GAMEVERSE_WITH_BIT_INSTRUCTIONS int scoreWithBitInstructions(const Board &board)
{
    return scoreOf<Law>(board);
}

} // namespace

int evaluate(const Rules &rules, const Board &board)
{
    return compiledFor(rules, [&]<const Rules & Law>() {
        return hasBitInstructions() ? scoreWithBitInstructions<Law>(board) : scoreOf<Law>(board);
    });
}

} // namespace gameverse::draughts
