// The rules of Numerical Tic-Tac-Toe: odd numbers against even ones, to a line that sums to 15.
#pragma once

#include "core/TokenBoard.h"

namespace gameverse::numerical_tic_tac_toe {

constexpr bool sumsToFifteen(std::string_view digits)
{
    return digits[0] + digits[1] + digits[2] - 3 * '0' == 15;
}

class Numerical : public TokenBoard<sumsToFifteen> {
public:
    FixedList<Move, 45> legalMoves() const
    {
        FixedList<Move, 45> moves;
        for (const Cell cell : openCells()) {
            for (const char number : moversNumbers()) {
                if (!isWritten(number))
                    moves.add({cell, number});
            }
        }
        return moves;
    }

    Outcome outcome() const
    {
        const auto [a, b, c] = tokensOn(winningLine());
        return Outcome::byPattern(result(),
                                  phrase("Numerical", "%1 + %2 + %3 = 15.").with(a).with(b).with(c),
                                  winningLine().toVector());
    }

    BoardView view() const
    {
        BoardView view = viewOfTokens();
        for (const char number : moversNumbers()) {
            const bool available = !isOver() && !isWritten(number);
            view.tray.push_back({number, available});
            if (available && !view.preselectedToken)
                view.preselectedToken = number;
        }
        return view;
    }

    std::optional<Message> refusal(const Picks &picks) const
    {
        const char number = picks.token.value_or(' ');
        if (moversNumbers().find(number) == std::string_view::npos) {
            return mover() == Side::First ? phrase("Numerical", "Odd plays only 1, 3, 5, 7 and 9.")
                                          : phrase("Numerical", "Even plays only 2, 4, 6 and 8.");
        }
        if (isWritten(number))
            return phrase("Numerical", "%1 has been used.").with(number);
        return std::nullopt;
    }

    /// Some line lacks only a number that one side or the other still has.
    bool hasOpenSum() const
    {
        return std::ranges::any_of(three_by_three::lines, [this](CellSet line) {
            if ((line & emptyCells()).size() != 1)
                return false;
            const auto [a, b, c] = tokensOn(line); // The empty cell gives zero.
            const int lacking = 15 - (a + b + c - 2 * '0');
            return lacking >= 1 && lacking <= 9 && !isWritten(static_cast<char>('0' + lacking));
        });
    }

    /// The board as one number, with a zero for each empty cell.
    std::uint64_t digits() const
    {
        std::uint64_t number = 0;
        for (const char token : tokens())
            number = number * 10 + (token == 0 ? 0 : static_cast<std::uint64_t>(token - '0'));
        return number;
    }

private:
    std::string_view moversNumbers() const { return mover() == Side::First ? "13579" : "2468"; }
};

} // namespace gameverse::numerical_tic_tac_toe
