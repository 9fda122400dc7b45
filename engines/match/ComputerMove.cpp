#include "match/ComputerMove.h"

#include <stdexcept>

namespace gameverse {

SearchContext computersThinking(const Match &match, std::stop_token stop)
{
    SearchContext thinking = match.thinking(std::move(stop));
    thinking.mayResign = !match.position().isBeingCounted();
    return thinking;
}

void playComputersAnswer(Match &match, std::string_view answer)
{
    if (answer == resignation)
        match.end(RoundEnding::Resigned);
    else if (const auto refusal = match.play(answer))
        throw std::logic_error("an opponent chose an illegal move: " + refusal->reason.text());
}

} // namespace gameverse
