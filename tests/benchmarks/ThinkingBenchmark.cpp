// How long the strongest level takes over a move, and how soon it stops when told to, over games
// against Medium.
#include "catalogue/Catalogue.h"
#include "match/Duel.h"
#include "match/Replay.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <future>
#include <thread>

using namespace gameverse;

namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

Milliseconds timeToStop(const MoveChooser &hard, const Position &position, SearchContext thinking,
                        Milliseconds wait)
{
    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
    thinking.stop = stop.get_token();
    const auto move = std::async(std::launch::async, hard, position, thinking);
    std::this_thread::sleep_for(wait);
    const Clock::time_point told = Clock::now();
    stop.request_stop();
    move.wait();
    return Clock::now() - told;
}

/// Whole games of Master's would take minutes, so it is timed in a sample of one's positions.
void timeMaster(const GameEntry &game, const std::string &variant, const MoveChooser &timed)
{
    constexpr std::size_t samples = 8;
    const MoveChooser &easy = game.findOpponent("easy")->chooseMove;
    Match match(game, variant, MatchFormat::Single, 1);
    playOut(match, {easy, easy});
    const std::vector<Frame> frames = framesOf(match);
    for (std::size_t sample = 0; sample < samples; ++sample)
        timed(frames[sample * (frames.size() - 1) / samples].position, {Random(sample)});
}

void think(benchmark::State &state, const GameEntry *game, const std::string &variant)
{
    const Opponent *master = game->findOpponent("master");
    const MoveChooser &hard = (master != nullptr ? master : game->findOpponent("hard"))->chooseMove;
    Milliseconds slowestMove{};
    Milliseconds slowestStop{};
    Milliseconds lastMove{60};
    Random random(1);
    const MoveChooser timed = [&](const Position &position, const SearchContext &thinking) {
        // Stopping comes first, so that it also catches a table that is still being built.
        slowestStop = std::max(
            slowestStop, timeToStop(hard, position, thinking, lastMove * random.between(0, 1)));
        const Clock::time_point start = Clock::now();
        std::string move = hard(position, thinking);
        lastMove = Clock::now() - start;
        slowestMove = std::max(slowestMove, lastMove);
        return move;
    };
    for ([[maybe_unused]] const auto iteration : state) {
        if (master != nullptr)
            timeMaster(*game, variant, timed);
        else
            fight({game, variant, timed, game->findOpponent("medium")->chooseMove,
                   game->traits.mostSteps > 42 ? 2 : 6, 1});
    }
    state.counters["slowest_move_ms"] = slowestMove.count();
    state.counters["slowest_stop_ms"] = slowestStop.count();
}

} // namespace

int main(int argc, char **argv)
{
    for (const GameEntry *game : boardGames()) {
        for (const Variant &variant :
             game->variants.empty() ? std::vector<Variant>(1) : game->variants) {
            const std::string key(variant.key);
            benchmark::RegisterBenchmark((std::string(game->key) + '/' + key).c_str(), think, game,
                                         key)
                ->Iterations(1);
        }
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
