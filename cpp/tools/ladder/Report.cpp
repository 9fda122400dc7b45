#include "tools/ladder/Report.h"

#include "core/Text.h"

#include <cmath>

namespace gameverse::ladder {
namespace {

/// With fewer, a score says next to nothing.
constexpr int fewestGames = 6;

/// A mean result, and the margin of error that holds 19 times in 20.
struct Share {
    double mean = 0;
    double margin = 0;

    static Share of(const Batch &batch, double drawsWorth)
    {
        const double points = batch.score.wins + drawsWorth * batch.score.draws;
        const double squares = batch.score.wins + drawsWorth * drawsWorth * batch.score.draws;
        // One more win and one more loss keep a short run of equal results from looking certain.
        const double padded = batch.games() + 2;
        const double variance = (squares + 1) / padded - std::pow((points + 1) / padded, 2);
        return {points / batch.games(), 1.96 * std::sqrt(variance / batch.games())};
    }

    bool mayBeWithin(double least, double most) const
    {
        return mean + margin >= least && mean - margin <= most;
    }

    std::string text() const
    {
        return std::to_string(std::lround(100 * mean)) + "±"
            + std::to_string(std::lround(100 * margin)) + '%';
    }
};

std::string randomMoversCell(const Batch &games, std::vector<std::string> &misses)
{
    if (games.games() < fewestGames)
        return "unchecked";
    const Share score = Share::of(games, 0.5);
    if (!score.mayBeWithin(1.0 / 3, 1))
        misses.push_back("a random mover scores " + score.text() + " against the lowest rung");
    return "wins " + Share::of(games, 0).text() + ", scores " + score.text();
}

std::string stepsNote(const FittedRung &rung, const Batch &games, std::vector<std::string> &misses)
{
    if (games.games() < fewestGames)
        return rung.isExtrapolated ? "extrapolated" : "unchecked";
    const Share score = Share::of(games, 0.5);
    if (!score.mayBeWithin(0.6, 0.8))
        misses.push_back(keyOf(rung.grade) + " scores " + score.text() + " against the rung below");
    return score.text();
}

} // namespace

Report reportOn(const FittedLadder &ladder, Batches check)
{
    Report report;
    const std::string random = randomMoversCell(
        totalOf({std::string(randomMover), ladder.rungs.front().skill}, check), report.misses);
    std::vector<std::string> rungs;
    const FittedRung *below = nullptr;
    for (const FittedRung &rung : ladder.rungs) {
        rungs.push_back('`' + keyOf(rung.grade) + "` " + std::to_string(rung.rating));
        if (below != nullptr) {
            const Batch games = totalOf(Pairing::between(below->skill, rung.skill), check);
            rungs.back() += " (" + stepsNote(rung, games, report.misses) + ')';
        }
        below = &rung;
    }
    const Variant *variant = ladder.game->findVariant(ladder.variant);
    const std::string title =
        ladder.game->name.text() + (variant != nullptr ? ", " + variant->name.text() : "");
    const std::string standard =
        ladder.standardsRating ? std::to_string(*ladder.standardsRating) : "";
    report.row = "| " + joined({title, random, joined(rungs, ", "), standard}, " | ") + " |";
    return report;
}

} // namespace gameverse::ladder
