#include "tools/ladder/Schedule.h"

#include "tools/ladder/Placement.h"

#include <cmath>

namespace gameverse::ladder {
namespace {

constexpr double checksShare = 1.0 / 3;
constexpr double longestBatch = 5; ///< In seconds, unless two games take longer.

struct Candidate {
    Pairing pairing;
    double importance = 1;
    double played = 0; ///< How many games' worth is known of it.
    double cost = 0;   ///< Of a game, in seconds.
};

/// From the nearest skills that have played. Above them all, it is taken to double every 50.
double costOf(const Pairing &pairing, Batches batches)
{
    const Skill skill = pairing.highestSkill();
    std::pair<Skill, double> below{0, 1e-4};
    std::pair<Skill, double> above{fullSkill, std::numeric_limits<double>::infinity()};
    for (const Batch &batch : batches) {
        const std::pair known{batch.pairing.highestSkill(), batch.seconds / batch.games()};
        if (!batch.pairing.challengersSkill() && batch.pairing.challenger != pairing.challenger)
            continue;
        if (known.first <= skill && known.first >= below.first)
            below = known;
        if (known.first >= skill && known.first <= above.first)
            above = known;
    }
    constexpr double least = 1e-6;
    return std::max(least,
                    std::min(below.second * std::exp2((skill - below.first) / 50.0), above.second));
}

/// How much the games of one pairing say of another, from 0 to 1.
double likeness(const Pairing &one, const Pairing &other, const RatingCurve &curve)
{
    if (!one.challengersSkill() || !other.challengersSkill()) {
        const double apart = std::abs(curve.at(one.defender) - curve.at(other.defender));
        return one.challenger == other.challenger ? std::max(0.0, 1 - apart / 200) : 0;
    }
    const auto [firstStart, lastStart] = std::minmax({one.defender, other.defender});
    const auto [firstEnd, lastEnd] = std::minmax({one.highestSkill(), other.highestSkill()});
    const double shared = std::max(0.0, 1.0 * (firstEnd - lastStart) / (lastEnd - firstStart));
    return shared * shared;
}

/// The random mover against the lowest rung, and each rung against the one below.
std::vector<Candidate> stepsOf(const std::vector<Skill> &rungs)
{
    std::vector<Candidate> steps{{{std::string(randomMover), rungs.front()}}};
    for (std::size_t index = 1; index < rungs.size(); ++index)
        steps.push_back({Pairing::between(rungs[index - 1], rungs[index])});
    return steps;
}

/// A step that is dear because of its upper end is also measured by its cheaper parts.
std::vector<Candidate> cheapPartsOf(const Pairing &step, Batches batches)
{
    constexpr Skill width = 75;
    std::vector<Candidate> parts;
    for (Skill end = step.defender + width; end < step.highestSkill(); end += width) {
        const Pairing part = Pairing::between(step.defender, end);
        if (4 * costOf(part, batches) < costOf(step, batches))
            parts.push_back({part, 0.25});
    }
    return parts;
}

/// A game across two steps costs less than one across the upper, and tells over twice as much of
/// the curve's slope. Neighbours stay where games are cheap, since they need no theory.
Pairing widened(const Pairing &step, const std::vector<Skill> &rungs, Batches batches)
{
    constexpr double dearGame = 0.5;
    const auto lower = std::ranges::find(rungs, step.defender);
    const bool widens = lower != rungs.begin() && costOf(step, batches) > dearGame;
    return widens ? Pairing::between(*(lower - 1), step.highestSkill()) : step;
}

std::vector<Candidate> candidatesForFit(const std::vector<Skill> &rungs, const RatingCurve &curve,
                                        Batches batches, const GameEntry &game)
{
    std::vector<Candidate> candidates;
    for (const Candidate &step : stepsOf(rungs)) {
        candidates.push_back({widened(step.pairing, rungs, batches)});
        std::ranges::copy(cheapPartsOf(step.pairing, batches), std::back_inserter(candidates));
    }
    if (game.findOpponent(keyOf(Level::Standard)) != nullptr) {
        const std::string key(keyOf(Level::Standard));
        const double rating = curve.performanceOf(key, batches).value_or(0);
        // A little below it, since the curve may be flat from there to the dearest skills.
        candidates.push_back(
            {{key, curve.skillAt(std::min(rating, curve.at(fullSkill)) - 50)}, 0.5});
    }
    for (Candidate &candidate : candidates) {
        candidate.cost = costOf(candidate.pairing, batches);
        for (const Batch &batch : batches)
            candidate.played += batch.games() * likeness(candidate.pairing, batch.pairing, curve);
    }
    return candidates;
}

double secondsOn(Purpose purpose, Batches batches)
{
    double seconds = 0;
    for (const Batch &batch : batches)
        seconds += batch.purpose == purpose ? batch.seconds : 0;
    return seconds;
}

std::optional<Fixture> mostWanted(std::vector<Candidate> candidates, Purpose purpose,
                                  const Effort &left)
{
    std::erase_if(candidates, [&](const Candidate &candidate) {
        return candidate.played >= candidate.importance * left.games
            || 2 * candidate.cost > left.seconds;
    });
    if (candidates.empty())
        return std::nullopt;
    const Candidate next = std::ranges::min(candidates, {}, [](const Candidate &candidate) {
        return (candidate.played + 1) * std::sqrt(candidate.cost) / candidate.importance;
    });
    const double games =
        std::min({std::max(16.0, next.played / 2), next.importance * left.games - next.played,
                  std::min(longestBatch * left.jobs, left.seconds / 8) / next.cost});
    return Fixture{purpose, next.pairing, 2 * std::max(1, static_cast<int>(std::ceil(games / 2)))};
}

} // namespace

std::optional<Fixture> nextFixture(const Journal &journal, const GameEntry &game,
                                   const Effort &effort)
{
    const Batches fitted = journal.fitted();
    const RatingCurve curve(fitted);
    const std::vector<Skill> rungs = placeRungs(curve, fitted, namedSkillsOf(game).size());

    Effort left = effort;
    left.seconds = effort.seconds * (1 - checksShare) - secondsOn(Purpose::Fit, fitted);
    if (auto fixture = mostWanted(candidatesForFit(rungs, curve, fitted, game), Purpose::Fit, left))
        return fixture;

    std::vector<Candidate> steps = stepsOf(rungs);
    for (Candidate &step : steps) {
        step.cost = costOf(step.pairing, journal.all());
        step.played = totalOf(step.pairing, journal.fresh()).games();
    }
    left.seconds = effort.seconds * checksShare - secondsOn(Purpose::Check, journal.fresh());
    return mostWanted(steps, Purpose::Check, left);
}

} // namespace gameverse::ladder
