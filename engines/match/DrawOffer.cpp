#include "match/DrawOffer.h"

namespace gameverse {

std::optional<Refusal> refusalOfDrawOffer(const Match &match)
{
    if (!match.game().traits.allowsDrawOffers)
        return Refusal{phrase("Match", "%1 has no draw offers.").with(match.game().name)};
    if (match.isRoundOver())
        return Refusal{phrase("Moves", "The game is over.")};
    return std::nullopt;
}

bool computerAcceptsDraw(const Match &match, const std::stop_token &stop)
{
    constexpr std::size_t longGame = 60;
    constexpr int clearlyBetter = 65;
    constexpr int level = 45;
    const Advice advice = match.game().adviser()(match.position(), match.thinking(stop));
    return advice.chances >= (match.steps().size() >= longGame ? level : clearlyBetter);
}

Message drawDeclinedBy(const Seat &seat)
{
    return phrase("Match", "%1 declines the draw.").with(seat.name);
}

} // namespace gameverse
