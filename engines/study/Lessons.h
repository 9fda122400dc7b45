// The lessons that take someone who has never played a game to their first match.
#pragma once

#include "study/Problem.h"

namespace gameverse {

/// One rule, and a move that uses it. Moves are in notation, between spaces.
struct LessonStep {
    Message text;
    const char *start = ""; ///< Empty for the usual position.
    const char *moves = ""; ///< Those that lead from there to the step.
    const char *rightMoves = "";
};

/// In the game's default variant. Most games have none.
std::vector<LessonStep> lessonOf(std::string_view gameKey);

Problem problemOf(const GameEntry &game, const LessonStep &step);

} // namespace gameverse
