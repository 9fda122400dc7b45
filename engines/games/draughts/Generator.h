// How pieces move and capture. The referee, the opponents and perft all find their moves here.
#pragma once

#include "games/draughts/Board.h"

namespace gameverse::draughts {

constexpr bool isForward(Direction direction, Side side)
{
    return (static_cast<int>(direction) > 0) == (side == Side::First);
}

/// Calls `action.operator()<direction>()` for each of the four.
template <class Action>
constexpr void inEachDirection(Action action)
{
    action.template operator()<Direction::UpLeft>();
    action.template operator()<Direction::UpRight>();
    action.template operator()<Direction::DownRight>();
    action.template operator()<Direction::DownLeft>();
}

/// Follows one piece through all its captures. The sink is told of each landing, with
/// `land(taken so far, square)`, and of each end, with `addCapture(footprint, number taken)`.
/// Leaving out the shorter captures is its affair.
template <const Rules &Law, Side Mover, class Sink>
class CaptureWalk {
public:
    CaptureWalk(const Board &board, Bits start, Sink &sink)
        : m_sink(sink)
        , m_start(start)
        , m_prey(board.other)
        , m_free(board.freeSquares(Law) | start) // Taken pieces stay, and block, until the end.
    {
        m_sink.land(0, start);
    }

    /// Jumps a piece that is next to the jumper, and has a free square behind it.
    template <Direction Towards, bool Backward>
    void jump(Bits victim, Bits taken = 0, int count = 1)
    {
        const Bits landing = shifted(victim, Towards);
        taken |= victim;
        m_sink.land(count, landing);
        bool goesOn = false;
        inEachDirection([&]<Direction Next>() {
            if constexpr (Next != reverseOf(Towards) && (Backward || isForward(Next, Mover))) {
                if (const Bits next = takeable<Next>(shifted(landing, Next), taken)) {
                    goesOn = true;
                    jump<Next, Backward>(next, taken, count + 1);
                }
            }
        });
        if (!goesOn)
            m_sink.addCapture(Footprint{m_start | landing | taken}, count);
    }

    /// As jump(), for a flying king, which may land on any free square behind its victim.
    template <Direction Towards>
    void fly(Bits victim, Bits taken = 0, int count = 1)
    {
        taken |= victim;
        const Bits first = shifted(victim, Towards);
        for (Bits landing = first; landing != 0; landing = shifted(landing, Towards) & m_free) {
            m_sink.land(count, landing);
            bool goesOn = flyOn<across(Towards)>(landing, taken, count);
            goesOn |= flyOn<reverseOf(across(Towards))>(landing, taken, count);
            // Going straight on leads to the same ends from every landing.
            if (Sink::wantsEveryRoute || landing == first)
                goesOn |= flyOn<Towards>(landing, taken, count);
            if (!goesOn)
                m_sink.addCapture(Footprint{m_start | landing | taken}, count);
        }
    }

private:
    template <Direction Towards>
    Bits takeable(Bits square, Bits taken) const
    {
        return square & m_prey & ~taken & shifted(m_free, reverseOf(Towards));
    }

    template <Direction Towards>
    bool flyOn(Bits from, Bits taken, int count)
    {
        const Bits victim = takeable<Towards>(nearestOf<Towards>(~m_free, from), taken);
        if (victim != 0)
            fly<Towards>(victim, taken, count + 1);
        return victim != 0;
    }

    Sink &m_sink;
    Bits m_start;
    Bits m_prey;
    Bits m_free;
};

/// The moves of the side `Mover`, whose turn it must be.
template <const Rules &Law, Side Mover>
class Generator {
public:
    explicit constexpr Generator(const Board &board)
        : m_board(board)
        , m_men(board.own & ~board.kings)
        , m_kings(board.own & board.kings)
        , m_free(board.freeSquares(Law))
    {}

    /// The pieces that a capture could begin with.
    constexpr Bits victims() const
    {
        Bits all = 0;
        inEachDirection([&]<Direction Towards>() { all |= victimsOfMen<Towards>(); });
        if (m_kings != 0)
            inEachDirection([&]<Direction Towards>() { all |= victimsOfKings<Towards>(); });
        return all;
    }

    /// Kept out of line, since flattening its recursion into a caller would never end.
    template <class Sink>
    [[gnu::noinline]] void addCaptures(Sink &sink) const
    {
        inEachDirection([&]<Direction Towards>() { addCapturesByMen<Towards>(sink); });
        if (m_kings != 0)
            inEachDirection([&]<Direction Towards>() { addCapturesByKings<Towards>(sink); });
    }

    /// The sink is given sets of destinations, with `addSteps<direction>(squares)` and
    /// `addSlides<direction>(squares, kings)`.
    template <class Sink>
    constexpr void addQuietMoves(Sink &sink) const
    {
        inEachDirection([&]<Direction Towards>() {
            if constexpr (isForward(Towards, Mover))
                sink.template addSteps<Towards>(shifted(m_men, Towards) & m_free);
        });
        if (m_kings == 0)
            return;
        inEachDirection([&]<Direction Towards>() {
            if constexpr (Law.kingsFly)
                sink.template addSlides<Towards>(slidesOf(m_kings, Towards, m_free), m_kings);
            else
                sink.template addSteps<Towards>(shifted(m_kings, Towards) & m_free);
        });
    }

    template <class Sink>
    void addMoves(Sink &sink) const
    {
        if (victims() != 0)
            addCaptures(sink);
        else
            addQuietMoves(sink);
    }

private:
    template <Direction Towards>
    constexpr Bits victimsNextTo(Bits squares) const
    {
        return shifted(squares, Towards) & m_board.other & shifted(m_free, reverseOf(Towards));
    }

    template <Direction Towards>
    constexpr Bits victimsOfMen() const
    {
        return Law.menCaptureBackward || isForward(Towards, Mover) ? victimsNextTo<Towards>(m_men)
                                                                   : 0;
    }

    template <Direction Towards>
    constexpr Bits victimsOfKings() const
    {
        return victimsNextTo<Towards>(m_kings
                                      | (Law.kingsFly ? slidesOf(m_kings, Towards, m_free) : 0));
    }

    template <Direction Towards, class Sink>
    void addCapturesByMen(Sink &sink) const
    {
        for (Bits left = victimsOfMen<Towards>(); left != 0; left &= left - 1) {
            const Bits victim = lowestOf(left);
            CaptureWalk<Law, Mover, Sink>(m_board, shifted(victim, reverseOf(Towards)), sink)
                .template jump<Towards, Law.menCaptureBackward>(victim);
        }
    }

    template <Direction Towards, class Sink>
    void addCapturesByKings(Sink &sink) const
    {
        for (Bits left = victimsOfKings<Towards>(); left != 0; left &= left - 1) {
            const Bits victim = lowestOf(left);
            const Bits king = nearestOf<reverseOf(Towards)>(m_kings, victim);
            CaptureWalk<Law, Mover, Sink> walk(m_board, king, sink);
            if constexpr (Law.kingsFly)
                walk.template fly<Towards>(victim);
            else
                walk.template jump<Towards, true>(victim);
        }
    }

    Board m_board;
    Bits m_men;
    Bits m_kings;
    Bits m_free;
};

/// Calls the action with the generator of the side to move.
template <const Rules &Law, class Action>
constexpr auto withGenerator(const Board &board, Action action)
{
    return board.mover == Side::First ? action(Generator<Law, Side::First>(board))
                                      : action(Generator<Law, Side::Second>(board));
}

} // namespace gameverse::draughts
