#include "games/draughts/Data.h"

namespace gameverse::draughts {

// NOLINTBEGIN(modernize-avoid-c-arrays)
extern const std::uint16_t englishEvaluation[], internationalEvaluation[];
extern const std::uint16_t englishEndgames[], internationalEndgames[];
// NOLINTEND(modernize-avoid-c-arrays)
extern const std::size_t englishEvaluationCount, internationalEvaluationCount;
extern const std::size_t englishEndgamesCount, internationalEndgamesCount;

std::span<const std::uint16_t> weightsData(const Rules &rules)
{
    return &rules == &english ? std::span(englishEvaluation, englishEvaluationCount)
                              : std::span(internationalEvaluation, internationalEvaluationCount);
}

std::span<const std::uint16_t> endgameData(const Rules &rules)
{
    return &rules == &english ? std::span(englishEndgames, englishEndgamesCount)
                              : std::span(internationalEndgames, internationalEndgamesCount);
}

} // namespace gameverse::draughts
