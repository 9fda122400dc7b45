// The small games' dials of skill: a learner that sees ever more, and then hands over to Hard's
// search.
#pragma once

#include "search/Learner.h"
#include "search/Levels.h"

namespace gameverse {

struct DialPlan {
    int plies = 0;    ///< How far the learner comes to see everything,
    Skill learnt = 0; ///< and at what skill.
    Skill expert = 0; ///< From there to here, the expert makes ever more of the moves.
};

/// The expert must play as Hard does at full skill.
template <BoardGame Game, class Heuristic = NoHeuristic>
SkilledChooser learnersDial(DialPlan plan, SkilledChooser expert)
{
    return [plan, expert = std::move(expert)](const Position &position, Skill skill,
                                              SearchContext thinking) {
        // A branch, so that the expert gets the generator as Hard would.
        if (skill > plan.learnt + thinking.random.branch(0).below(plan.expert - plan.learnt))
            return expert(position, skill, std::move(thinking));
        using Pupil = Learner<Game, Heuristic>;
        // It starts slowly, since the first few moves that it notices count for the most.
        const std::int64_t gone = std::min(skill, plan.learnt);
        const std::int64_t reach = std::int64_t{plan.plies + 1} * Pupil::onePly * gone
            * (plan.learnt + 3 * gone) / (std::int64_t{4} * plan.learnt * plan.learnt);
        const Game &game = position.as<Game>();
        return notationOf(game, Pupil(static_cast<int>(reach), thinking).choose(game));
    };
}

/// For a game that Hard plays perfectly. The strongest skills see some positions to the end.
template <BoardGame Game, class Heuristic = NoHeuristic>
SkilledChooser dialToPerfection(int plies, Adviser hard)
{
    return learnersDial<Game, Heuristic>(
        {.plies = plies, .learnt = 700, .expert = fullSkill},
        [hard = std::move(hard)](const Position &position, Skill, SearchContext thinking) {
            return hard(position, std::move(thinking)).move;
        });
}

/// For a game in which Hard is limited by a budget, which budgetAt() shares out.
inline constexpr DialPlan towardsABudget{.plies = 3, .learnt = 550, .expert = 650};

/// Hard's budget, halved for every 45 points of skill that are lacking.
constexpr std::uint64_t budgetAt(Skill skill, std::uint64_t hards)
{
    constexpr std::uint64_t halving = 45;
    const auto lacking = static_cast<std::uint64_t>(fullSkill - skill);
    return (hards >> (lacking / halving)) * (2 * halving - lacking % halving) / (2 * halving);
}

/// The dial that ends in deepAdviser().
template <BoardGame Game, class Heuristic>
SkilledChooser deepeningDial(std::uint64_t hardsPositions)
{
    return learnersDial<Game, Heuristic>(
        towardsABudget,
        [hardsPositions](const Position &position, Skill skill, SearchContext thinking) {
            return deepAdviser<Game, Heuristic>(budgetAt(skill, hardsPositions))(
                       position, std::move(thinking))
                .move;
        });
}

} // namespace gameverse
