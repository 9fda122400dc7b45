#include "features/arcade/pinball/TablePainter.h"
#include "games/pinball/Lesson.h"

namespace gameverse::pinball {

solo::Run newRun(const solo::Setup &setup)
{
    return solo::runOf<TablePainter>(std::make_unique<Pinball>(setup));
}

std::vector<ControlHelp> keys(std::string_view /*pace*/)
{
    using enum Control;
    return {
        {{ArrowLeft, ArrowRight}, phrase("Pinball", "Left, Right"), phrase("Pinball", "Flip")},
        {{Action}, phrase("Pinball", "Space"), phrase("Pinball", "Plunger")},
        {{ArrowUp}, phrase("Pinball", "Up"), phrase("Pinball", "Nudge")},
        {{}, phrase("Pinball", "Mouse buttons"), phrase("Pinball", "Flip")},
        {{LetterLeft, LetterRight},
         phrase("Pinball", "{A}, {D}"),
         phrase("Pinball", "Flip"),
         false},
        {{LeftAction, RightAction},
         phrase("Pinball", "{Z}, {X}"),
         phrase("Pinball", "Flip"),
         false},
        {{ArrowDown, LetterDown},
         phrase("Pinball", "Down, {S}"),
         phrase("Pinball", "Plunger"),
         false},
        {{LetterUp}, phrase("Pinball", "{W}"), phrase("Pinball", "Nudge"), false},
    };
}

solo::ByEar byEar()
{
    return {.newLesson =
                [](std::uint64_t seed) {
                    return solo::runOf<TablePainter>(std::make_unique<Lesson>(seed));
                },
            .pace = "relaxed"};
}

solo::Run showcase()
{
    // A skill shot, and the ball among the bumpers.
    auto game = std::make_unique<Pinball>(solo::Setup{.seed = 5, .firstLevel = 3});
    for (int step = 0; step < 419; ++step)
        game->step(Input().with(Control::Action, step < 101).with(Control::ArrowLeft, step > 405));
    return solo::runOf<TablePainter>(std::move(game));
}

} // namespace gameverse::pinball
