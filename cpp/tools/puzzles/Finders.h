// The ways of telling that a position has just one right move, and what follows it.
#pragma once

#include "study/Puzzle.h"

namespace gameverse::puzzles {

struct Find {
    PuzzleTheme theme = PuzzleTheme::Win;
    std::vector<std::string> solution;
};

/// A small game's: one move is proven to win, and every other is proven not to.
std::optional<Find> findProof(const GameEntry &game, const Position &position);
/// In chess and draughts: by searches of so many positions, one move wins clearly and no other
/// comes near.
std::optional<Find> findTactic(const GameEntry &game, const Position &position,
                               std::uint64_t positions);
/// In Go: against every defence, one move captures within three, and sooner than any other. It is
/// also the search's choice.
std::optional<Find> findCapture(const GameEntry &game, const Position &position);

} // namespace gameverse::puzzles
