#include "core/GameEntry.h"
#include "core/Text.h"
#include "games/word_tic_tac_toe/Learner.h"
#include "games/word_tic_tac_toe/WordGame.h"
#include "search/DeepeningAnalyser.h"
#include "search/Levels.h"
#include "search/Preferences.h"

namespace gameverse::word_tic_tac_toe {
namespace {

TokenPlacement standardMove(const WordGame &game, SearchContext &thinking)
{
    for (const TokenPlacement move : game.legalMoves()) {
        if (after(game, move).result() == winFor(game.mover()))
            return move;
    }
    const CellSet cells =
        firstAvailable(game.emptyCells(), {three_by_three::centre, three_by_three::corners});
    return {thinking.random.among(cells), thinking.random.among(alphabet)};
}

struct DrawnUnlessWonAtOnce : NoHeuristic {
    static bool isDrawn(const WordGame &game)
    {
        return std::ranges::none_of(game.legalMoves(), [&](TokenPlacement move) {
            return after(game, move).result() == winFor(game.mover());
        });
    }
};

/// A letter that is in no word is always safe, so what is not won at once is drawn.
Analysis<TokenPlacement> analyse(const WordGame &game, SearchContext &thinking)
{
    Analysis<TokenPlacement> analysis = analyseToDepth<WordGame, 2>(game, thinking);
    if (!analysis.forecast && !thinking.stop.stop_requested())
        analysis.forecast = Forecast{Result::Draw};
    return analysis;
}

std::string chooseAtSkill(const Position &position, Skill skill, SearchContext thinking)
{
    const auto &game = position.as<WordGame>();
    return notationOf(game,
                      skill == fullSkill ? analyse(game, thinking).move
                                         : learnersMove(game, skill, thinking.random));
}

} // namespace

GameEntry entry()
{
    return {
        .key = "word_tic_tac_toe",
        .name = phrase("Word", "Word Tic-Tac-Toe"),
        .summary = phrase("Word", "Be the one to finish a word."),
        //: Its words are English in every language.
        .boardLabel = phrase("Word", "3×3, English"),
        .rules =
            {phrase("Word", "Take turns writing any letter from A to Z in an empty cell."),
             phrase("Word",
                    "Complete one of the listed words and you win, whoever wrote its other "
                    "letters. Rows read from the left; columns and diagonals read from the top. A "
                    "full board with no word is a draw."),
             phrase("Word", "The words: %1.").with(joined({words.begin(), words.end()}, ", "))},
        .sides = {{"First", phrase("Word", "First"), {'A', Side::First}},
                  {"Second", phrase("Word", "Second"), {'Z', Side::Second}}},
        .opponents = {easyAt(240),
                      mediumAt(640),
                      hardOpponent(playsPerfectly(), adviserFor<WordGame>(analyse)),
                      {Level::Standard,
                       phrase("Word",
                              "Completes a word if it can. Otherwise it writes a random letter, in "
                              "the centre or a corner first. It never blocks."),
                       chooserFor(standardMove)}},
        .chooseAtSkill = chooseAtSkill,
        .analyse = deepeningAnalyser<WordGame, DrawnUnlessWonAtOnce>(),
        .bestPlay = bestPlayDraws(),
        .traits = {.mostSteps = 9},
        .start = startOf<WordGame>,
        .showcase = "a3=C b2=E a1=S b3=A c3=T",
    };
}

} // namespace gameverse::word_tic_tac_toe
