// What a search may be told about its game, beyond the rules.
#pragma once

#include "core/BoardGame.h"
#include "core/Random.h"

#include <initializer_list>

namespace gameverse {

/// No knowledge, so only finished games count. Others derive from it and hide either function.
struct NoHeuristic {
    /// How good an unfinished position is for that side. It must stay far below a win's score.
    template <BoardGame Game>
    static int score(const Game & /*game*/, Side /*side*/)
    {
        return 0;
    }
    /// The moves to look at, the most promising first.
    template <BoardGame Game>
    static auto orderedMoves(const Game &game)
    {
        return game.legalMoves();
    }
};

/// With a hash of each position, a search can remember what it has found.
template <class Heuristic, class Game>
concept HashesPositions = requires(const Game &game) {
    {
        Heuristic::hash(game)
    } -> std::same_as<std::uint64_t>;
};

template <class Game>
concept CountsPoints = requires(const Game &game) {
    {
        game.points()
    } -> std::same_as<Points>;
};

struct PointsLead : NoHeuristic {
    static int score(const CountsPoints auto &game, Side side)
    {
        return game.points()[side] - game.points()[opposite(side)];
    }
};

constexpr std::uint64_t hashOf(std::initializer_list<std::uint64_t> words)
{
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words)
        hash = Random(hash ^ word).next();
    return hash;
}

/// Adds a hash to the heuristic of a game in which the marks tell all.
template <class Heuristic>
struct HashedByMarks : Heuristic {
    static std::uint64_t hash(const auto &game)
    {
        return hashOf({game.marksOf(Side::First).bits(), game.marksOf(Side::Second).bits()});
    }
};

/// A small number for each move, under which searches keep what they learn of it.
inline constexpr std::size_t slotCount = 81;

constexpr std::size_t slotOf(Cell move)
{
    const int slot = move.row() * 9 + move.column();
    return static_cast<std::size_t>(slot);
}

constexpr std::size_t slotOf(TokenPlacement move)
{
    return slotOf(move.cell);
}

} // namespace gameverse
