#include "games/go/Player.h"

#include "games/go/Candidates.h"
#include "games/go/Manners.h"
#include "games/go/Simulator.h"

namespace gameverse::go {
namespace {

/// A smaller search cannot afford a survey while there is plainly something left to play for.
constexpr int leastPlayoutsToSurvey = 150;
/// A smaller search is too noisy to overrule the survey's opinion that the game is finished.
constexpr int leastPlayoutsToOverrule = 1000;

Analysis<Move> analysisOf(const Go &game, Point move, int chances)
{
    if (move == noPoint && winsByPassing(game))
        return {{}, Forecast{winFor(sideOf(game.board().mover())), 1}, 100};
    return {Move::at(move), std::nullopt, chances};
}

} // namespace

Analysis<Move> Player::analyse(const Go &game, const Effort &effort, const SearchContext &thinking)
{
    if (game.isMarking())
        return answerToMarks(game, thinking.stop);
    const std::vector<Point> candidates = variedCandidates(game, thinking.random.branch(1));
    if (effort.playouts < leastPlayoutsToSurvey && !game.followsPass()
        && !openPointsAmong(candidates, game.board()).empty()) {
        const Appraisal best =
            search(game, questionAbout(game, candidates), effort, thinking).front();
        return analysisOf(game, best.move, best.chances);
    }

    const Survey survey = surveyFor(game, effort.playouts, thinking.random, thinking.stop);
    const int surveyed = chancesIn(survey, game);
    if (claimsWin(game, surveyed, thinking.stop))
        return analysisOf(game, noPoint, surveyed);
    const Question question = questionAbout(game, candidates, survey);
    if (Unfinished(game, survey, candidates).isNothing())
        return finishOff(game, survey, question, effort.playouts, thinking);

    const Appraisal best = search(game, question, effort, thinking).front();
    const int chances = effort.playouts < leastPlayoutsToSurvey ? surveyed : best.chances;
    const bool wasCutShort = thinking.stop.stop_requested() && best.visits < leastPlayoutsToSurvey;
    const bool givesUp = !wasCutShort && concedes(game, chances);
    return analysisOf(game, givesUp ? noPoint : best.move, best.chances);
}

std::optional<Move> Player::choose(const Go &game, const Effort &effort,
                                   const SearchContext &thinking)
{
    const bool looksHopeless =
        thinking.mayResign && isHopeless(game, thinking.random, thinking.stop);
    const Analysis<Move> analysis = analyse(game, effort, thinking);
    // A search may read out a fight that the playouts alone get wrong.
    constexpr int hope = 10;
    return looksHopeless && analysis.chances < hope ? std::nullopt : std::optional(analysis.move);
}

std::vector<Appraisal> Player::search(const Go &game, const Question &question,
                                      const Effort &effort, const SearchContext &thinking)
{
    auto tree = std::make_unique<Tree>(game, question, m_settings);
    if (m_tree)
        tree->inherit(*m_tree);
    m_tree = std::move(tree);

    constexpr int batch = 32;
    Simulator simulator(*m_tree, thinking.random);
    for (int done = 0, left = effort.playouts; left > 0 && !thinking.stop.stop_requested();) {
        for (const int end = done + std::min(left, batch); done < end; ++done)
            simulator.simulate();
        left = effort.playoutsLeft ? effort.playoutsLeft(done) : effort.playouts - done;
        if (m_tree->isDecided(done, left))
            break;
        m_tree->makeRoom();
    }
    return m_tree->appraisals();
}

/// Passes, unless a search finds that a stone would do clearly better.
Analysis<Move> Player::finishOff(const Go &game, const Survey &survey, const Question &question,
                                 int playouts, const SearchContext &thinking)
{
    int chances = chancesWithout(game, survey.deadStones());
    if (playouts < leastPlayoutsToOverrule)
        return analysisOf(game, noPoint, chances);
    const Effort effort{playouts / 4};
    if (!game.followsPass()) {
        const Go passed = after(game, {});
        const Question replies = questionAbout(passed, candidateStones(passed));
        chances =
            100 - Player(m_settings).search(passed, replies, effort, thinking).front().chances;
    }
    constexpr int clearlyBetter = 15;
    if (chances + clearlyBetter < 100) {
        const Appraisal best = search(game, question, effort, thinking).front();
        if (best.chances > chances + clearlyBetter && !concedes(game, best.chances)
            && !thinking.stop.stop_requested())
            return analysisOf(game, best.move, best.chances);
    }
    return analysisOf(game, noPoint, chances);
}

} // namespace gameverse::go
