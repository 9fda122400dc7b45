// How the computer decides by search where to play, and when to pass.
#pragma once

#include "core/Opponent.h"
#include "games/go/Tree.h"

namespace gameverse::go {

/// How long a search goes on. It ends sooner once more playouts could not change its move.
struct Effort {
    int playouts = 1;
    /// For play by the clock: how many more there is time for, after so many. The count above is
    /// then only an estimate.
    std::function<int(int done)> playoutsLeft;
};

/// It keeps its tree from move to move. A new player's choice depends only on what it is given.
class Player {
public:
    explicit Player(const SearchSettings &settings = {}) : m_settings(settings) {}

    Analysis<Move> analyse(const Go &game, const Effort &effort, const SearchContext &thinking);
    /// That move, or none to resign.
    std::optional<Move> choose(const Go &game, const Effort &effort, const SearchContext &thinking);
    /// The most visited first.
    std::vector<Appraisal> search(const Go &game, const Question &question, const Effort &effort,
                                  const SearchContext &thinking);

private:
    Analysis<Move> finishOff(const Go &game, const Survey &survey, const Question &question,
                             int playouts, const SearchContext &thinking);

    SearchSettings m_settings;
    std::unique_ptr<Tree> m_tree;
};

} // namespace gameverse::go
