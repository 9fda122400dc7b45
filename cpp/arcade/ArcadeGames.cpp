#include "ArcadeGames.h"

#include "SoloGame.h"
#include "ping_pong/PingPongMatch.h"
#include "ping_pong/PingPongPractice.h"

namespace gameverse {

std::unique_ptr<ArcadeGame> makeArcadeGame(const MatchPlan &plan, std::uint64_t seed)
{
    if (plan.game->solo)
        return std::make_unique<SoloGame>(plan, seed);
    if (plan.game->key == "ping_pong" && plan.isPractice)
        return std::make_unique<PingPongPractice>(seed);
    if (plan.game->key == "ping_pong")
        return std::make_unique<PingPongMatch>(plan, seed);
    throw std::invalid_argument(std::string(plan.game->key) + " is not an arcade game");
}

} // namespace gameverse
