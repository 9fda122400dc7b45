// Players' own Trivia questions, from a table that a spreadsheet has saved as CSV.
#pragma once

#include "core/Message.h"
#include "games/trivia/Question.h"

#include <variant>

namespace gameverse {

inline constexpr std::size_t largestQuestionPack = std::size_t{10} << 20U;

/// Why a file is refused: one cause, or one for each bad row.
struct PackFaults {
    static constexpr std::size_t mostListed = 100; ///< One more cause then counts the rest.

    std::vector<Message> causes;
};

/// For callers that know the size before they read.
std::optional<Refusal> refusalOfPackSize(std::uintmax_t bytes);

/// Every question, of which there is at least one, or else none of them.
std::variant<trivia::Pack, PackFaults> readQuestionPack(std::string_view bytes);

} // namespace gameverse
