// What a column of a question pack can hold.
#pragma once

#include "core/Message.h"

#include <cstdint>

namespace gameverse {

enum class PackColumn : std::uint8_t {
    Unused,
    Question,
    Answer, ///< Beside columns of choices it may also be a letter or a number.
    Wrong,
    Choice, ///< Right or wrong.
    Key,    ///< An answer that is known to be the letter or the number of a choice.
    Category,
    Difficulty
};

inline Message nameOf(PackColumn column)
{
    switch (column) {
    case PackColumn::Question:
        return phrase("Packs", "Question");
    case PackColumn::Answer:
        return phrase("Packs", "Right answer");
    case PackColumn::Wrong:
        return phrase("Packs", "Wrong answer");
    case PackColumn::Choice:
        return phrase("Packs", "One of the choices");
    case PackColumn::Key:
        return phrase("Packs", "Right choice's letter or number");
    case PackColumn::Category:
        return phrase("Packs", "Category");
    case PackColumn::Difficulty:
        return phrase("Packs", "Difficulty");
    case PackColumn::Unused:
        break;
    }
    return phrase("Packs", "Not used");
}

} // namespace gameverse
