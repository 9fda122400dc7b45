// The rules of 4x4 Tic-Tac-Toe: slide four tokens each, one step at a time, into a run of three.
#pragma once

#include "core/DrawnByRepetition.h"
#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse::four_by_four_tic_tac_toe {

class SlidingRules : public MarkBoard {
public:
    using Move = Slide;

    static constexpr CellSet board = CellSet::rectangle(4, 4);

    SlidingRules()
        : MarkBoard(board, {{{0, 0}, {2, 0}, {1, 3}, {3, 3}}, {{1, 0}, {3, 0}, {0, 3}, {2, 3}}})
    {}

    FixedList<Slide, 16> legalMoves() const
    {
        FixedList<Slide, 16> slides;
        for (const Cell from : marksOf(mover())) {
            for (const Cell to : neighboursOf({from}) & openCells())
                slides.add({from, to});
        }
        return slides;
    }

    void play(Slide slide)
    {
        clear(slide.from);
        mark(slide.to);
        endTurn(hasRun(marksOf(mover()), 3));
        if (!isOver() && isStuck(marksOf(mover())))
            finish(Result::Draw);
    }

    Outcome outcome() const
    {
        if (result() != Result::Draw)
            return Outcome::byPattern(result(), runWins(3),
                                      cellsInRuns(winnersMarks(), 3).toVector());
        return {result(),
                phrase("FourByFour", "%1 has no token that can slide.")
                    .with(crossAndRing[mover()].symbol)};
    }

    BoardView view() const { return viewWith(crossAndRing); }

    std::optional<Message> refusal(const Picks &picks) const
    {
        const Cell from = picks.cells.front();
        if (!marksOf(mover()).contains(from))
            return phrase("FourByFour", "You have no token on %1.").with(from.name());
        if (isStuck({from}))
            return phrase("FourByFour", "The token on %1 has no empty cell beside it.")
                .with(from.name());
        if (!neighboursOf({from}).contains(picks.cells.back()))
            return phrase("FourByFour", "A token slides one step up, down, left or right.");
        return std::nullopt;
    }

    /// The two sides' tokens side by side in one set, and a corner to spare for the mover.
    std::uint64_t key() const
    {
        const CellSet tokens = marksOf(Side::First) | marksOf(Side::Second).shifted(4, 0);
        return (mover() == Side::First ? tokens : tokens.with({7, 7})).bits();
    }

private:
    static CellSet neighboursOf(CellSet cells)
    {
        return cells.shifted(1, 0) | cells.shifted(-1, 0) | cells.shifted(0, 1)
            | cells.shifted(0, -1);
    }

    bool isStuck(CellSet tokens) const { return (neighboursOf(tokens) & emptyCells()).empty(); }
};

using FourByFour = DrawnByRepetition<SlidingRules>;

} // namespace gameverse::four_by_four_tic_tac_toe
