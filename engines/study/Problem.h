// A position with a task: a puzzle, a step of a lesson, or a mistake to put right.
#pragma once

#include "match/MatchRecord.h"
#include "study/Evaluation.h"
#include "study/GameTree.h"
#include "study/Lead.h"
#include "study/Puzzle.h"

namespace gameverse {

/// A move that a review has found a better one for, with all that is needed to set it again.
struct Mistake {
    Lead lead;
    std::string played;
    Evaluation best;
};

struct Problem {
    const GameEntry *game = nullptr;
    std::string variant;
    Position position;
    std::vector<Message> task;
    /// Only its solution, whose moves are legal, and its theme count.
    Puzzle puzzle;
    std::vector<std::string> alsoRight; ///< As the first move.
    /// With one, a move that is not in the solution is searched, and may be good enough.
    std::optional<Mistake> mistake;
    Message moral; ///< For when it is solved.
};

Problem problemOf(const GameEntry &game, const Puzzle &puzzle);
/// None if its moves cannot be played.
std::optional<Problem> problemOf(const GameEntry &game, const Mistake &mistake);
/// A file's game as a problem, unless it has no moves. The solution is the first line that a
/// comment calls right, or else the main line.
std::optional<Problem> problemOf(const MatchRecord &record, const GameTree &tree);

} // namespace gameverse
