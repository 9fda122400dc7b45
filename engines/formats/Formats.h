// The reader and the writer of each format. A reader's text is UTF-8.
#pragma once

#include "formats/Reading.h"

namespace gameverse::formats {

// Each looks through the file first, for what its games have in common.
GameReader pgnReader(std::string_view text);
GameReader pdnReader(std::string_view text);
GameReader sgfReader(std::string_view text);

bool looksLikePdn(std::string_view text);
bool looksLikeSgf(std::string_view text);

// Each gives the tags of a match to a game that has all else.
void addPgnTags(FiledGame &game, const Match &match);
void addPdnTags(FiledGame &game, const Match &match);
void addSgfTags(FiledGame &game, const Match &match);

std::string writtenAsPgn(const FiledGame &game);
std::string writtenAsPdn(const FiledGame &game);
std::string writtenAsSgf(const FiledGame &game);

struct Format {
    FileFormat key;
    std::string_view gameKey;
    std::string_view extension;
    GameReader (*readerOf)(std::string_view text);
    void (*addTags)(FiledGame &game, const Match &match);
    std::string (*write)(const FiledGame &game);
};

inline constexpr std::array all{
    Format{FileFormat::Pgn, "chess", "pgn", pgnReader, addPgnTags, writtenAsPgn},
    Format{FileFormat::Pdn, "draughts", "pdn", pdnReader, addPdnTags, writtenAsPdn},
    Format{FileFormat::Sgf, "go", "sgf", sgfReader, addSgfTags, writtenAsSgf},
};

constexpr const Format &of(FileFormat key)
{
    return all.at(static_cast<std::size_t>(key));
}

} // namespace gameverse::formats
