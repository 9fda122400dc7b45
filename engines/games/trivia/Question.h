// A quiz question.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gameverse::trivia {

inline constexpr int mostChoices = 4;

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

std::string_view keyOf(Difficulty difficulty);
std::optional<Difficulty> difficultyWithKey(std::string_view key);

/// Data files hold these, so the way of making one must never change.
using QuestionId = std::uint64_t;

/// Its texts are UTF-8, each on one line.
struct Question {
    std::string category; ///< Empty in a pack that has none.
    Difficulty difficulty = Difficulty::Medium;
    std::string text;
    std::string answer;
    std::vector<std::string> wrongAnswers; ///< One to three.

    /// It survives a change of the difficulty, the wrong answers or the place in the pack.
    QuestionId id() const;

    bool operator==(const Question &) const = default;
};

} // namespace gameverse::trivia
