// The rules of Infinity XO: tic-tac-toe in which the oldest mark vanishes.
#pragma once

#include "core/DrawnByRepetition.h"
#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse::infinity_xo {

enum class Length : std::uint8_t { Endless, NineMoves };

class VanishingRules : public MarkBoard {
public:
    using Move = Cell;

    explicit VanishingRules(Length length) : MarkBoard(three_by_three::cells), m_length(length) {}

    Length length() const { return m_length; }
    CellSet legalMoves() const { return openCells(); }

    void play(Cell cell)
    {
        if (const auto vanishing = nextToVanish()) {
            clear(*vanishing);
            std::shift_left(m_byAge.begin(), m_byAge.end(), 1);
        }
        m_byAge.at(markCount()) = cell;
        mark(cell);
        ++m_moves;
        endTurn(hasRun(marksOf(mover()), 3));
        if (!isOver() && m_length == Length::NineMoves && m_moves == 9)
            finish(Result::Draw);
    }

    Outcome outcome() const
    {
        if (result() != Result::Draw)
            return Outcome::byPattern(result(), runWins(3),
                                      cellsInRuns(winnersMarks(), 3).toVector());
        return {result(), phrase("Infinity", "Nine moves have passed without a line.")};
    }

    BoardView view() const
    {
        BoardView view = viewWith(crossAndRing);
        if (const auto vanishing = nextToVanish()) {
            view.at(*vanishing).vanishing = true;
            view.note = phrase("Infinity", "The mark on %1 vanishes next.").with(vanishing->name());
        }
        return view;
    }

    std::optional<Message> refusal(const Picks &picks) const
    {
        if (picks.cells.front() != nextToVanish())
            return std::nullopt;
        return phrase("Infinity", "%1 is taken until after this move.")
            .with(picks.cells.front().name());
    }

    std::vector<Message> effectsOf(Cell /*cell*/) const
    {
        if (const auto vanishing = nextToVanish())
            return {phrase("Infinity", "The mark on %1 vanished.").with(vanishing->name())};
        return {};
    }

    /// The mover, then a digit for each mark by age. Owners follow, as the sides alternate.
    std::uint64_t key() const
    {
        std::uint64_t digits = mover() == Side::First ? 1 : 2;
        for (std::size_t age = 0; age < markCount(); ++age) {
            const int digit = m_byAge[age].row() * 3 + m_byAge[age].column();
            digits = digits * 10 + static_cast<std::uint64_t>(digit);
        }
        return digits;
    }

private:
    std::size_t markCount() const { return static_cast<std::size_t>(takenCells().size()); }

    std::optional<Cell> nextToVanish() const
    {
        const int move = m_moves + 1;
        const bool removes = m_length == Length::Endless ? move >= 7 : move == 6 || move == 9;
        return removes && !isOver() ? std::optional(m_byAge.front()) : std::nullopt;
    }

    Length m_length;
    int m_moves = 0;
    std::array<Cell, 7> m_byAge;
};

using Infinity = DrawnByRepetition<VanishingRules>;

} // namespace gameverse::infinity_xo
