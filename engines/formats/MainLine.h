// Between the moves that a file lists and a match record, by way of the game's own rules.
#pragma once

#include "formats/Reading.h"

namespace gameverse::formats {

struct WrittenMove {
    std::string text; ///< As plainText() leaves it.
    std::size_t offset = 0;
    int number = 0; ///< As a reader of the file would count.
};

/// The legal moves that a text may stand for, though the position has refused it.
using Meanings = std::vector<std::string> (*)(const Position &position, std::string_view text);

/// Completes a game whose record has its key, variant, start position and options. Where a move
/// has several meanings, it takes the one that lets the later moves be played.
GameReading withMainLine(FiledGame game, std::size_t setupOffset,
                         const std::vector<WrittenMove> &moves, Meanings meaningsOf = nullptr);

/// Throws std::invalid_argument for a record that Match::fromRecord() refuses.
Match replayed(const MatchRecord &record);

} // namespace gameverse::formats
