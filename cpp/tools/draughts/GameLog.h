// Whole games with their scores, so that labels can be made in any way at training time.
#pragma once

#include "tools/support/WordFile.h"

namespace gameverse::draughts {

struct Ply {
    /// In place of a score: the move was the only one, or was chosen for variety.
    static constexpr std::int16_t forced = 32'767;
    static constexpr std::int16_t strayed = 32'766;

    std::uint16_t choice = 0; ///< The move's place in its MoveList.
    std::int16_t score = 0;   ///< The mover's.

    bool hasScore() const { return score < strayed; }
    bool operator==(const Ply &) const = default;
};

/// From the usual start.
struct PlayedGame {
    std::vector<Ply> plies;
    int result = 0; ///< 1, 0 or -1, for the first side.

    bool operator==(const PlayedGame &) const = default;
};

/// Leaves out a last game that was not written to its end.
std::vector<PlayedGame> readGames(const std::filesystem::path &path);
/// Makes the file ready for more games, and says how many it has.
std::size_t reopenGames(const std::filesystem::path &path);
void appendGames(const std::filesystem::path &path, std::span<const PlayedGame> games);

} // namespace gameverse::draughts
