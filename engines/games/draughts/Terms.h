// What the evaluation measures about each side that no region can see.
#pragma once

#include "games/draughts/MoveList.h"

namespace gameverse::draughts {

/// Each value of a term has its own weight.
enum class Term : std::uint8_t {
    Balance,    ///< How far the men lean to one wing.
    Tempi,      ///< By how many steps they are further on than the other side's.
    SafeSteps,  ///< The steps of men that do not give them away at once.
    Targets,    ///< The pieces that a capture could begin with.
    Runaway,    ///< How near a man is to a crown that no man can deny it.
    LateRunner, ///< The same, once the other side has a king.
    Opposition, ///< With level numbers, how many pieces the side that has the opposition has.
    KingMoves,  ///< The squares that kings reach and no man attacks.
    Chase,      ///< How far the stronger side's kings are from their prey, unless they fly.
    KingSquare, ///< Once for each king.
};

inline constexpr std::size_t termCount = 10;
inline constexpr std::size_t termValueCount = bitsInUse;

/// One side's pieces, on a board that is turned so that they play up it.
template <const Rules &Law>
class Army {
public:
    constexpr Army(Bits own, Bits other, Bits kings)
        : m_men(own & ~kings)
        , m_kings(own & kings)
        , m_other(other)
        , m_otherKings(other & kings)
        , m_free(Law.squares ^ (own | other))
    {}

    /// The steps that the men have made from the back row.
    constexpr int tempi() const
    {
        return countOf(m_men & rowsWithBit<1>) + 2 * countOf(m_men & rowsWithBit<2>)
            + 4 * countOf(m_men & rowsWithBit<4>) + 8 * countOf(m_men & rowsWithBit<8>);
    }

    /// Calls `note(term, value)`, with values below termValueCount.
    template <class Note>
    constexpr void measure(const Army &other, bool isToMove, Note note) const
    {
        const int size = countOf(m_men | m_kings);
        const int lead = size - countOf(m_other);
        note(Term::Balance, std::clamp(lean() + 16, 0, 32));
        note(Term::Tempi, std::clamp(lead == 0 ? tempi() - other.tempi() : 0, 0, 24));
        note(Term::SafeSteps, std::min(safeSteps(), 16));
        if (!isToMove)
            note(Term::Targets, std::min(targets(), 3));
        note(m_otherKings == 0 ? Term::Runaway : Term::LateRunner, runaway());
        note(Term::Opposition, lead == 0 && hasOpposition(isToMove) ? std::min(size, 10) : 0);
        if (m_kings == 0)
            return;
        note(Term::KingMoves, std::min(kingMoves(), 24));
        if (!Law.kingsFly && lead > 0)
            note(Term::Chase, std::min(chase(), 24));
        for (Bits left = m_kings; left != 0; left &= left - 1)
            note(Term::KingSquare, std::countr_zero(left));
    }

private:
    using enum Direction;

    template <int Bit>
    static constexpr Bits rowsWithBit = [] {
        Bits rows = 0;
        for (int row = 0; row < Law.size; ++row)
            rows |= (row & Bit) != 0 ? Law.rows(row, row) : 0;
        return rows;
    }();

    template <int First, int Last>
    static constexpr Bits columns = squaresWithin({First, 0}, {Last, Law.size - 1});

    static constexpr Bits ahead(Bits squares)
    {
        return shifted(squares, UpLeft) | shifted(squares, UpRight);
    }

    static constexpr Bits behind(Bits squares)
    {
        return shifted(squares, DownLeft) | shifted(squares, DownRight);
    }

    /// A man counts twice in the two outer columns, and not at all in the two middle ones.
    constexpr int lean() const
    {
        constexpr int last = Law.size - 1;
        return countOf(m_men & columns<last - 1, last>) - countOf(m_men & columns<0, 1>)
            + countOf(m_men & columns<last / 2 + 2, last>)
            - countOf(m_men & columns<0, last / 2 - 1>);
    }

    constexpr int safeSteps() const
    {
        int steps = 0;
        for (const Direction forward : {UpLeft, UpRight}) {
            const Direction side = forward == UpLeft ? UpRight : UpLeft;
            Bits exposed = shifted(m_other, reverseOf(forward))
                | (shifted(m_other, reverseOf(side)) & shifted(m_free, side));
            if (Law.menCaptureBackward)
                exposed |= shifted(m_other, side) & shifted(m_free, reverseOf(side));
            steps += countOf(shifted(m_men, forward) & m_free & ~exposed);
        }
        return steps;
    }

    constexpr int targets() const
    {
        const Board board{m_men | m_kings, m_other, m_kings | m_otherKings};
        return countOf(Generator<Law, Side::First>(board).victims());
    }

    constexpr int runaway() const
    {
        constexpr int longestRun = 4;
        constexpr Bits farRows = Law.rows(Law.size - 1 - longestRun, Law.size - 1);
        if ((m_men & farRows) == 0)
            return 0;
        Bits guarded = 0;
        Bits lane = Law.crowningRow.first & m_free;
        for (int nearness = longestRun; nearness > 0 && lane != 0; --nearness) {
            if ((behind(lane) & m_men) != 0)
                return nearness;
            guarded = behind(guarded | (m_other ^ m_otherKings)) & Law.squares;
            lane = behind(lane) & m_free & ~guarded;
        }
        return 0;
    }

    /// Whether the other side would have to give way, were the pieces to meet in pairs.
    constexpr bool hasOpposition(bool isToMove) const
    {
        return (countOf(~m_free & rowsWithBit<1>) % 2 == 1) == isToMove;
    }

    constexpr int kingMoves() const
    {
        const Bits free = m_free | m_kings;
        Bits reached = 0;
        Bits attacked = 0;
        inEachDirection([&]<Direction Towards>() {
            reached |= Law.kingsFly ? slidesOf(m_kings, Towards, m_free)
                                    : shifted(m_kings, Towards) & m_free;
            const bool menAttack = Law.menCaptureBackward || isForward(Towards, Side::Second);
            attacked |= shifted(menAttack ? m_other : m_otherKings, Towards)
                & shifted(free, reverseOf(Towards));
        });
        return countOf(reached & ~attacked);
    }

    constexpr int chase() const
    {
        int steps = 0;
        Bits reach = m_otherKings != 0 ? m_otherKings : m_other;
        for (Bits beyond = reach != 0 ? m_kings : 0; beyond != 0; beyond &= ~reach) {
            steps += countOf(beyond);
            reach |= (ahead(reach) | behind(reach)) & Law.squares;
        }
        return steps;
    }

    Bits m_men;
    Bits m_kings;
    Bits m_other;
    Bits m_otherKings;
    Bits m_free;
};

} // namespace gameverse::draughts
