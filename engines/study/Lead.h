// How a frame of a game came about, so that play can go on from it.
#pragma once

#include "match/Replay.h"

namespace gameverse {

/// Its moves are given, as a file's are, and every rule is in force for the next one.
struct Lead {
    GameSetup setup;
    std::vector<std::string> moves;

    /// Of the record only the variant and the options count.
    static Lead to(const GameEntry &game, const MatchRecord &record, std::span<const Frame> frames);

    /// None if it cannot be played.
    std::optional<Position> position(const GameEntry &game) const;
};

/// The last frame's position. That of a file's game would let a ko be retaken, and this does not.
Position withRulesInForce(const GameEntry &game, const MatchRecord &record,
                          std::span<const Frame> frames);

} // namespace gameverse
