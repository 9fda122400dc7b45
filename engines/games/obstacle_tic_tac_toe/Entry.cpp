#include "core/GameEntry.h"
#include "games/obstacle_tic_tac_toe/Obstacle.h"
#include "games/obstacle_tic_tac_toe/Opponents.h"

namespace gameverse::obstacle_tic_tac_toe {

GameEntry entry()
{
    return {
        .key = "obstacle_tic_tac_toe",
        .name = phrase("Obstacle", "Obstacle Tic-Tac-Toe"),
        .summary = phrase("Obstacle", "Line up four as cells close."),
        .boardLabel = boardOfSize(6, 6),
        .rules = {phrase("Obstacle",
                         "X starts. Take turns marking an empty cell. Four or more of your marks "
                         "side by side in a row, column or diagonal win."),
                  phrase("Obstacle",
                         "After each of O's moves, obstacles fall on two empty cells chosen at "
                         "random, and stay there."),
                  phrase("Obstacle", "It is a draw when no empty cell is left.")},
        .opponents = opponents(),
        .chooseAtSkill = dial(),
        .analyse = analyser(),
        .traits = {.hasChance = true, .mostSteps = 36},
        .start = startOf<Obstacle>,
        .showcase = "c3 d3 @a5 @e1 d4 b2 @f4 @c6 c4 e5 @b4 @a1",
    };
}

} // namespace gameverse::obstacle_tic_tac_toe
