#include "study/TreePositions.h"

#include "catalogue/Catalogue.h"

#include <algorithm>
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
    const GameEntry &game = *findGame(record.gameKey);
    if (game.setUp != nullptr)
        setup.options[option::givenMoves] = std::to_string(std::numeric_limits<int>::max());
    return game.startAt(setup);
}

bool isPlayable(const MatchRecord &record, const GameTree &tree)
{
    if (tree[GameTree::root].kind != TreeNode::Kind::Setup)
        return false;
    std::vector<std::pair<GameTree::Id, std::optional<Position>>> waiting{
        {GameTree::root, std::nullopt}};
    while (!waiting.empty()) {
        auto [id, position] = std::move(waiting.back());
        waiting.pop_back();
        if (tree[id].setsPosition()) {
            const auto given = givenPosition(record, tree[id].text);
            if (!std::holds_alternative<Position>(given))
                return false;
            position = std::get<Position>(given);
        } else if (tree[id].isStep()) {
            const std::vector<std::string> steps = stepsOf(record, tree[id]);
            const auto isRefused = [&place = *position](const std::string &step) {
                return place.play(step).has_value();
            };
            if (steps.empty() || std::ranges::any_of(steps, isRefused)
                || position->turn() == Turn::Chance)
                return false;
        }
        for (const GameTree::Id child : tree.childrenOf(id))
            waiting.emplace_back(child, position);
    }
    return true;
}

std::vector<std::string> stepsOf(const MatchRecord &record, const TreeNode &node)
{
    return findGame(record.gameKey)->traits.hasChance ? splitIntoWords(node.text)
                                                      : std::vector{node.text};
}

TreeNode moveLeadingTo(Position position, Random &chance)
{
    TreeNode node{TreeNode::Kind::Move, position.lastStep().notation};
    while (position.turn() == Turn::Chance) {
        position = after(position, chance.among(position.legalMoves()).notation);
        node.text += ' ' + position.lastStep().notation;
    }
    return node;
}

Position rootPosition(const MatchRecord &record, const GameTree &tree)
{
    return std::get<Position>(givenPosition(record, tree[GameTree::root].text));
}

Position positionAfter(const MatchRecord &record, Position before, const TreeNode &node)
{
    if (node.setsPosition())
        return std::get<Position>(givenPosition(record, node.text));
    if (node.isStep()) {
        for (const std::string &step : stepsOf(record, node))
            before = after(std::move(before), step);
    }
    return before;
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
