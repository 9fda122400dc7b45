#include "online/RecordLimits.h"

#include <algorithm>
#include <numeric>

namespace gameverse::record_limits {
namespace {

/// How often the turn has changed hands since the count began.
int proposalsIn(const Match &match)
{
    int proposals = 0;
    Turn next = match.position().turn();
    for (auto step = match.steps().rbegin(); step != match.steps().rend() && step->isCounting;
         ++step)
        proposals += std::exchange(next, step->by) != step->by ? 1 : 0;
    return proposals;
}

/// The next position is still being counted.
bool padsRecord(const Match &match, const Position &next)
{
    const Position &position = match.position();
    int stepsAhead = 0;
    int charactersAhead = 0;
    for (const Step &step : match.steps()) {
        const int sign = step.by == position.turn() ? 1 : -1;
        stepsAhead += sign;
        charactersAhead += sign * static_cast<int>(step.notation.size());
    }
    if (stepsAhead < mostStepsAhead && charactersAhead < mostCharactersAhead)
        return false;
    return next.turn() == position.turn()
        || std::ranges::count(position.legalMoves(), next.lastStep().notation, &LegalMove::notation)
        == 0;
}

} // namespace

bool isTooLong(const Match &match)
{
    const std::vector<std::string> &steps = match.record().rounds.back();
    const std::size_t characters =
        std::transform_reduce(steps.begin(), steps.end(), std::size_t{0}, std::plus(),
                              [](const std::string &step) { return step.size(); });
    return steps.size() >= mostSteps || characters >= mostCharacters;
}

bool overdoesMarking(const Match &match, const Position &next)
{
    return next.isBeingCounted()
        && (proposalsIn(match) >= mostProposals || padsRecord(match, next));
}

} // namespace gameverse::record_limits
