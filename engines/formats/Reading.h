// What the three readers share: limits, faults and their wording.
#pragma once

#include "formats/FiledGame.h"

namespace gameverse::formats {

inline constexpr int mostGamesInFile = 300'000; ///< The next is a bad game, and ends the reading.
inline constexpr int mostMovesInLine = 10'000;
/// Moves, tags and properties, in all variations. It bounds the memory that one game takes.
inline constexpr int mostItemsInGame = 1'000'000;

/// Places in a file are offsets until they are reported, so that no tokenizer counts lines.
struct Fault {
    std::size_t offset = 0;
    Message cause;
};

using GameOrFault = std::variant<FiledGame, Fault>;

/// Where the next game is looked for.
struct Cursor {
    std::size_t offset = 0;
    /// An SGF game ran to the end of the file, so a branch that opens as a game does is a game.
    bool lacksBracket = false;
};

struct FoundGame {
    std::size_t offset = 0;
    GameOrFault reading;
};

/// Reads the next game of a text, and moves the cursor past it.
using GameReader = std::function<std::optional<FoundGame>(std::string_view text, Cursor &cursor)>;

Message tooManyMoves();
Message tooManyItems();
Message nestedTooDeeply(int limit);
Message notAMove(std::string_view text);
Message unknownResult(std::string_view text);
/// Why the rules refuse a move that the file gives that number.
Message refusedMove(int number, std::string_view text, const Message &reason);

/// Fills in the game's record from its tree: the main line, up to a null move or a later setup.
void takeMainLine(FiledGame &game);

} // namespace gameverse::formats
