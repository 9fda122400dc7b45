#include "study/TreePositions.h"

#include "catalogue/Catalogue.h"

#include <limits>

namespace gameverse {
namespace {

/// Many programs spell out the usual start, or the usual places of handicap stones.
bool isUsualStart(const MatchRecord &record)
{
    const auto usual = givenPosition(record, {});
    const auto *position = std::get_if<Position>(&usual);
    return position != nullptr
        && position->fen() == std::get<Position>(givenPosition(record, record.startPosition)).fen();
}

} // namespace

std::variant<Position, Refusal> givenPosition(const MatchRecord &record, const std::string &fen)
{
    GameSetup setup{record.variant, fen, record.options};
    setup.options.erase(option::clock);
    setup.options[option::givenMoves] = std::to_string(std::numeric_limits<int>::max());
    return findGame(record.gameKey)->startAt(setup);
}

Position rootPosition(const MatchRecord &record, const GameTree &tree)
{
    return std::get<Position>(givenPosition(record, tree[GameTree::root].text));
}

Position positionAfter(const MatchRecord &record, Position before, const TreeNode &node)
{
    if (node.setsPosition())
        return std::get<Position>(givenPosition(record, node.text));
    return node.isStep() ? after(std::move(before), node.text) : before;
}

MatchRecord recordOfLine(MatchRecord record, const GameTree &tree,
                         std::span<const GameTree::Id> line)
{
    record.rounds.assign(1, {});
    std::vector<std::string> &steps = record.rounds.front();
    steps.reserve(line.size());
    for (const GameTree::Id id : line) {
        const TreeNode &node = tree[id];
        if (node.setsPosition()) {
            record.startPosition = node.text;
            steps.clear();
        } else if (node.isStep()) {
            steps.push_back(node.text);
        }
    }
    record.options[option::givenMoves] = std::to_string(steps.size());
    if (!record.startPosition.empty() && isUsualStart(record))
        record.startPosition.clear();
    return record;
}

} // namespace gameverse
