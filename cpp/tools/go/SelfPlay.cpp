#include "tools/go/SelfPlay.h"

#include "games/go/Candidates.h"
#include "games/go/Player.h"
#include "search/ShareOut.h"
#include "tools/go/Journal.h"
#include "tools/go/Record.h"

namespace gameverse::go::training {
namespace {

/// The search leans on its priors less than in play, so that it can correct them.
SearchSettings exploring(const Priors &priors)
{
    return {.priors = priors, .priorPlayouts = 20, .headStart = 0.3F, .hunch = 0.1F, .widening = 1};
}

/// Mostly the best, but the priors must also meet other openings, and slips to punish.
Point moveToPlay(const std::vector<Appraisal> &ranking, const Board &board, Random random)
{
    if (random.chanceInHundred(2))
        return random.among(ranking).move;
    const int choices = board.stoneCount() < board.size() / 2 ? 4 : 1;
    return random
        .among(std::span(ranking).first(
            std::min<std::size_t>(ranking.size(), static_cast<std::size_t>(choices))))
        .move;
}

/// Moves the komi to where the game is even, since a decided game teaches nothing.
Ply nextPly(Go &game, Player &player, int playouts, Random random)
{
    const Survey survey = surveyFor(game, playouts, random);
    const std::vector<int> &leads = survey.blackLeads();
    const auto eighth = [&](std::size_t count) { return leads[leads.size() * count / 8]; };
    const std::vector<Point> candidates = candidateStones(game);
    if (eighth(7) - eighth(1) <= 2 || Unfinished(game, survey, candidates).points.empty())
        return {};
    game.setKomi(std::clamp(game.terms().komi, eighth(3) - 0.5, eighth(5) + 0.5));

    const Question question{.candidates = candidates, .ownership = survey.ownership()};
    // With no end in sight, the search does not stop at a move that can no longer be overtaken.
    const Effort effort{playouts, [&](int done) { return done < playouts ? 8 * playouts : 0; }};
    const std::vector<Appraisal> ranking = player.search(game, question, effort, {random});
    Ply ply{moveToPlay(ranking, game.board(), random.branch(1)), *question.ownership};
    for (const Appraisal &tried : ranking) {
        if (tried.visits > ranking.front().visits / 100)
            ply.visits.emplace_back(tried.move, tried.visits);
    }
    return ply;
}

} // namespace

void playGames(const SelfPlay &plan, const Priors &priors, const std::filesystem::path &journal,
               int threads)
{
    Records records = readRecords(journal);
    std::vector<GameId> ids;
    for (const auto &[size, count] : plan.games) {
        for (int number = 0; number < count; ++number)
            ids.push_back(records.try_emplace({size, number}).first->first);
    }
    std::ranges::reverse(ids); // The longest first, so that the threads end together.

    Journal lines(journal);
    shareOut(ids.size(), threads, [&](std::size_t index, std::size_t) {
        const GameId id = ids[index];
        const int label = id.number * (largestSize + 1) + id.size;
        const Random seeds = Random(plan.seed).branch(static_cast<std::uint64_t>(label));
        std::vector<Ply> &plies = records.at(id);
        Go game(Board(id.size), {});
        for (const Ply &ply : plies)
            game.play(Move::at(ply.played));
        Player player(exploring(priors));
        while (plies.empty() || plies.back().played != noPoint) {
            const bool isTooLong = std::ssize(plies) > game.board().pointCount() * 5 / 4;
            plies.push_back(isTooLong
                                ? Ply()
                                : nextPly(game, player, plan.playouts, seeds.branch(plies.size())));
            lines.add(lineFor(id, plies.back()));
            game.play(Move::at(plies.back().played));
        }
    });
}

} // namespace gameverse::go::training
