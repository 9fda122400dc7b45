#include "WordGame.h"
#include "core/GameEntry.h"
#include "core/Text.h"
#include "search/Preferences.h"

namespace gameverse::word_tic_tac_toe {
namespace {

TokenPlacement standardMove(const WordGame &game, Thinking &thinking)
{
    for (const TokenPlacement move : game.legalMoves()) {
        if (after(game, move).result() == winFor(game.mover()))
            return move;
    }
    const CellSet cells =
        firstAvailable(game.emptyCells(), {three_by_three::centre, three_by_three::corners});
    return {thinking.random.among(cells), thinking.random.among(alphabet)};
}

} // namespace

GameEntry entry()
{
    return {
        .key = "word_tic_tac_toe",
        .name = phrase("Word", "Word Tic-Tac-Toe"),
        .summary = phrase("Word", "Be the one to finish a word."),
        .boardLabel = boardOfSize(3, 3),
        .rules =
            {phrase("Word", "Take turns writing any letter from A to Z in an empty cell."),
             phrase("Word",
                    "Complete one of the listed words and you win, whoever wrote its other "
                    "letters. Rows read from the left; columns and diagonals read from the top. A "
                    "full board with no word is a draw."),
             phrase("Word", "The words: %1.").with(joined({words.begin(), words.end()}, ", "))},
        .sides = {{"First", phrase("Word", "First"), {'A', Side::First}},
                  {"Second", phrase("Word", "Second"), {'Z', Side::Second}}},
        .opponents = {{Level::Standard,
                       phrase("Word",
                              "Completes a word if it can. Otherwise it writes a random letter, in "
                              "the centre or a corner first. It never blocks."),
                       chooserFor(standardMove)}},
        .traits = {.mostSteps = 9},
        .start = startOf<WordGame>,
        .showcase = "a3=C b2=E a1=S b3=A c3=T",
    };
}

} // namespace gameverse::word_tic_tac_toe
