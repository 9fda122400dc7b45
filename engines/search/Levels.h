// The opponents that most games build from the shared searches.
#pragma once

#include "core/Opponent.h"
#include "search/AlphaBeta.h"

namespace gameverse {

/// Looks so many plies ahead, and varies among equal moves.
template <BoardGame Game, int Depth, class Heuristic = NoHeuristic>
Analysis<typename Game::Move> analyseToDepth(const Game &game, SearchContext &thinking)
{
    AlphaBeta<Game, Heuristic> search(game, Budget(thinking.stop));
    search.shuffle(thinking.random);
    search.searchTo(Depth);
    return search.analysis();
}

template <BoardGame Game, int Depth, class Heuristic = NoHeuristic>
typename Game::Move bestMoveAtDepth(const Game &game, SearchContext &thinking)
{
    return analyseToDepth<Game, Depth, Heuristic>(game, thinking).move;
}

/// Looks as far as so many positions allow.
template <BoardGame Game, class Heuristic = NoHeuristic>
Adviser deepAdviser(std::uint64_t positions)
{
    return adviserFor<Game>([positions](const Game &game, SearchContext &thinking) {
        AlphaBeta<Game, Heuristic> search(game,
                                          Budget(thinking.stop, positions * thinking.patience));
        search.shuffle(thinking.random);
        search.deepen();
        return search.analysis();
    });
}

/// For a game of nine moves at most.
template <BoardGame Game>
Adviser exhaustiveAdviser()
{
    return adviserFor<Game>(analyseToDepth<Game, 9>);
}

inline Message playsPerfectly()
{
    return phrase("Level", "Plays perfectly: it never lets a win or a draw slip.");
}

inline Message searchesDeeply()
{
    return phrase("Level", "Looks far ahead, and plays the ending perfectly.");
}

/// Easy and Medium are names, which go to the rungs that are nearest to these skills.
inline Opponent easyAt(Skill skill)
{
    return {.level = Level::Easy,
            .description =
                phrase("Level", "Overlooks many of its own chances, and most of your threats."),
            .skill = skill};
}

inline Opponent mediumAt(Skill skill)
{
    return {.level = Level::Medium,
            .description =
                phrase("Level", "Looks a little ahead, but can overlook a threat or a trap."),
            .skill = skill};
}

} // namespace gameverse
