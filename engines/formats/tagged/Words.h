// The words among the moves of PGN and PDN, as people write them.
#pragma once

#include <string>
#include <string_view>

namespace gameverse::formats {

/// A word without its padding, and with ASCII for figurines and typographic signs.
std::string plainWord(std::string_view word);

struct WordParts {
    std::string_view move;
    std::string_view signs;
};

/// "12...Nf3!?" is "Nf3" and "!?". A bare move number and "e.p." are nothing.
WordParts partsOf(std::string_view word);

bool isNullMove(std::string_view word);
/// Outside a game, this tells one that has no tags from a title or a signature.
bool opensGame(std::string_view move, bool isNumbered);

} // namespace gameverse::formats
