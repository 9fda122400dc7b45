#include "core/GameEntry.h"
#include "games/memory_xo/Memory.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"

namespace gameverse::memory_xo {
namespace {

Cell standardMove(const Memory &game, SearchContext & /*thinking*/)
{
    return game.legalMoves().first();
}

} // namespace

GameEntry entry()
{
    const Adviser perfect = exhaustiveAdviser<Memory>();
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
        .opponents = {easyAt(300),
                      mediumAt(440),
                      hardOpponent(playsPerfectly(), perfect),
                      {Level::Standard,
                       phrase("Memory",
                              "Always takes the first free cell, reading from the top left."),
                       chooserFor(standardMove)}},
        // Every mark has been shown to both sides, so it knows no more than a player could.
        .chooseAtSkill = dialToPerfection<Memory>(4, perfect),
        .analyse = deepeningAnalyser<Memory>(),
        .bestPlay = bestPlayDraws(),
        .traits = {.hidesPieces = true, .mostSteps = 9},
        .start = startOf<Memory>,
        .showcase = "a1 c3 b2",
    };
}

} // namespace gameverse::memory_xo
