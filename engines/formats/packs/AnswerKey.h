// Finds the right one of a row's choices, from its letter, its number or its text.
#pragma once

#include "formats/packs/PackRows.h"

#include <variant>

namespace gameverse::formats {

/// Among the choices 4, 3, 2 and 1, a key of "2" has two readings. The file's other rows decide.
class AnswerKey {
public:
    struct RightChoice {
        std::size_t place = 0;
        Message notice; ///< Empty unless there was another reading.
    };

    /// Reads through the rows that are still to come.
    explicit AnswerKey(PackRows rows);

    /// What puts every key in doubt, if anything.
    std::optional<Refusal> fault() const;
    std::variant<RightChoice, Refusal> rightChoiceIn(const PackRow &row,
                                                     const PackHeader &header) const;

private:
    // Some row can be read in only that way.
    bool m_hasNumbers = false;
    bool m_hasLetters = false;
    bool m_hasTexts = false;
    std::optional<int> m_rowWithZero;
};

} // namespace gameverse::formats
