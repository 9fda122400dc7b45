// A PGN or PDN game as its file has it, before any move has been played.
#pragma once

#include "formats/Reading.h"

namespace gameverse::formats {

struct WrittenMove {
    TreeNode node; ///< A move, a null move or a setup, whose text is still the file's.
    std::size_t offset = 0;
    int number = 0;                      ///< As a reader of the file would count.
    std::vector<std::size_t> variations; ///< The lines that are played in its place.
};

struct WrittenLine {
    std::vector<WrittenMove> moves;
    // In the file, without the brackets.
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct WrittenGame {
    std::string_view file;
    std::size_t offset = 0;
    Properties tags;                     ///< Those that we know have their standard names.
    std::vector<std::size_t> tagOffsets; ///< For each of the tags.
    std::string comment;                 ///< All that is said before the first move.
    std::vector<WrittenLine> lines{1};   ///< The first is the main line, and no other is empty.
    std::string closingResult;           ///< The word after the moves, if there is one.
    std::optional<Fault> fault;

    std::vector<WrittenMove> &mainLine() { return lines.front().moves; }
    const std::vector<WrittenMove> &mainLine() const { return lines.front().moves; }
    /// Empty when the tag is absent or says "?".
    std::string_view tag(std::string_view name) const;
    /// At that tag, or else at the start of the game.
    Fault faultAt(std::string_view tagName, Message cause) const;
    Fault unsupportedVariant() const;
};

} // namespace gameverse::formats
