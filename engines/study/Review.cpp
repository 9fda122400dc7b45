#include "study/Review.h"

#include "search/ShareOut.h"
#include "study/Lead.h"

#include <mutex>
#include <thread>

namespace gameverse {
namespace {

/// Each thread's search has a table of tens of megabytes.
constexpr int mostThreads = 4;

/// A move gets no credit for the luck that followed it.
Evaluation withoutLuck(const GameEntry &game, const Position &position, const Frame &played,
                       const MoveEvidence &evidence, const std::stop_token &stop)
{
    const std::optional<Result> expected = evidence.before.result();
    if (!expected)
        return {};
    if (evidence.after.result() != expected)
        return evidence.after;
    return evaluateWhateverFalls(game, after(position, played.steps.front().notation), *expected,
                                 stop);
}

} // namespace

bool isReviewed(const Frame &frame)
{
    return !frame.steps.empty() && !frame.steps.front().isCounting;
}

void review(const GameEntry &game, const MatchRecord &record, const std::vector<Frame> &frames,
            const std::stop_token &stop,
            const std::function<void(std::size_t, MoveEvidence)> &deliver)
{
    const auto isWanted = [&](std::size_t frame) {
        return frame < frames.size() && isReviewed(frames[frame]);
    };
    std::vector<std::optional<Evaluation>> evaluations(frames.size());
    std::mutex mutex;
    // Returns the moves into and out of the position, where this was the last thing they lacked.
    const auto note = [&](std::size_t index, Evaluation found) {
        const std::scoped_lock lock(mutex);
        evaluations[index] = std::move(found);
        std::vector<std::size_t> complete;
        for (const std::size_t frame : {index, index + 1}) {
            if (isWanted(frame) && evaluations[frame - 1] && evaluations[frame])
                complete.push_back(frame);
        }
        return complete;
    };
    const int threads =
        std::min(static_cast<int>(std::thread::hardware_concurrency()), mostThreads);
    shareOut(frames.size(), threads, [&](std::size_t index, std::size_t) {
        if (stop.stop_requested() || !(isWanted(index) || isWanted(index + 1)))
            return;
        const Position position =
            withRulesInForce(game, record, std::span(frames).first(index + 1));
        for (const std::size_t frame : note(index, evaluate(game, position, stop))) {
            MoveEvidence evidence{*evaluations[frame - 1], *evaluations[frame]};
            if (frames[frame].steps.size() > 1)
                evidence.after =
                    withoutLuck(game, frames[frame - 1].position, frames[frame], evidence, stop);
            const std::scoped_lock lock(mutex);
            if (!stop.stop_requested())
                deliver(frame, std::move(evidence));
        }
    });
}

MoveEvidence examine(const GameEntry &game, const Position &position, const Evaluation &before,
                     const std::string &move, const std::stop_token &stop)
{
    const Position next = after(position, move);
    if (next.turn() != Turn::Chance)
        return {before, evaluate(game, next, stop)};
    const std::optional<Result> expected = before.result();
    return {before, expected ? evaluateWhateverFalls(game, next, *expected, stop) : Evaluation()};
}

} // namespace gameverse
