#include "TablePainter.h"

namespace gameverse::pinball {

solo::Run newRun(const solo::Setup &setup)
{
    return solo::runOf<TablePainter>(std::make_unique<Pinball>(setup));
}

solo::Run showcase()
{
    auto game = std::make_unique<Pinball>(solo::Setup{.seed = 1, .pace = {}, .difficulty = {}});
    for (int step = 0; step < 480; ++step)
        game->step(Input().with(Control::Action, step < 100));
    return solo::runOf<TablePainter>(std::move(game));
}

} // namespace gameverse::pinball
