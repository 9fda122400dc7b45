// A FEN by itself, as it is pasted or kept in a file.
#pragma once

#include "formats/FiledGame.h"

namespace gameverse::formats {

struct GameText {
    std::string text;
    FileFormat format;
};

/// A game that starts there. None unless the text has the shape of a FEN, whose faults are left to
/// the format's reader.
std::optional<GameText> gameOfLonePosition(std::string_view text);

} // namespace gameverse::formats
