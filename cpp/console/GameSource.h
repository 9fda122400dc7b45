// Reads the games of a file that the command line names, and reports what is amiss in them.
#pragma once

#include "formats/GameFile.h"

#include <iosfwd>

namespace gameverse::console {

struct GameSource {
    std::string path;
    std::string encoding; ///< Empty unless the user has chosen one.
};

/// Throws RefusedInput if the whole file is bad.
GameFile openGames(const GameSource &source, std::ostream &errors);

/// Visits the game if it is good, and says whether it was.
bool visitGame(const GameReading &reading, const GameSource &source, std::ostream &errors,
               const std::function<void(const FiledGame &)> &visit);

/// Visits the good games. False if there was a bad one.
bool forEachGame(const GameFile &file, const GameSource &source, std::ostream &errors,
                 const std::function<void(const FiledGame &)> &visit);

} // namespace gameverse::console
