// How good a move was, by the evidence of a review, and the words for it.
#pragma once

#include "study/Evaluation.h"

namespace gameverse {

enum class MoveGrade : std::uint8_t { Unknown, Best, Good, Inaccuracy, Mistake, Blunder };

/// As `review` prints it.
std::string_view keyOf(MoveGrade grade);

struct MoveAssessment {
    MoveGrade grade = MoveGrade::Unknown;
    Message summary;                 ///< A few words.
    std::vector<Message> losses;     ///< Sentences on what the move gives up.
    Message advice;                  ///< A sentence on what was better, if anything was.
    std::vector<std::string> better; ///< That line. Its moves are legal.
    /// From 100 for a move that gives up nothing, to 0 for a blunder. None where that is not
    /// known, or there was nothing left to give up.
    std::optional<int> accuracy;

    bool isMistake() const { return grade >= MoveGrade::Mistake; }
};

/// It does no search. The move must be legal, but the evidence may hold anything.
MoveAssessment assess(const GameEntry &game, const Position &position, const std::string &move,
                      const MoveEvidence &evidence);

} // namespace gameverse
