// Games between two versions of the engine: other weights, settings, playouts or skills.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gameverse::go::training {

struct Bout {
    /// Each is "random", "skill=N", or a list such as "playouts=500,weights=FILE,hunch=0.3".
    /// To screen many settings in the same games, both are one list with pairs of values, such as
    /// "hunch=0.1:0.3,widening=0.5:2". In each game one player then gets either of each, by chance.
    std::string challenger;
    std::string defender;
    std::filesystem::path journal; ///< Many bouts may share one.
    int size = 9;
    int games = 100;
    int threads = 1;
};

struct Standing {
    std::string pairing;
    int wins = 0; ///< Of the first named. The komi allows no draw.
};

/// One for the two players, or one for each pair of values. The colours alternate.
std::vector<Standing> standingsAfter(const Bout &bout);

} // namespace gameverse::go::training
