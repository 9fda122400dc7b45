// Splits PGN or PDN into games.
#pragma once

#include "formats/tagged/WrittenGame.h"

namespace gameverse::formats {

/// The next game, with any text before it as a comment. The cursor moves past it.
std::optional<WrittenGame> nextWrittenGame(std::string_view text, FileFormat format,
                                           Cursor &cursor);

/// A reader that gives each game without a fault to `read`.
GameReader taggedReader(FileFormat format, std::function<GameOrFault(WrittenGame)> read);

} // namespace gameverse::formats
