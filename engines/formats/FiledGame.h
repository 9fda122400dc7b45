// One game of a PGN, PDN or SGF file.
#pragma once

#include "match/Match.h"
#include "study/GameTree.h"

namespace gameverse {

enum class FileFormat : std::uint8_t { Pgn, Pdn, Sgf };

std::optional<FileFormat> fileFormatOf(std::string_view gameKey);
/// In lower case, without the dot.
std::string_view extensionOf(FileFormat format);

/// The tags and the tree are all that is written. The rest is what they mean.
struct FiledGame {
    Properties tags; ///< In standard form.
    GameTree tree;

    /// The main line, up to any break in it. Match::fromRecord() accepts it.
    MatchRecord record;
    Result result = Result::Ongoing; ///< The file's own, whatever the board shows.
    // Each of these is on one line, and empty when unknown.
    PerSide<std::string> players;
    std::string event;
    std::string date;

    std::vector<Message> notices; ///< What was guessed, and what could not be played.
    int number = 0;               ///< Its place in the file, from 1, counting bad games too.
    int line = 0;                 ///< Where it begins, from 1.
};

/// A match as a file would have it. The date is YYYY-MM-DD. Throws std::invalid_argument for a game
/// that has no file format.
FiledGame filedMatch(const Match &match, const PerSide<std::string> &players, Result result,
                     const std::string &date);

/// In UTF-8, in the format of its game. Such texts can be joined into one file.
std::string written(const FiledGame &game);

} // namespace gameverse
