#include "TablePainter.h"

namespace gameverse::pinball {

solo::Run newRun(const solo::Setup &setup)
{
    return solo::runOf<TablePainter>(std::make_unique<Pinball>(setup));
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
