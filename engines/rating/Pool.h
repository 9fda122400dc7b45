// The matches that one rating covers: a game's, or a variant's where each has its own ladder.
#pragma once

#include "core/GameEntry.h"

#include <span>

namespace gameverse {

/// Only a game with opponents has any.
class Pool {
public:
    Pool(const GameEntry &game, std::string_view variant)
        : m_game(&game)
        , m_ladder(game.ladderIn(variant))
    {}

    static std::vector<Pool> allOf(const GameEntry &game);

    const GameEntry &game() const { return *m_game; }
    /// Empty where the game has only this pool.
    std::string_view variant() const { return m_game->ladders.size() > 1 ? m_ladder->variant : ""; }
    /// Its fixed points, the weakest first.
    std::span<const Opponent> rungs() const;
    /// A newcomer's rating: that of the weakest level that has a name.
    int start() const;
    /// None for a key that the game has no level for.
    std::optional<int> ratingOf(std::string_view levelKey) const;
    /// Of two that are equally near, the weaker.
    const Opponent &rungNearest(double rating) const;

    bool operator==(const Pool &) const = default;

private:
    const GameEntry *m_game;
    const Ladder *m_ladder;
};

} // namespace gameverse
