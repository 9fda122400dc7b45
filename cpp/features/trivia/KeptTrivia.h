// A game of Trivia that can be taken up again, and its stored form.
#pragma once

#include "features/trivia/TriviaGame.h"
#include "services/storage/KeptMatchRepository.h"

#include <variant>

namespace gameverse {

struct KeptTrivia {
    TriviaPlan plan;
    std::uint64_t seed = 0;
    trivia::TriviaMatch match;
    std::optional<trivia::QuestionId> openQuestion;

    static KeptTrivia of(const TriviaGame &game);
    /// The progress has the uid and the times. The rest is filled in.
    KeptMatch stored(KeptMatch progress = {}) const;
    /// Or why it is damaged.
    static std::variant<KeptTrivia, Refusal> read(const KeptMatch &stored);
};

} // namespace gameverse
