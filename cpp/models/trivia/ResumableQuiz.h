// A game of Trivia that can be taken up again, and its stored form.
#pragma once

#include "KeptMatchRepository.h"
#include "QuizPlan.h"

#include <variant>

namespace gameverse {

struct ResumableQuiz {
    QuizPlan plan;
    std::uint64_t seed = 0;
    trivia::Quiz quiz;
    std::optional<trivia::QuestionId> openQuestion;
    KeptMatch stored;

    /// Fills in `stored`, but for the uid and the times, which it already has.
    ResumableQuiz &encode();
    /// Or why it is damaged.
    static std::variant<ResumableQuiz, Refusal> read(const KeptMatch &stored);
};

} // namespace gameverse
