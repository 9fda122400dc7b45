// What a game gives the selective search: a lean position, and the hooks that suit it.
#pragma once

#include "core/Side.h"

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>

namespace gameverse {

/// Stands for a move in the search's tables. Two moves may share one: that costs only time.
using MoveKey = std::uint16_t;

inline constexpr MoveKey moveKeyCount = 4096;
inline constexpr MoveKey noMoveKey = moveKeyCount;

/// For squares that are numbered below 64.
constexpr MoveKey moveKeyOf(int from, int to)
{
    return static_cast<MoveKey>(from * 64 + to);
}

constexpr int destinationOf(MoveKey key)
{
    return key % 64;
}

constexpr int originOf(MoveKey key)
{
    return key / 64;
}

/// What a move comes to, such as a kind of piece arriving on a square.
using MoveGist = std::uint16_t;

inline constexpr MoveGist moveGistCount = 384;
inline constexpr MoveGist noMoveGist = moveGistCount;

/// How boldly a game may be pruned.
struct Margins {
    /// What a ply of quiet play seldom changes the score by.
    int futility = 0;
    /// So many quiet moves are tried at the horizon, and more further from it.
    int lateMoves = 0;
    /// What a ply seldom adds to the error of a shallower search. Zero leaves ProbCut out.
    int probCut = 0;
    /// Of the usual reduction for late moves.
    int reductionInHundred = 100;
    /// False where an estimate takes less time than a look in the table.
    bool tablesQuiescence = true;
};

/// The sides move in turn. Scores are the mover's, with 100 for a pawn or a man. A node may refer
/// to the one that it was made from, which the search keeps for as long.
template <class Node>
concept SearchNode = requires(const Node &node, typename Node::Move move) {
    {
        Node::margins
    } -> std::convertible_to<Margins>;
    {
        node.mover()
    } -> std::same_as<Side>;
    /// The legal moves, as any range.
    {
        *node.moves().begin()
    } -> std::convertible_to<typename Node::Move>;
    /// Those that must be looked at before a score can be trusted. Never asked of a forced node.
    {
        *node.noisyMoves().begin()
    } -> std::convertible_to<typename Node::Move>;
    {
        node.after(move)
    } -> std::same_as<Node>;
    /// Well mixed in all its bits, and with the side to move in it.
    {
        node.hash()
    } -> std::same_as<std::uint64_t>;
    {
        node.evaluate()
    } -> std::same_as<int>;
    /// The mover cannot leave things as they stand, being in check or bound to capture.
    {
        node.isForced()
    } -> std::same_as<bool>;
    /// Otherwise, having no move is a draw.
    {
        node.losesWithoutMoves()
    } -> std::same_as<bool>;
    /// How far back a repetition of this position could lie.
    {
        node.reversiblePlies()
    } -> std::same_as<int>;
    /// Until a rule other than repetition draws the game, if no progress is made. Zero or less if
    /// one does now.
    {
        node.pliesToDraw()
    } -> std::same_as<int>;
    /// Zero for a quiet move. Others are tried before the quiet ones if positive and after them if
    /// negative, highest first. It stays within a million either way.
    {
        node.promiseOf(move)
    } -> std::same_as<int>;
    {
        node.keyOf(move)
    } -> std::same_as<MoveKey>;
};

/// Answering a check costs no depth, and a quiet check is never dropped with the other quiet moves:
/// a side that has given up material may be about to mate.
template <class Node>
concept HasChecks = requires(const Node &node, typename Node::Move move) {
    {
        node.isInCheck()
    } -> std::same_as<bool>;
    /// For a quiet move. A discovered check need not count.
    {
        node.checksWith(move)
    } -> std::same_as<bool>;
    {
        *node.quietChecks().begin()
    } -> std::convertible_to<typename Node::Move>;
};

template <class Node>
bool isInCheck([[maybe_unused]] const Node &node)
{
    if constexpr (HasChecks<Node>)
        return node.isInCheck();
    else
        return false;
}

/// A game in which having the move is nearly always an advantage, so that null-move pruning is
/// sound. A pass is not reversible.
template <class Node>
concept AllowsNullMoves = requires(const Node &node) {
    {
        node.mayPass()
    } -> std::same_as<bool>;
    {
        node.afterPassing()
    } -> std::same_as<Node>;
};

/// A game that can tell without searching what a move takes at once, and whether the exchange
/// that follows on its square loses more than a given amount.
template <class Node>
concept WeighsExchanges = requires(const Node &node, typename Node::Move move) {
    {
        node.gainOf(move)
    } -> std::same_as<int>;
    {
        node.losesMoreThan(move, 0)
    } -> std::same_as<bool>;
};

/// A game with so many moves that it pays to list the quiet ones last. Neither is asked of a
/// forced node.
template <class Node>
concept ListsInStages = requires(const Node &node, MoveKey key) {
    /// Those that noisyMoves() leaves out.
    {
        *node.quietMoves().begin()
    } -> std::convertible_to<typename Node::Move>;
    /// The only legal move with this key, if that is quick to tell.
    {
        node.moveWith(key)
    } -> std::same_as<std::optional<typename Node::Move>>;
};

inline constexpr int circumstanceCount = 4;

/// A game in which a quiet move's worth turns on something that its key leaves out, such as
/// whether it flees an attack.
template <class Node>
concept HasCircumstances = requires(const Node &node, typename Node::Move move) {
    {
        node.circumstanceOf(move)
    } -> std::same_as<int>;
};

/// A game in which what was a good sequel to a move in one line often is in another.
template <class Node>
concept HasGists = requires(const Node &node, typename Node::Move move) {
    {
        node.gistOf(move)
    } -> std::same_as<MoveGist>;
};

inline constexpr std::size_t structureCount = 3;
/// Hashes of parts of a position that many others share, such as its pawns.
using Structures = std::array<std::uint64_t, structureCount>;

/// A game whose estimate errs alike in positions with a structure in common.
template <class Node>
concept HasStructures = requires(const Node &node) {
    {
        node.structures()
    } -> std::same_as<Structures>;
};

} // namespace gameverse
