#include "games/trivia/TrueOrFalse.h"

#include "core/Text.h"

#include <array>

namespace gameverse::trivia {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

// A spreadsheet writes its own truth values in capitals.
constexpr auto trueAndFalse = std::to_array<Pair>({{"True", "False"},
                                                   {"TRUE", "FALSE"},
                                                   {"true", "false"},
                                                   {"Verdadero", "Falso"},
                                                   {"VERDADERO", "FALSO"},
                                                   {"verdadero", "falso"},
                                                   {"Cierto", "Falso"},
                                                   {"صح", "خطأ"},
                                                   {"صحيح", "خطأ"},
                                                   {"صواب", "خطأ"},
                                                   {"صح", "خطا"},
                                                   {"صحيح", "خاطئ"}});
constexpr auto yesAndNo =
    std::to_array<Pair>({{"yes", "no"}, {"sí", "no"}, {"si", "no"}, {"نعم", "لا"}});

} // namespace

std::optional<bool> truthOf(std::string_view answer)
{
    for (const auto &[yes, no] : trueAndFalse) {
        if (answer == yes || answer == no)
            return answer == yes;
    }
    const std::string lower = lowerCased(answer);
    for (const auto &[yes, no] : yesAndNo) {
        if (lower == yes || lower == no)
            return lower == yes;
    }
    return std::nullopt;
}

std::optional<std::string> oppositeOf(std::string_view answer)
{
    for (const auto &[yes, no] : trueAndFalse) {
        if (answer == yes || answer == no)
            return std::string(answer == yes ? no : yes);
    }
    return std::nullopt;
}

} // namespace gameverse::trivia
