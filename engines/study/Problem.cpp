#include "study/Problem.h"

#include "catalogue/Catalogue.h"
#include "study/TreePositions.h"

namespace gameverse {
namespace {

Message whoMoves(const GameEntry &game, std::string_view variant, const Position &position)
{
    return phrase("Problem", "%1 to move.")
        .with(game.sidesIn(variant)[moverOf(position.turn()).value()].name);
}

Message goalOf(const Puzzle &puzzle)
{
    const int moves = static_cast<int>(puzzle.solution.size() + 1) / 2;
    switch (puzzle.theme) {
    case PuzzleTheme::Win:
        return phrase("Problem", "Find the only move that wins.");
    case PuzzleTheme::Mate:
        return pluralPhrase("Problem", "Win in %n move(s).").counting(moves);
    case PuzzleTheme::Capture:
        return pluralPhrase("Problem", "Capture in %n move(s).").counting(moves);
    default:
        return phrase("Problem", "Win material.");
    }
}

/// To name it sooner would give the solution away.
Message themeOf(const Puzzle &puzzle)
{
    switch (puzzle.theme) {
    case PuzzleTheme::Fork:
        return phrase("Problem", "That was a fork: one piece attacked two.");
    case PuzzleTheme::Sacrifice:
        return phrase("Problem", "That was a sacrifice: you gave something up, to win more.");
    case PuzzleTheme::Promotion:
        return phrase("Problem", "That was a promotion.");
    default:
        return {};
    }
}

/// Collections of Go problems mark the end of a good line in one of these ways.
bool isCalledRight(const Notes &notes)
{
    const std::string comment = lowerCased(trimmed(notes.comment));
    return notes.comment.find("RIGHT") != std::string::npos || comment.starts_with("correct");
}

GameTree::Id endOfSolution(const GameTree &tree)
{
    for (GameTree::Id id = 1; id < tree.size(); ++id) {
        if (tree[id].isStep() && isCalledRight(tree[id].notes))
            return id;
    }
    return GameTree::root;
}

} // namespace

Problem problemOf(const GameEntry &game, const Puzzle &puzzle)
{
    Problem problem{&game, std::string(game.defaultVariant()), puzzle.positionIn(game)};
    if (const Step &last = problem.position.lastStep(); moverOf(last.by))
        problem.task.push_back(phrase("Problem", "The last move was %1.").with(last.words.name));
    problem.task.push_back(whoMoves(game, problem.variant, problem.position));
    problem.task.push_back(goalOf(puzzle));
    problem.puzzle = puzzle;
    problem.moral = themeOf(puzzle);
    return problem;
}

std::optional<Problem> problemOf(const GameEntry &game, const Mistake &mistake)
{
    const std::optional<Position> position = mistake.lead.position(game);
    if (!position || mistake.best.line.empty())
        return std::nullopt;
    Position played = *position;
    Position best = *position;
    if (!moverOf(position->turn()) || played.play(mistake.played)
        || best.play(mistake.best.line.front()))
        return std::nullopt;
    return Problem{.game = &game,
                   .variant = mistake.lead.setup.variant,
                   .position = *position,
                   .task = {whoMoves(game, mistake.lead.setup.variant, *position),
                            phrase("Problem", "Find a better move than %1.")
                                .with(played.lastStep().words.name)},
                   .puzzle = {.solution = {best.lastStep().notation}},
                   .mistake = mistake};
}

std::optional<Problem> problemOf(const MatchRecord &record, const GameTree &tree)
{
    const GameEntry &game = *findGame(record.gameKey);
    Problem problem{&game, record.variant, rootPosition(record, tree)};
    std::vector<std::string> &solution = problem.puzzle.solution;
    const GameTree::Id end = endOfSolution(tree);
    for (const GameTree::Id id : tree.lineThrough(end)) {
        const TreeNode &node = tree[id];
        if (node.isStep())
            solution.push_back(node.text);
        else if (solution.empty() && node.setsPosition())
            problem.position = positionAfter(record, problem.position, node);
        else if (node.kind != TreeNode::Kind::Remark)
            break;
        if (id == end && id != GameTree::root)
            break;
    }
    if (solution.empty())
        return std::nullopt;
    if (solution.size() % 2 == 0)
        solution.pop_back();
    problem.task = {whoMoves(game, record.variant, problem.position),
                    phrase("Problem", "Find the best move.")};
    return problem;
}

} // namespace gameverse
