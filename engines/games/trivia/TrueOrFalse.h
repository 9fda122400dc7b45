// The answers of a true-or-false or yes-or-no question, in English, Spanish and Arabic.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gameverse::trivia {

/// True for "TRUE" or "Sí", false for "Falso" or "No", and none for any other answer.
std::optional<bool> truthOf(std::string_view answer);

/// "False" for "True", and "VERDADERO" for "FALSO". None for "No", whose language is not known.
std::optional<std::string> oppositeOf(std::string_view answer);

} // namespace gameverse::trivia
