// Training from nothing: each generation plays with the last one's weights, and is fitted afresh.
#pragma once

#include <filesystem>
#include <iosfwd>

namespace gameverse::go::training {

struct Training {
    std::filesystem::path folder; ///< Gets N.games and N.weights for each generation N.
    int generations = 1;
    int threads = 1;
    int haste = 1; ///< Divides the playouts and the number of games.
};

/// Goes on from whatever the folder has, and writes a line about each generation that it fits.
void train(const Training &training, std::ostream &log);

} // namespace gameverse::go::training
