// Beginner to Master, as five strengths of one game's selective search.
#pragma once

#include "search/SelectiveSearch.h"

namespace gameverse {

struct LevelPlan {
    Level level;
    Message description;
    Strength strength;
};

/// Runs a SelectiveSearch from the game's position, in which a player is to move.
template <BoardGame Game>
using GameSearch = SearchResult<typename Game::Move> (*)(const Game &, const Strength &,
                                                         SearchContext &);

/// A win's length is that of the line found. See scores::chancesOf() for the clear lead.
template <class Move>
Analysis<Move> analysisOf(const SearchResult<Move> &finding, Side mover, int clearLead)
{
    Analysis<Move> analysis{finding.line.front(), {}, scores::chancesOf(finding.score, clearLead)};
    if (scores::isDecided(finding.score))
        analysis.forecast = Forecast::decidedIn(scores::pliesToEnd(finding.score), mover,
                                                finding.score > 0 ? mover : opposite(mover));
    return analysis;
}

/// An opponent for each plan. Hard also advises.
template <BoardGame Game>
std::vector<Opponent> opponentsFrom(const std::vector<LevelPlan> &plans, GameSearch<Game> search,
                                    int clearLead)
{
    std::vector<Opponent> opponents;
    for (const LevelPlan &plan : plans) {
        const Adviser advise = adviserFor<Game>([=, strength = plan.strength](
                                                    const Game &game, SearchContext &thinking) {
            // An only move needs no choosing, but its chances still need some search.
            if (game.legalMoves().size() == 1)
                thinking.haste *= 16;
            return analysisOf(search(game, strength, thinking), *moverOf(game.turn()), clearLead);
        });
        Opponent opponent = hardOpponent(plan.description, advise);
        opponent.level = plan.level;
        if (plan.level != Level::Hard)
            opponent.advise = nullptr;
        opponents.push_back(std::move(opponent));
    }
    return opponents;
}

} // namespace gameverse
