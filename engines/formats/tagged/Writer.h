// Writes a game in the layout that PGN and PDN share.
#pragma once

#include "formats/FiledGame.h"

namespace gameverse::formats {

/// Where the two formats differ.
struct TaggedStyle {
    std::string (*wordFor)(const Position &before, const Position &after) = nullptr;
    int firstMoveNumber = 1;
    std::string_view lastWord;
};

std::string writtenWithTags(const FiledGame &game, const TaggedStyle &style);

} // namespace gameverse::formats
