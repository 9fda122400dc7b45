#include "games/go/Analyser.h"

#include "games/go/Candidates.h"
#include "games/go/Manners.h"
#include "games/go/Simulator.h"

#include <cmath>
#include <thread>

namespace gameverse::go {
namespace {

constexpr int firstRound = 64;
/// Playouts times points for each thread, which take about a third of a second.
constexpr int longestRound = 1'500'000;

Question questionFor(const Go &game, std::size_t lines, const std::stop_token &stop)
{
    const Survey survey = surveyFor(game, 4000, Random(0), stop);
    const std::vector<Point> candidates = candidateStones(game);
    Question question = questionAbout(game, candidates, survey);
    if (question.candidates.size() < lines) {
        question.candidates.clear();
        for (const Move &move : game.legalMoves())
            question.candidates.push_back(move.point);
    } else if (Unfinished(game, survey, candidates).isNothing()) {
        question.favoured[noPoint] = true;
        if (question.candidates.back() != noPoint)
            question.candidates.push_back(noPoint);
    }
    return question;
}

AnalysedLine lineOf(const Appraisal &appraisal, const Tree &tree, Go game)
{
    AnalysedLine line{.chances = appraisal.chances};
    if (appraisal.visits > 0)
        line.lead = static_cast<int>(std::lround(100 * appraisal.lead));
    if (appraisal.move == noPoint && winsByPassing(game)) {
        line.forecast = {winFor(sideOf(game.board().mover())), 1};
        line.chances = 100;
    }
    for (const Point point : tree.lineFrom(appraisal.move)) {
        if (game.turn() == Turn::None || game.isMarking()
            || (point != noPoint && !game.allows(point)))
            break;
        line.moves.push_back(game.notationOf(Move::at(point)));
        game.play(Move::at(point));
    }
    return line;
}

/// A few lucky playouts show nothing, so each move is also charged with some that are a little
/// worse than the search's average. Only a proof is worth 0 or 100.
void temper(std::vector<Appraisal> &appraisals)
{
    constexpr double imagined = 40;
    double visits = 1;
    double chances = 50;
    double lead = 0;
    for (const Appraisal &appraisal : appraisals) {
        visits += appraisal.visits;
        chances += static_cast<double>(appraisal.visits) * appraisal.chances;
        lead += static_cast<double>(appraisal.visits) * appraisal.lead;
    }
    for (Appraisal &appraisal : appraisals) {
        const double trust = appraisal.visits / (appraisal.visits + imagined);
        const double share = std::lerp(0.8 * chances / visits, appraisal.chances, trust);
        appraisal.chances = std::clamp(static_cast<int>(std::lround(share)), 1, 99);
        appraisal.lead = static_cast<float>(std::lerp(lead / visits, appraisal.lead, trust));
    }
}

std::vector<AnalysedLine> bestLines(const Tree &tree, const Go &game, std::size_t count)
{
    std::vector<Appraisal> best = tree.appraisals();
    temper(best);
    best.resize(std::min(count, best.size()));
    std::vector<AnalysedLine> lines;
    lines.reserve(best.size());
    for (const Appraisal &appraisal : best)
        lines.push_back(lineOf(appraisal, tree, game));
    std::ranges::stable_sort(lines, std::greater(), &AnalysedLine::chances);
    return lines;
}

/// Left alone, the search would look at little but its favourite. So where several moves are
/// wanted, they take turns at every other playout. Returns the number of playouts.
int runRound(std::span<Simulator> simulators, int playouts, const std::vector<Point> &wanted,
             const std::stop_token &stop)
{
    constexpr int batch = 8;
    std::atomic<int> taken = 0;
    std::atomic<int> done = 0;
    const auto work = [&](Simulator &simulator) {
        for (int first = 0; (first = taken.fetch_add(batch)) < playouts && !stop.stop_requested();
             done += batch) {
            for (int number = first; number < first + batch; ++number) {
                if (wanted.size() > 1 && number % 2 == 1)
                    simulator.simulate(
                        wanted[static_cast<std::size_t>(number / 2) % wanted.size()]);
                else
                    simulator.simulate();
            }
        }
    };
    std::vector<std::jthread> helpers;
    for (Simulator &simulator : simulators.subspan(1))
        helpers.emplace_back(work, std::ref(simulator));
    work(simulators.front());
    helpers.clear();
    return done;
}

} // namespace

void analyse(const Position &position, const AnalysisRequest &request,
             const AnalysisListener &listener)
{
    const Go &game = position.as<Go>();
    if (game.isMarking()) {
        const Analysis<Move> answer = answerToMarks(game, request.stop);
        listener({1, 0, {{.moves = {game.notationOf(answer.move)}, .chances = *answer.chances}}});
        return;
    }
    const auto lines = static_cast<std::size_t>(std::max(request.lines, 1));
    const int threads = std::max(request.threads, 1);
    Tree tree(game, questionFor(game, lines, request.stop));
    std::vector<Simulator> simulators;
    simulators.reserve(static_cast<std::size_t>(threads));
    for (Random seeds(1); std::ssize(simulators) < threads;)
        simulators.emplace_back(tree, Random(seeds.next()));

    AnalysisReport report;
    const int longest = longestRound / std::max(game.board().pointCount(), 81);
    for (int round = firstRound;; round = std::min(2 * round, longest)) {
        report.positions += static_cast<std::uint64_t>(
            runRound(simulators, round * threads, tree.mostPromising(lines), request.stop));
        report.lines = bestLines(tree, game, lines);
        for (const AnalysedLine &line : report.lines)
            report.depth = std::max(report.depth, static_cast<int>(line.moves.size()));
        listener(report);
        if (request.stop.stop_requested())
            return;
        tree.makeRoom();
    }
}

} // namespace gameverse::go
