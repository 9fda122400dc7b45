// The file of games that self-play writes and training reads.
#pragma once

#include "games/chess/Move.h"

#include <filesystem>
#include <fstream>
#include <functional>

namespace gameverse::chess {

struct PlayedGame {
    struct Ply {
        Move move;
        std::int16_t score = 0; ///< The mover's, by the search.
    };

    std::vector<Ply> plies; ///< From the usual start.
    int randomPlies = 0;    ///< These come first, and have no scores.
    int whitesHalfPoints = 1;
};

/// Gives the length of the whole games in bytes. A game that a kill cut short is left out.
std::uintmax_t readGames(const std::filesystem::path &path,
                         const std::function<void(const PlayedGame &)> &visit);

/// Adds to a file, or begins one. Throws std::ios::failure if it cannot be written.
class GameLog {
public:
    explicit GameLog(const std::filesystem::path &path);

    void add(const PlayedGame &game);
    std::uint64_t games() const { return m_games; }
    std::uint64_t plies() const { return m_plies; }

private:
    void count(const PlayedGame &game);

    std::ofstream m_file;
    std::uint64_t m_games = 0;
    std::uint64_t m_plies = 0;
};

} // namespace gameverse::chess
