#include "games/marble_maze/Boons.h"

#include <array>

namespace gameverse::marble_maze {
namespace {

constexpr std::array directChoices{Control::FirstChoice, Control::SecondChoice,
                                   Control::ThirdChoice};

/// Action is also the brake, so it takes a boon only once it has been left alone for this long.
constexpr int quietStepsNeeded = stepsIn(std::chrono::milliseconds(300));

} // namespace

solo::Choice describe(Boon boon)
{
    switch (boon) {
    case Boon::Grip:
        return {phrase("MarbleMaze", "Grip"),
                phrase("MarbleMaze", "Ice, sand and belts are like plain floor.")};
    case Boon::Magnet:
        return {phrase("MarbleMaze", "Magnet"), phrase("MarbleMaze", "Nearby gems fly to you.")};
    case Boon::Armour:
        return {phrase("MarbleMaze", "Armour"),
                phrase("MarbleMaze", "Begin every room with a shield.")};
    case Boon::Spring:
        return {phrase("MarbleMaze", "Spring"),
                phrase("MarbleMaze", "{Z} or {X} hops over pits and dangers.")};
    case Boon::SlowTime:
        return {phrase("MarbleMaze", "Slow Time"),
                phrase("MarbleMaze", "Every danger is a fifth slower.")};
    case Boon::SpareMarbles:
        return {phrase("MarbleMaze", "Spare Marbles"),
                phrase("MarbleMaze", "Two more lives, now.")};
    case Boon::Greed:
        return {phrase("MarbleMaze", "Greed"),
                phrase("MarbleMaze", "Gems are worth double, but every danger is a tenth faster.")};
    case Boon::SafetyNet:
        return {phrase("MarbleMaze", "Safety Net"),
                phrase("MarbleMaze", "The first fall in each room costs no life.")};
    case Boon::Ram:
        return {phrase("MarbleMaze", "Ram"),
                phrase("MarbleMaze",
                       "Knock a chaser out by hitting it at speed. The guardian "
                       "falls one hit sooner.")};
    case Boon::Quicksilver:
        return {phrase("MarbleMaze", "Quicksilver"),
                phrase("MarbleMaze", "The floor tilts further, and time bonuses are doubled.")};
    }
    return {};
}

Message namesOf(Boons boons)
{
    Message names;
    for (int index = 0; index < boonCount; ++index) {
        if (const auto boon = static_cast<Boon>(index); boons.has(boon))
            names = names.isEmpty()
                ? describe(boon).name
                : phrase("MarbleMaze", "%1, %2").with(names).with(describe(boon).name);
    }
    return names;
}

Offer::Offer(Boons owned, Random random)
{
    for (int number = 0; number < boonCount; ++number) {
        if (!owned.has(static_cast<Boon>(number)))
            m_boons.push_back(static_cast<Boon>(number));
    }
    random.shuffle(m_boons);
    m_boons.resize(std::min(m_boons.size(), directChoices.size()));
}

std::optional<Boon> Offer::advance(Input held, Input pressed)
{
    for (std::size_t place = 0; place < m_boons.size(); ++place) {
        if (pressed.holds(directChoices[place]))
            return m_boons[place];
    }
    const int count = static_cast<int>(m_boons.size());
    m_marked = (m_marked + pressed.across() + count) % count;
    if (m_quietSteps < quietStepsNeeded)
        m_quietSteps = held.holds(Control::Action) ? 0 : m_quietSteps + 1;
    else if (pressed.holds(Control::Action))
        return m_boons[static_cast<std::size_t>(m_marked)];
    return std::nullopt;
}

} // namespace gameverse::marble_maze
