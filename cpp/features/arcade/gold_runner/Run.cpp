#include "features/arcade/gold_runner/MinePainter.h"

namespace gameverse::gold_runner {

solo::Run newRun(const solo::Setup &setup)
{
    return solo::runOf<MinePainter>(std::make_unique<GoldRunner>(setup));
}

std::vector<ControlHelp> keys()
{
    using enum Control;
    return {
        {{ArrowUp, ArrowDown, ArrowLeft, ArrowRight},
         phrase("GoldRunner", "Arrows"),
         phrase("GoldRunner", "Run, climb")},
        {{LeftAction, RightAction},
         phrase("GoldRunner", "{Z}, {X}"),
         phrase("GoldRunner", "Dig left, right")},
        {{Action}, phrase("GoldRunner", "Hold Space"), phrase("GoldRunner", "Give up a life")},
        {{}, phrase("GoldRunner", "Mouse"), phrase("GoldRunner", "Lead, dig")},
        {{LetterUp, LetterDown, LetterLeft, LetterRight},
         phrase("GoldRunner", "{W}, {A}, {S}, {D}"),
         phrase("GoldRunner", "Run, climb"),
         false},
    };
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
