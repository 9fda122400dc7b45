// The rules of Word Tic-Tac-Toe: write any letter, and be the one to complete a listed word.
#pragma once

#include "core/TokenBoard.h"

namespace gameverse::word_tic_tac_toe {

inline constexpr std::array<std::string_view, 22> words{
    "BED", "BIG", "BOX", "BUS", "CAR", "CAT", "DAY", "DOG", "EAT", "FUN", "MAN",
    "ONE", "RED", "RUN", "SEA", "SKY", "SUN", "TEA", "TWO", "WIN", "YES", "YOU"};
inline constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

constexpr bool isWord(std::string_view letters)
{
    return std::ranges::binary_search(words, letters);
}

class WordGame : public TokenBoard<isWord> {
public:
    using MoveList = FixedList<Move, 9 * alphabet.size()>;

    MoveList legalMoves() const
    {
        MoveList moves;
        for (const Cell cell : openCells()) {
            for (const char letter : alphabet)
                moves.add({cell, letter});
        }
        return moves;
    }

    Outcome outcome() const
    {
        const LineTokens word = tokensOn(winningLine());
        return Outcome::byPattern(
            result(), phrase("Word", "The word is %1.").with(std::string(word.begin(), word.end())),
            winningLine().toVector());
    }

    BoardView view() const
    {
        BoardView view = viewOfTokens();
        for (const char letter : alphabet)
            view.tray.push_back({letter, !isOver()});
        return view;
    }

    std::optional<Message> refusal(const Picks &picks) const
    {
        if (!emptyCells().contains(picks.cells.front()))
            return std::nullopt;
        return picks.token ? phrase("Word", "Only the letters A to Z can be written.")
                           : phrase("Word", "Choose a letter first.");
    }
};

} // namespace gameverse::word_tic_tac_toe
