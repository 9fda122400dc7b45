// Writes a game in the layout that PGN and PDN share.
#pragma once

#include "formats/GameFile.h"

namespace gameverse::formats {

/// Where the two formats differ.
struct TaggedStyle {
    Side whiteSide = Side::First;
    std::array<std::string_view, 4> results{"*", "1-0", "0-1", "1/2-1/2"}; ///< By Result.
    std::string_view gameType;
    int firstMoveNumber = 1;
    std::string (*wordFor)(const Step &step) = nullptr;
};

/// The match is the game's record, replayed.
std::string writtenWithTags(const FiledGame &game, const Match &match, const TaggedStyle &style);

} // namespace gameverse::formats
