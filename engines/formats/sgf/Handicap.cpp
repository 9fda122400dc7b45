#include "formats/sgf/Handicap.h"

#include "formats/sgf/GameInfo.h"
#include "formats/sgf/Values.h"
#include "games/go/Setup.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

/// The main line, up to its first move that is not a black stone.
struct Opening {
    bool hasSetup = false;
    std::vector<std::size_t> blackMoves; ///< Their nodes.
    std::vector<go::Point> stones;
    bool isWhiteNext = false;
    bool endsGame = true;
};

Opening openingOf(const SgfGame &game, int size)
{
    Opening opening;
    for (const std::size_t index : game.mainLine()) {
        const SgfNode &node = game.nodes[index];
        opening.hasSetup = opening.hasSetup || (node.hasSetup() && opening.stones.empty());
        const SgfProperty *move = node.move();
        if (move == nullptr)
            continue;
        const std::optional<Cell> cell = cellOfSgfPoint(node.valueOf("B"), size);
        if (!cell || std::ranges::count(opening.stones, go::pointAt(*cell)) > 0) {
            opening.isWhiteNext = move->property.name == "W";
            opening.endsGame = false;
            break;
        }
        opening.blackMoves.push_back(index);
        opening.stones.push_back(go::pointAt(*cell));
    }
    return opening;
}

/// Without HA, other black moves in a row may be anything, such as a lesson.
bool isUndeclaredHandicap(const Opening &opening, const Properties &tags, int size)
{
    const std::vector<go::Point> fixed = go::handicapPoints(size, go::mostFixedHandicap(size));
    return opening.isWhiteNext
        && (isFromFox(tags) || std::ranges::all_of(opening.stones, [&fixed](go::Point stone) {
                return std::ranges::count(fixed, stone) > 0;
            }));
}

void addStone(SgfNode &node, std::string point, std::size_t offset)
{
    for (SgfProperty &item : node.properties) {
        if (item.property.name == "AB") {
            item.property.values.push_back(std::move(point));
            return;
        }
    }
    node.properties.push_back({{"AB", {std::move(point)}}, offset});
}

/// A stone joins those before it, unless its node has more to keep or begins a variation.
void setUpMoves(SgfGame &game, std::span<const std::size_t> moves)
{
    std::size_t above = 0;
    for (const std::size_t index : game.mainLine()) {
        SgfNode &node = game.nodes[index];
        if (!std::ranges::binary_search(moves, index)) {
            above = index;
            continue;
        }
        const SgfProperty move = *node.move();
        std::erase_if(node.properties,
                      [](const SgfProperty &item) { return item.property.name == "B"; });
        if (node.properties.empty() && game.nodes[above].children.size() == 1)
            game.nodes[above].children = node.children;
        else
            above = index;
        addStone(game.nodes[above], move.property.values.front(), move.offset);
    }
}

} // namespace

void readHandicap(SgfGame &game, FiledGame &filed)
{
    const int size = wholeNumber<int>(filed.record.variant).value();
    const Opening opening = openingOf(game, size);
    const int played = static_cast<int>(opening.stones.size());
    int count = wholeNumber<int>(valueIn(filed.tags, "HA")).value_or(0);
    if (count < go::leastHandicap && played >= go::leastHandicap && !opening.hasSetup
        && isUndeclaredHandicap(opening, filed.tags, size)) {
        count = played;
        setValue(filed.tags, "HA", std::to_string(count));
    }
    if (count < go::leastHandicap)
        return;

    const bool isOnOffer = count <= go::mostFixedHandicap(size);
    if (!opening.hasSetup && played >= count) {
        setUpMoves(game, std::span(opening.blackMoves).first(static_cast<std::size_t>(count)));
    } else if (!opening.hasSetup) {
        if (played > 0 || !isOnOffer || !(opening.isWhiteNext || opening.endsGame))
            return;
        for (const go::Point point : go::handicapPoints(size, count))
            addStone(game.nodes.front(), sgfPointOf(go::cellAt(point), size), game.offset);
    }
    if (isOnOffer)
        filed.record.options[option::handicap] = std::to_string(count);
}

} // namespace gameverse::formats
