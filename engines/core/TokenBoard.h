// A 3 by 3 board on which both sides write numbers or letters, and any line can win for either.
#pragma once

#include "core/Lines.h"
#include "core/MarkBoard.h"

#include <array>
#include <string_view>

namespace gameverse {

/// `IsWinning` judges a full line's three tokens, in reading order.
template <bool (*IsWinning)(std::string_view)>
class TokenBoard : public MarkBoard {
public:
    using Move = TokenPlacement;

    TokenBoard() : MarkBoard(three_by_three::cells) {}

    void play(Move move)
    {
        mark(move.cell);
        m_tokens[indexOf(move.cell)] = move.token;
        endTurn(!winningLine().empty());
    }

protected:
    using LineTokens = std::array<char, 3>;

    const std::array<char, 9> &tokens() const { return m_tokens; }

    bool isWritten(char token) const
    {
        return std::ranges::find(m_tokens, token) != m_tokens.end();
    }

    LineTokens tokensOn(CellSet line) const
    {
        LineTokens found{};
        std::ranges::transform(line, found.begin(),
                               [this](Cell cell) { return m_tokens[indexOf(cell)]; });
        return found;
    }

    /// Empty while there is none.
    CellSet winningLine() const
    {
        for (const CellSet line : three_by_three::lines) {
            if (!takenCells().containsAll(line))
                continue;
            const LineTokens tokens = tokensOn(line);
            if (IsWinning({tokens.data(), tokens.size()}))
                return line;
        }
        return {};
    }

    BoardView viewOfTokens() const
    {
        BoardView view = BoardView::of(shape().toVector());
        for (const Side side : bothSides) {
            for (const Cell cell : marksOf(side))
                view.at(cell).piece = Piece{m_tokens[indexOf(cell)], side};
        }
        return view;
    }

private:
    static std::size_t indexOf(Cell cell)
    {
        const int index = cell.row() * 3 + cell.column();
        return static_cast<std::size_t>(index);
    }

    std::array<char, 9> m_tokens{};
};

} // namespace gameverse
