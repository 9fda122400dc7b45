#include "features/arcade/brick_breaker/Painter.h"

namespace gameverse::brick_breaker {

solo::Run newRun(const solo::Setup &setup)
{
    return solo::runOf<Painter>(std::make_unique<BrickBreaker>(setup));
}

std::vector<ControlHelp> keys(std::string_view /*pace*/)
{
    using enum Control;
    return {
        {{ArrowLeft, ArrowRight},
         phrase("BrickBreaker", "Left, Right"),
         phrase("BrickBreaker", "Move")},
        {{Action}, phrase("BrickBreaker", "Space"), phrase("BrickBreaker", "Launch")},
        {{}, phrase("BrickBreaker", "Mouse"), phrase("BrickBreaker", "Move and launch")},
        {{LetterLeft, LetterRight},
         phrase("BrickBreaker", "{A}, {D}"),
         phrase("BrickBreaker", "Move"),
         false},
    };
}

solo::ByEar byEar()
{
    return {};
}

solo::Run showcase()
{
    constexpr std::uint64_t seed = 138;
    constexpr int level = 5;
    constexpr int steps = 687;
    auto game = std::make_unique<BrickBreaker>(
        solo::Setup{.seed = seed, .pace = {}, .difficulty = {}, .firstLevel = level});
    game->step(Input().with(Control::Click));
    // The mouse stays under the lowest ball.
    for (int step = 0; step < steps && !game->balls().empty(); ++step) {
        const auto lowest = std::ranges::max_element(
            game->balls(), {}, [](const Ball &ball) { return ball.place.now.y; });
        const int x = static_cast<int>(lowest->place.now.x * 1000 / field::width);
        game->step(Input().pointingAt(Pointer{x + 25, 0}));
    }
    return solo::runOf<Painter>(std::move(game));
}

} // namespace gameverse::brick_breaker
