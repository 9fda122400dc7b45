// Where the games so far put a ladder's rungs, and what they are called.
#pragma once

#include "tools/ladder/RatingCurve.h"

namespace gameverse::ladder {

struct NamedSkill {
    Level level;
    Skill skill;
};

/// Where the game's entry puts its names on the dial, weakest first.
std::vector<NamedSkill> namedSkillsOf(const GameEntry &game);

/// Evenly spaced in Elo, as near to a score of 70% as fits, up to full skill. The lowest is the
/// strongest skill that a random mover beats a good third of the time, or else skill 0. There are
/// never fewer than `least`, even if the steps must then be small.
std::vector<Skill> placeRungs(const RatingCurve &curve, Batches batches, std::size_t least);

/// Each name has a rung of its own, and the rungs above it count from it.
std::vector<Grade> gradesOf(const std::vector<Skill> &rungs, const std::vector<NamedSkill> &names,
                            const RatingCurve &curve);

struct FittedRung {
    Grade grade;
    Skill skill = 0;
    int rating = 0;
    bool isExtrapolated = false; ///< No game of the fit was played at such a skill.
};

struct FittedLadder {
    const GameEntry *game = nullptr;
    std::string_view variant;
    std::vector<FittedRung> rungs;
    std::optional<int> standardsRating;
};

/// Throws std::runtime_error if the journal lacks the games that a rating needs.
FittedLadder ladderFrom(const Journal &journal, const GameEntry &game, std::string_view variant);

} // namespace gameverse::ladder
