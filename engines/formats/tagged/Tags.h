// The tags of PGN and PDN, and the results that they give.
#pragma once

#include "formats/tagged/WrittenGame.h"

namespace gameverse::formats {

/// "white" is "White". An unknown name loses only what the format forbids.
std::string standardTagName(std::string_view name, FileFormat format);
bool isKnownTag(std::string_view name);

/// Whether a word among the moves can be nothing but a result.
bool isResultWord(std::string_view word, FileFormat format);
/// Of any score, such as "0:1", "½-½", "6-4" or "+/-". The first figure is the first side's.
std::optional<Result> resultOfScore(std::string_view text);
/// As PGN has it.
std::string_view wordFor(Result result);

/// Takes the game's tags, with the seven that every game has first, and what they say.
void takeTags(FiledGame &game, const WrittenGame &written, FileFormat format, Side whiteSide);
/// The tags of a match that was played here.
void addMatchTags(FiledGame &game, Side whiteSide, std::string_view result);

} // namespace gameverse::formats
