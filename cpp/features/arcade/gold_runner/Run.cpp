#include "features/arcade/gold_runner/MinePainter.h"
#include "games/gold_runner/Lesson.h"
#include "games/gold_runner/Speeds.h"

namespace gameverse::gold_runner {

solo::Run newRun(const solo::Setup &setup)
{
    return solo::runOf<MinePainter>(std::make_unique<GoldRunner>(setup));
}

std::vector<ControlHelp> keys(std::string_view pace)
{
    using enum Control;
    const bool isInSteps = pace == stepPace;
    std::vector<ControlHelp> keys{
        {{ArrowUp, ArrowDown, ArrowLeft, ArrowRight},
         phrase("GoldRunner", "Arrows"),
         phrase("GoldRunner", "Run, climb"),
         true,
         !isInSteps},
        {{LeftAction, RightAction},
         phrase("GoldRunner", "{Z}, {X}"),
         phrase("GoldRunner", "Dig left, right")},
        isInSteps ? ControlHelp{{Action},
                                phrase("GoldRunner", "Space"),
                                phrase("GoldRunner", "Wait, or hold to give up")}
                  : ControlHelp{{Action},
                                phrase("GoldRunner", "Space"),
                                phrase("GoldRunner", "Hold to give up a life")},
        {{LetterUp, LetterDown, LetterLeft, LetterRight},
         phrase("GoldRunner", "{W}, {A}, {S}, {D}"),
         phrase("GoldRunner", "Run, climb"),
         false},
    };
    if (!isInSteps)
        keys.insert(keys.end() - 1,
                    {{}, phrase("GoldRunner", "Mouse"), phrase("GoldRunner", "Lead, dig")});
    return keys;
}

solo::ByEar byEar()
{
    using enum solo::Question;
    return {.newLesson =
                [](std::uint64_t) { return solo::runOf<MinePainter>(std::make_unique<Lesson>()); },
            .pace = stepPace,
            .questions = {{Surroundings, phrase("GoldRunner", "Say what is around you")},
                          {Floor, phrase("GoldRunner", "Read this floor")},
                          {Goal, phrase("GoldRunner", "Find the nearest gold")},
                          {Dangers, phrase("GoldRunner", "Find the guards")},
                          {Exit, phrase("GoldRunner", "Find the exit")},
                          {RowAbove, phrase("GoldRunner", "Read the map, row by row")}}};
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
