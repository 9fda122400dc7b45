// The built-in English words, and which of them can be made from some letters.
#pragma once

#include "core/Random.h"

#include <string_view>
#include <vector>

namespace gameverse::subwords {

inline constexpr std::size_t shortestWord = 3;

/// Each is one of the lists in words/.
enum class Tier : std::uint8_t {
    Everyday,
    Common,
    Rare,
    Unoffered, ///< Accepted from a player, but never played or suggested by the game.
    Barred,    ///< Never accepted.
};

struct Word {
    std::string_view text;
    Tier tier = Tier::Rare;

    bool isCommon() const { return tier <= Tier::Common; }
};

/// Whether the letters are enough for the word. Anything but a to z is in no word.
bool canSpell(std::string_view word, std::string_view letters);

/// The words in a root, without the root itself, in alphabetical order.
std::vector<Word> subwordsOf(std::string_view root);

bool isBarred(std::string_view word);

/// An everyday word of six to nine letters, with plenty of common words in it.
std::string_view chooseRoot(Random &random);

} // namespace gameverse::subwords
