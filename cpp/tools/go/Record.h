// Games of self-play, with what the search thought at each move, and their lines in a journal.
#pragma once

#include "games/go/Go.h"
#include "games/go/Survey.h"

#include <filesystem>
#include <map>

namespace gameverse::go::training {

struct Ply {
    Point played = noPoint; ///< A pass ends the game, and has nothing else.
    Ownership ownership;
    std::vector<std::pair<Point, int>> visits;
};

struct GameId {
    int size = 0;
    int number = 0;

    auto operator<=>(const GameId &) const = default;
};

using Records = std::map<GameId, std::vector<Ply>>;

/// The size, the game's number, the move, a letter for each point's ownership, and then each
/// move that was tried with its visits.
std::string lineFor(GameId game, const Ply &ply);
/// Throws if a line is not such a one, or has an illegal move.
Records readRecords(const std::filesystem::path &journal);

} // namespace gameverse::go::training
