// Turns the words of a command line into a game, a position and an opponent.
#pragma once

#include "console/RefusedInput.h"
#include "core/GameEntry.h"

namespace gameverse::console {

/// Every function throws RefusedInput for what it cannot use.
struct PositionRequest {
    std::string gameKey;
    std::string variant;
    std::string fen;
    std::vector<std::string> moves;
    GameOptions options;

    const GameEntry &game() const;
    std::string variantKey() const;
    /// The position after the request's own moves.
    Position position() const;
    /// The position after the request's own moves, which no automatic draw holds up.
    Position positionToCountFrom() const;
    /// One of the game's levels or rungs, or "random".
    MoveChooser player(std::string_view level) const;
};

MoveChooser hastened(MoveChooser player, std::uint64_t haste);

/// Throws RefusedInput, naming the move, if one in the list is not legal.
Position afterMoves(Position position, std::string_view list);

/// Those that need no window.
std::vector<const GameEntry *> consoleGames();
std::vector<std::string> variantKeys(const GameEntry &game);
/// Of the named levels.
std::vector<std::string> levelKeys(const GameEntry &game);
/// Of every rung, and of the levels that are none.
std::vector<std::string> opponentKeys(const GameEntry &game, std::string_view variant);

} // namespace gameverse::console
