// What each move of a match did to the result that best play would give.
#pragma once

#include "match/Replay.h"

namespace gameverse {

struct MoveAssessment {
    /// The last two rest on the computer's guesses, and the others on proof.
    enum class Kind : std::uint8_t { Kept, ThrownAway, Lost, Unsettled, Sound, Mistake };

    Kind kind = Kind::Unsettled;
    Message summary; ///< A few words.
    Message detail;  ///< What was better, if anything was.
};

/// Hands over a verdict for each frame that has a move. It works from the last to the first,
/// since a verdict needs the position after the move. It returns early once stopped.
void review(const GameEntry &game, const std::vector<Frame> &frames, const std::stop_token &stop,
            const std::function<void(std::size_t frame, MoveAssessment)> &deliver);

} // namespace gameverse
