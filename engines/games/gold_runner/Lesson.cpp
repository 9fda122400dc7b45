#include "games/gold_runner/Lesson.h"

#include "games/gold_runner/Speeds.h"

namespace gameverse::gold_runner {
namespace {

constexpr std::string_view quietMine = R"(name: Quiet
par: 0

=========E================
=======..E.......=========
=======..E.$.....=========
=======H#########=========
=======H..#..$...=========
=======H..######.=========
=======H...R.....=========
=======##########=========
==========================
==========================
==========================
==========================
==========================
==========================
==========================
==========================)";

constexpr std::string_view guardedMine = R"(name: Guarded
par: 0

=================E========
=======..........E.=======
=======.R......G$E.=======
=======############=======
==========================
==========================
==========================
==========================
==========================
==========================
==========================
==========================
==========================
==========================
==========================
==========================)";

} // namespace

Lesson::Lesson()
    : GoldRunner({.pace = std::string(stepPace), .isPractice = true}, {quietMine, guardedMine})
{}

void Lesson::advance(Input held, Input pressed)
{
    const int ticksBefore = mine().ticks();
    GoldRunner::advance(held, pressed);
    // The next instruction follows what is said of the turn. A new attempt takes it back.
    if (mine().ticks() < ticksBefore)
        m_part = partShown();
    else if (!isInTurn())
        m_part = std::max(m_part, partShown());
}

Lesson::Part Lesson::partShown() const
{
    if (standing().fate == solo::Fate::Won)
        return Part::Done;
    if (!mine().guards().empty())
        return mine().guards().front().wasTrapped ? Part::Escape : Part::Trap;
    if (mine().goldLeft() < 2)
        return mine().goldLeft() == 0 ? Part::Exit : Part::Dig;
    if (mine().runner().walker().nearest().y <= mine().level().gold().front().y)
        return Part::Gold;
    return mine().ticks() > 0 ? Part::Climb : Part::Floor;
}

std::vector<Message> Lesson::ask(solo::Question question)
{
    if (question == solo::Question::Floor)
        m_part = std::max(m_part, Part::Climb);
    return GoldRunner::ask(question);
}

solo::Notices Lesson::notices() const
{
    constexpr int parts = static_cast<int>(Part::Done);
    return {.banner = GoldRunner::notices().banner,
            .prompt = instruction(),
            .lesson = {std::min(static_cast<int>(m_part) + 1, parts), parts}};
}

Message Lesson::instruction() const
{
    switch (m_part) {
    case Part::Floor:
        return phrase("GoldRunner",
                      "Nothing here moves until you do. {F2} repeats an instruction. Press {F7} to "
                      "hear what lies along this floor.");
    case Part::Climb:
        return phrase(
            "GoldRunner",
            "Each press of an arrow is one step. Walk left to the ladder, and climb to its top.");
    case Part::Gold:
        return phrase("GoldRunner",
                      "Press {F6} for the nearest gold and the way to it. Then go and take it.");
    case Part::Dig:
        return phrase("GoldRunner",
                      "The next gold is under the floor. {Z} digs to your left, and {X} to your "
                      "right. Dig right, step into the hole, and ask {F6} again.");
    case Part::Exit:
        return phrase("GoldRunner",
                      "{F6} now gives the way to the exit. Hold an arrow to run until there is "
                      "something to tell.");
    case Part::Trap:
        return phrase(
            "GoldRunner",
            "A guard is coming from the right. {Shift+F6} says where he is. Dig right with {X}, "
            "and then press {Space} to wait, a step at a time, until he is trapped.");
    case Part::Escape:
        return phrase("GoldRunner",
                      "Walk over his head before he climbs out. Take the gold, and climb the "
                      "ladder just beyond it.");
    case Part::Done:
        break;
    }
    return phrase("GoldRunner",
                  "To play like this, choose the Stepwise pace in the setup. {F3} also says what "
                  "is around you, and {Page Up} and {Page Down} read the map a row at a time.");
}

} // namespace gameverse::gold_runner
