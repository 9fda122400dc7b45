// Cells that hold more than the text of one choice.
#pragma once

#include "formats/packs/PackVocabulary.h"

namespace gameverse::formats {

/// The items of ['a', "b"], as Python and JSON write a list. None for any other text.
std::optional<std::vector<std::string>> itemsInBrackets(std::string_view cell);

/// At its line breaks, bars, semicolons or commas: the first of these that it has.
std::vector<std::string> itemsSeparatedIn(std::string_view cell);

struct LabelledText {
    ChoiceLabel label;
    std::string text;
};

/// "B) Paris", "(b) Paris" or "2. Paris".
std::optional<LabelledText> labelledTextIn(std::string_view cell);

/// Takes the letters off "A) Rome", "B) Paris", if every choice has its own. False otherwise.
bool removeLetters(std::vector<std::string> &choices);

} // namespace gameverse::formats
