// Which words the computer finds in its turn, and when it types each letter.
#pragma once

#include "core/Opponent.h"
#include "games/subwords/SubwordsMatch.h"

namespace gameverse::subwords {

/// For the mover's turn. One seed gives one list for one state of the match.
std::vector<std::string> computersWords(const SubwordsMatch &match, Level level,
                                        std::uint64_t seed);

struct Keystroke {
    static constexpr char enter = '\n';

    std::chrono::milliseconds at; ///< From the start of the turn.
    char key = enter;
};

std::vector<Keystroke> keystrokesFor(const std::vector<std::string> &words, Random random);

} // namespace gameverse::subwords
