#include "games/brick_breaker/Layout.h"

#include "realtime/LevelText.h"

#include <sstream>
#include <stdexcept>

namespace gameverse::brick_breaker {
namespace {

Brick brickFor(char symbol)
{
    if (symbol >= 'a' && symbol < 'a' + Brick::hues)
        return {.kind = Kind::Plain, .hue = static_cast<std::uint8_t>(symbol - 'a')};
    switch (symbol) {
    case '.':
        return {};
    case '2':
    case '3':
        return {.kind = Kind::Tough, .hitsLeft = static_cast<std::uint8_t>(symbol - '0')};
    case '#':
        return {.kind = Kind::Unbreakable};
    case '?':
        return {.kind = Kind::Bonus};
    case '+':
        return {.kind = Kind::Life};
    case '*':
        return {.kind = Kind::Blast};
    default:
        throw std::logic_error(std::string("a level has an unknown brick: ") + symbol);
    }
}

std::vector<Power> giftsIn(const solo::LevelText &level)
{
    const std::map<std::string, Power> powers{
        {"wide", Power::Wide}, {"narrow", Power::Narrow}, {"slow", Power::Slow},
        {"fast", Power::Fast}, {"sticky", Power::Sticky}, {"multiball", Power::Multiball}};
    std::vector<Power> gifts;
    for (const std::string &line : level.all("gifts")) {
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            if (!powers.contains(word))
                throw std::logic_error("a level has an unknown gift: " + word);
            gifts.push_back(powers.at(word));
        }
    }
    return gifts;
}

} // namespace

Layout::Layout(std::string_view text)
{
    const solo::LevelText level(text);
    const auto speeds = level.numbers("speed");
    if (speeds.size() != 1 || speeds.front().size() != 1 || speeds.front().front() <= 0)
        throw std::logic_error("a level needs one speed");
    ballSpeed = speeds.front().front();
    gifts = giftsIn(level);

    Slot slot;
    for (const std::string &row : level.rows) {
        if (row.size() != field::columns || slot.row == field::rows)
            throw std::logic_error("a level's row does not fit the field: " + row);
        if (gifts.empty() && row.find('?') != std::string::npos)
            throw std::logic_error("a level has bonus bricks and no gifts");
        for (const char symbol : row) {
            wall.lay(slot, brickFor(symbol));
            ++slot.column;
        }
        slot = {0, slot.row + 1};
    }
    if (wall.bricksLeft() == 0)
        throw std::logic_error("a level has nothing to break");
}

std::vector<Layout> builtInLayouts()
{
    const std::initializer_list<std::string_view> texts{
#include "Levels.inc"
    };
    return {texts.begin(), texts.end()};
}

} // namespace gameverse::brick_breaker
