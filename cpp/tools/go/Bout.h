// Games between two versions of the engine: other weights, settings, playouts or skills.
#pragma once

#include <filesystem>
#include <string>

namespace gameverse::go::training {

struct Bout {
    /// Each is "random", "skill=N", or a list such as "playouts=500,weights=FILE,hunch=0.3".
    std::string challenger;
    std::string defender;
    std::filesystem::path journal; ///< Many bouts may share one.
    int size = 9;
    int games = 100;
    int threads = 1;
};

/// The challenger's wins, with the colours alternating. The komi allows no draw.
int winsIn(const Bout &bout);

} // namespace gameverse::go::training
