#include "MinePainter.h"

namespace gameverse::gold_runner {

solo::Run newRun(const solo::Setup &setup)
{
    return solo::runOf<MinePainter>(std::make_unique<GoldRunner>(setup));
}

solo::Run showcase()
{
    using enum Control;
    constexpr auto script = std::to_array<std::pair<Control, int>>(
        {{ArrowLeft, 96}, {LeftAction, 32}, {RightAction, 140}, {ArrowLeft, 38}});
    solo::Run run = newRun({.firstLevel = 10});
    for (const auto &[control, steps] : script) {
        for (int step = 0; step < steps; ++step)
            run.simulation->step(Input().with(control));
    }
    return run;
}

} // namespace gameverse::gold_runner
