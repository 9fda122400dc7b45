// The English, Spanish and Arabic words of headings, answer keys and difficulties.
#pragma once

#include "formats/packs/PackColumn.h"
#include "games/trivia/Question.h"

namespace gameverse::formats {

/// "B", "2" and "الثاني" each name the second of the choices.
struct ChoiceLabel {
    int number = 0;
    bool isInDigits = false;
};

struct Heading {
    PackColumn column = PackColumn::Unused;
    std::optional<int> number; ///< Of a choice or a wrong answer.
    bool isOnlyLabel = false;
    bool isOnlyLevel = false; ///< It may be a difficulty, or a school year.
    bool isPlural = false;
    /// Of two headings for one column, that with less is taken: "Answer" before "Answer (notes)".
    int doubt = 0;
};

Heading headingIn(std::string_view cell);
/// Quicker than headingIn(), for looking through every cell of a file.
bool isQuestionHeading(std::string_view cell);

/// One for "b)" or "Option 2", two for "1, 3", and none for any other text.
std::vector<ChoiceLabel> labelsIn(std::string_view key);

std::optional<trivia::Difficulty> difficultyIn(std::string_view cell);

/// Small letters in place of the capitals of ASCII and Latin-1.
std::string caseFolded(std::string_view text);

} // namespace gameverse::formats
