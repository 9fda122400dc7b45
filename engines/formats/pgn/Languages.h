// The piece letters of the languages that chess files come in.
#pragma once

#include "formats/tagged/WrittenGame.h"

#include <bitset>

namespace gameverse::formats {

struct PieceLanguage {
    /// For the king, queen, rook, bishop and knight, and the pawn if that has one.
    std::string_view letters;
    Message (*name)();

    bool isEnglish() const { return letters.starts_with("KQRBN"); }
};

/// Capitals, from A.
using LetterSet = std::bitset<26>;

/// Those that name pieces.
LetterSet pieceLettersOf(const WrittenLine &line);
/// Those that have all the letters, the likeliest first.
std::vector<const PieceLanguage *> languagesWith(LetterSet letters);
/// Leaves out any that would read the game as an earlier one does.
std::vector<const PieceLanguage *> distinctIn(const WrittenGame &game,
                                              std::vector<const PieceLanguage *> candidates);

/// None if it has a letter that the language lacks.
std::optional<std::string> inEnglish(std::string move, const PieceLanguage &language);

} // namespace gameverse::formats
