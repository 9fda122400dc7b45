// What a run of Gold Runner puts into words beside and over its field, and when asked.
#include "games/gold_runner/GoldRunner.h"
#include "games/gold_runner/Survey.h"
#include "games/gold_runner/Telling.h"

namespace gameverse::gold_runner {
namespace {

Message lessonOf(int level)
{
    const std::array lessons{
        phrase("GoldRunner", "{Z} and {X} dig beside your feet. Move to start."),
        phrase("GoldRunner", "Cross the bars, and press {Down} to let go. Move to start."),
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

std::vector<Message> GoldRunner::ask(solo::Question question)
{
    using enum solo::Question;
    switch (question) {
    case Surroundings:
        return surroundingsIn(m_mine);
    case Floor:
        return floorIn(m_mine);
    case Goal:
        return goldIn(m_mine);
    case Dangers:
        return guardsIn(m_mine);
    case Exit:
        return exitIn(m_mine);
    case RowAbove:
    case RowBelow:
        break;
    }
    const int last = m_rowRead.value_or(m_mine.runner().walker().nearest().y);
    m_rowRead = std::clamp(last + (question == RowAbove ? -1 : 1), 0, rows - 1);
    return {rowIn(m_mine, *m_rowRead)};
}

} // namespace gameverse::gold_runner
