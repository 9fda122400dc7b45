#include "games/trivia/Question.h"

#include <array>

namespace gameverse::trivia {

std::string_view keyOf(Difficulty difficulty)
{
    constexpr std::array keys{"easy", "medium", "hard"};
    return keys[static_cast<std::size_t>(difficulty)];
}

std::optional<Difficulty> difficultyWithKey(std::string_view key)
{
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
        if (key == keyOf(difficulty))
            return difficulty;
    }
    return std::nullopt;
}

// FNV-1a, since std::hash differs from one library to the next.
QuestionId Question::id() const
{
    QuestionId hash = 0xCBF29CE484222325;
    for (const char byte : category + '\n' + text + '\n' + answer)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

} // namespace gameverse::trivia
