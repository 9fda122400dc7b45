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

template <BoardGame Game, class Heuristic = NoHeuristic>
Opponent easyOpponent()
{
    const auto strategy = +[](const Game &game, SearchContext &thinking) -> typename Game::Move {
        if (thinking.random.chanceInHundred(50))
            return thinking.random.among(game.legalMoves());
        return bestMoveAtDepth<Game, 1, Heuristic>(game, thinking);
    };
    return {Level::Easy,
            phrase("Level", "Plays half its moves at random, and never thinks of your reply."),
            chooserFor(strategy)};
}

/// A slip is a move at random, unless one wins at once.
template <BoardGame Game, int Depth, class Heuristic = NoHeuristic, int SlipsInHundred = 12>
Opponent mediumOpponent()
{
    const auto strategy = +[](const Game &game, SearchContext &thinking) {
        if (thinking.random.chanceInHundred(SlipsInHundred))
            return bestMoveAtDepth<Game, 1>(game, thinking);
        return bestMoveAtDepth<Game, Depth, Heuristic>(game, thinking);
    };
    return {Level::Medium,
            phrase("Level", "Looks a little ahead, but now and then overlooks your reply."),
            chooserFor(strategy)};
}

} // namespace gameverse
