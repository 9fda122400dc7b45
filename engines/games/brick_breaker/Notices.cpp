#include "games/brick_breaker/BrickBreaker.h"

namespace gameverse::brick_breaker {
namespace {

Message listOf(const ActivePowers &powers)
{
    Message list;
    for (const Power power : lastingPowers) {
        if (!powers.has(power))
            continue;
        list = list.isEmpty() ? nameOf(power)
                              : phrase("BrickBreaker", "%1, %2").with(list).with(nameOf(power));
    }
    return list;
}

} // namespace

solo::Notices BrickBreaker::notices() const
{
    solo::Notices notices;
    if (m_phase == Phase::Serving)
        notices.prompt = phrase("BrickBreaker", "Press {Space} or click to launch");
    if (m_phase == Phase::Cleared && standing().fate == solo::Fate::Playing) {
        const Message praise = isFlawless() ? phrase("BrickBreaker", "Flawless! Bonus %1")
                                            : phrase("BrickBreaker", "Cleared! Bonus %1");
        notices.banner = praise.with(levelBonus());
    }
    notices.notes = {phrase("BrickBreaker", "Bricks left: %1").with(m_wall.bricksLeft()),
                     phrase("BrickBreaker", "Combo: ×%1").with(m_combo.multiplier())};
    if (Message powers = listOf(m_powers); !powers.isEmpty())
        notices.notes.push_back(std::move(powers));
    if (isLightningReady())
        notices.notes.push_back(phrase("BrickBreaker", "Lightning ready"));
    return notices;
}

} // namespace gameverse::brick_breaker
