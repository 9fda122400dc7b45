#include "core/GameEntry.h"
#include "games/memory_xo/Memory.h"
#include "search/Levels.h"
#include "search/Preferences.h"

namespace gameverse::memory_xo {
namespace {

Cell standardMove(const Memory &game, SearchContext & /*thinking*/)
{
    return game.legalMoves().first();
}

/// Trying a taken cell costs no turn, so even a forgetful player ends on a free one.
template <int ForgottenInHundred>
Cell forgetfulMove(const Memory &game, SearchContext &thinking)
{
    const CellSet remembered = game.takenCells().where(
        [&](Cell) { return !thinking.random.chanceInHundred(ForgottenInHundred); });
    const CellSet open = game.legalMoves();
    const CellSet wins = cellsCompletingRun(game.marksOf(game.mover()) & remembered, open, 3);
    const CellSet blocks = cellsCompletingRun(remembered - game.marksOf(game.mover()), open, 3);
    return thinking.random.among(firstAvailable(open, {wins, blocks}));
}

} // namespace

GameEntry entry()
{
    return {
        .key = "memory_xo",
        .name = phrase("Memory", "Memory XO"),
        .summary = phrase("Memory", "Remember the hidden marks."),
        .boardLabel = boardOfSize(3, 3),
        .rules = {phrase("Memory",
                         "X starts. Three of your marks in a row, column or diagonal win, and a "
                         "full board without that is a draw."),
                  phrase("Memory",
                         "Each mark shows for a moment and is then hidden until the game ends. If "
                         "you choose a cell that is taken, you simply choose again.")},
        .opponents =
            {{Level::Easy,
              phrase("Memory",
                     "Wins or blocks when it sees the chance, but forgets half the marks."),
              chooserFor(forgetfulMove<50>)},
             {Level::Medium,
              phrase("Memory",
                     "Wins or blocks when it sees the chance, but forgets one mark in five."),
              chooserFor(forgetfulMove<20>)},
             hardOpponent(playsPerfectly(), exhaustiveAdviser<Memory>()),
             {Level::Standard,
              phrase("Memory", "Always takes the first free cell, reading from the top left."),
              chooserFor(standardMove)}},
        .bestPlay = bestPlayDraws(),
        .traits = {.hidesPieces = true, .mostSteps = 9},
        .start = startOf<Memory>,
        .showcase = "a1 c3 b2",
    };
}

} // namespace gameverse::memory_xo
