// The questions that come with the game. Data.cmake compiles them in from questions/.
#pragma once

#include "core/Message.h"
#include "games/trivia/Question.h"

namespace gameverse::trivia {

const std::vector<Question> &bank();

/// The questions stay English, but the bank's categories are named in the player's language.
Message nameOfBankCategory(std::string_view category);

} // namespace gameverse::trivia
