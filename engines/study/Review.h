// Gathers the evidence on each move of a game, on several threads.
#pragma once

#include "match/Replay.h"
#include "study/Evaluation.h"

namespace gameverse {

/// It has a move, and not a step in agreeing on the count.
bool isReviewed(const Frame &frame);

/// Hands over the evidence for each frame that is reviewed, roughly from first to last. It does so
/// on any thread, but never on two at once, and returns early once stopped.
void review(const GameEntry &game, const MatchRecord &record, const std::vector<Frame> &frames,
            const std::stop_token &stop,
            const std::function<void(std::size_t frame, MoveEvidence)> &deliver);

/// For another legal move in a position that has been evaluated.
MoveEvidence examine(const GameEntry &game, const Position &position, const Evaluation &before,
                     const std::string &move, const std::stop_token &stop);

} // namespace gameverse
