#include "tools/ladder/Placement.h"

#include "tools/ladder/RatingScale.h"

#include <cmath>

namespace gameverse::ladder {
namespace {

constexpr double stepsScore = 0.70;
/// Enough over a third that a fresh sample seldom falls short of it.
constexpr double randomMoversWins = 0.37;

RatingScale scaleFor(const GameEntry &game, const RatingCurve &curve, const Journal &journal)
{
    if (game.protocol != Protocol::Uci)
        return RatingScale::own(curve, journal.fitted());
    if (const auto scale = RatingScale::uciElo(curve, journal.all()))
        return *scale;
    throw std::runtime_error(std::string(game.key)
                             + " has no anchor games in the journal; run anchor_chess.py");
}

} // namespace

std::vector<NamedSkill> namedSkillsOf(const GameEntry &game)
{
    std::vector<NamedSkill> names;
    for (const Opponent &opponent : game.opponents) {
        if (opponent.level != Level::Standard)
            names.push_back({opponent.level, opponent.skill.value_or(fullSkill)});
    }
    return names;
}

std::vector<Skill> placeRungs(const RatingCurve &curve, Batches batches, std::size_t least)
{
    const std::optional<double> byWins = curve.performanceOf(randomMover, batches, 0);
    const double bottom =
        byWins ? curve.at(curve.skillAt(*byWins - leadScoring(randomMoversWins))) : 0;
    const double range = curve.at(fullSkill) - bottom;
    const int steps = std::clamp(static_cast<int>(std::lround(range / leadScoring(stepsScore))),
                                 static_cast<int>(least) - 1, fullSkill);
    std::vector<Skill> rungs;
    for (int step = 0; step < steps; ++step) {
        const Skill lowest = rungs.empty() ? 0 : rungs.back() + 1;
        rungs.push_back(std::clamp(curve.skillAt(bottom + range * step / steps), lowest,
                                   fullSkill - (steps - step)));
    }
    rungs.push_back(fullSkill);
    return rungs;
}

std::vector<Grade> gradesOf(const std::vector<Skill> &rungs, const std::vector<NamedSkill> &names,
                            const RatingCurve &curve)
{
    std::vector<Grade> grades;
    for (auto name = names.begin(); name != names.end(); ++name) {
        const auto next = rungs.begin() + std::ssize(grades);
        const auto named = std::ranges::min_element(
            next, rungs.end() - (names.end() - name - 1), {},
            [&](Skill rung) { return std::abs(curve.at(rung) - curve.at(name->skill)); });
        for (auto rung = next; rung != named; ++rung) {
            grades.push_back(name == names.begin()
                                 ? Grade{name->level, static_cast<int>(rung - named)}
                                 : Grade{grades.back().level, grades.back().steps + 1});
        }
        grades.push_back({name->level});
    }
    return grades;
}

FittedLadder ladderFrom(const Journal &journal, const GameEntry &game, std::string_view variant)
{
    const Batches batches = journal.fitted();
    const RatingCurve curve(batches);
    const RatingScale scale = scaleFor(game, curve, journal);
    const std::vector<NamedSkill> names = namedSkillsOf(game);
    const std::vector<Skill> skills = placeRungs(curve, batches, names.size());
    const std::vector<Grade> grades = gradesOf(skills, names, curve);

    Skill highestPlayed = 0;
    for (const Batch &batch : batches)
        highestPlayed = std::max(highestPlayed, batch.pairing.challengersSkill().value_or(0));
    FittedLadder ladder{&game, variant};
    for (std::size_t index = 0; index < skills.size(); ++index) {
        const Skill skill = skills[index];
        ladder.rungs.push_back(
            {grades.at(index), skill, scale(curve.at(skill)), skill > highestPlayed});
    }
    if (std::ranges::count(game.opponents, Level::Standard, &Opponent::level) > 0) {
        const auto elo = curve.performanceOf(keyOf(Level::Standard), batches);
        if (!elo)
            throw std::runtime_error(titleOf(game, variant)
                                     + " needs more minutes, to give Standard a game");
        // No rung is beyond the game's strongest, and no player is.
        ladder.standardsRating = scale(std::min(*elo, curve.at(fullSkill)));
    }
    return ladder;
}

} // namespace gameverse::ladder
