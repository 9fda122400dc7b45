// What a run of Gold Runner puts into words beside and over its field.
#include "games/gold_runner/GoldRunner.h"

namespace gameverse::gold_runner {
namespace {

Message lessonOf(int level)
{
    const std::array lessons{
        phrase("GoldRunner", "{Z} and {X} dig beside your feet. Move to start."),
        phrase("GoldRunner", "Cross the bars, and press Down to let go. Move to start."),
        phrase("GoldRunner", "Dig in the guard's way, then run over his head. Move to start."),
        phrase("GoldRunner", "A guard drops his gold when he falls in. Move to start."),
        phrase("GoldRunner", "Only bricks can be dug, not rock. Move to start."),
        phrase("GoldRunner", "To dig two deep, first dig two wide. Move to start."),
        phrase("GoldRunner", "Dig in from a ladder, and get out before it closes. Move to start."),
        phrase("GoldRunner", "Dig down beside a ladder, rung by rung. Move to start."),
        phrase("GoldRunner", "Draw the guards away, then drop. Move to start."),
        phrase("GoldRunner", "You will need all that you have learnt. Move to start."),
    };
    return lessons.at(static_cast<std::size_t>(level - 1));
}

Message bannerFor(Ending ending)
{
    switch (ending) {
    case Ending::Escaped:
        return phrase("GoldRunner", "Escaped!");
    case Ending::Caught:
        return phrase("GoldRunner", "Caught!");
    case Ending::Buried:
        return phrase("GoldRunner", "Buried!");
    case Ending::GaveUp:
        return phrase("GoldRunner", "Given up");
    case Ending::None:
        break;
    }
    return {};
}

} // namespace

solo::Notices GoldRunner::notices() const
{
    solo::Notices notices{.banner = bannerFor(m_mine.ending())};
    if (m_isWaiting)
        notices.prompt = lessonOf(standing().level);
    notices.notes = {m_mine.goldLeft() > 0
                         ? phrase("GoldRunner", "Gold left: %1").with(m_mine.goldLeft())
                         : phrase("GoldRunner", "Climb to the exit"),
                     phrase("GoldRunner", "Time bonus: %1").with(timeBonus())};
    if (const auto carried =
            std::ranges::count(m_mine.nuggets(), Nugget::State::Carried, &Nugget::state))
        notices.notes.push_back(
            phrase("GoldRunner", "With guards: %1").with(static_cast<int>(carried)));
    return notices;
}

} // namespace gameverse::gold_runner
