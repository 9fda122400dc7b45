#include "core/Opponent.h"

#include "core/Text.h"

#include <cstdlib>

namespace gameverse {

std::string_view keyOf(Level level)
{
    constexpr std::array keys{"easy", "medium", "hard", "standard", "beginner", "master", "engine"};
    return keys[static_cast<std::size_t>(level)];
}

Message nameOf(Level level)
{
    const std::array names{phrase("Level", "Easy"),     phrase("Level", "Medium"),
                           phrase("Level", "Hard"),     phrase("Level", "Standard"),
                           phrase("Level", "Beginner"), phrase("Level", "Master"),
                           phrase("Level", "Engine")};
    return names[static_cast<std::size_t>(level)];
}

std::optional<Grade> Grade::withKey(std::string_view key)
{
    const std::size_t sign = key.find_first_of("+-");
    int steps = 0;
    if (sign != std::string_view::npos) {
        steps = wholeNumber<std::uint8_t>(key.substr(sign + 1)).value_or(0);
        steps *= key[sign] == '+' ? 1 : -1;
    }
    for (const Level level : allLevels) {
        const bool isRung = level != Level::Standard && level != Level::Engine;
        if (const Grade grade{level, isRung ? steps : 0}; keyOf(grade) == key)
            return grade;
    }
    return std::nullopt;
}

std::string keyOf(Grade grade)
{
    std::string key(keyOf(grade.level));
    if (grade.steps > 0)
        key += '+';
    return grade.steps == 0 ? key : key + std::to_string(grade.steps);
}

Message nameOf(Grade grade)
{
    const auto filled = [&](const Message &form) {
        return form.with(nameOf(grade.level)).with(std::abs(grade.steps));
    };
    if (grade.steps == 0)
        return nameOf(grade.level);
    //: A level, and how many steps stronger or weaker than it: Easy +1.
    if (grade.steps > 0)
        return filled(phrase("Level", "%1 +%2")).saidAs(filled(phrase("Level", "%1 plus %2")));
    return filled(phrase("Level", "%1 −%2")).saidAs(filled(phrase("Level", "%1 minus %2")));
}

MoveChooser chooserAt(Skill skill, SkilledChooser choose)
{
    return [skill, choose = std::move(choose)](const Position &position, SearchContext thinking) {
        return choose(position, skill, std::move(thinking));
    };
}

Opponent hardOpponent(Message description, const Adviser &advise)
{
    return {Level::Hard, std::move(description),
            [advise](const Position &position, SearchContext thinking) {
                return advise(position, std::move(thinking)).move;
            },
            advise};
}

std::string randomMove(const Position &position, SearchContext thinking)
{
    return thinking.random.among(position.legalMoves()).notation;
}

Opponent randomOpponent(Level level)
{
    return {level, phrase("Level", "Plays any legal move at random, with no plan."), randomMove};
}

} // namespace gameverse
