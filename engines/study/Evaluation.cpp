#include "study/Evaluation.h"

namespace gameverse {
namespace {

Evaluation provenToBe(Forecast forecast)
{
    const std::optional<Side> winner = winnerOf(forecast.result);
    const int ofWinner = winner == Side::First ? 100 : 0;
    return {.forecast = forecast, .chances = winner ? ofWinner : 50};
}

AnalysedLine bestLineOf(const GameEntry &game, const Position &position,
                        const std::stop_token &stop)
{
    const std::uint64_t budget = game.insight.yardstick(position).positions;
    std::stop_source enough; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
    const std::stop_callback passOn(stop, [&enough] { enough.request_stop(); });
    AnalysedLine best;
    bool isDone = false;
    game.analyse(position, {.stop = enough.get_token()}, [&](const AnalysisReport &report) {
        if (isDone)
            return;
        best = report.lines.front();
        isDone = report.positions >= budget;
        if (isDone)
            enough.request_stop();
    });
    return best;
}

Evaluation searched(const GameEntry &game, const Position &position, const std::stop_token &stop)
{
    if (game.insight.yardstick == nullptr) {
        const Advice advice = game.adviser()(position, {Random(0), stop});
        Evaluation found = advice.forecast ? provenToBe(*advice.forecast) : Evaluation();
        found.line = {advice.move};
        return found;
    }
    const AnalysedLine best = bestLineOf(game, position, stop);
    const bool isFirst = position.turn() == Turn::First;
    return {best.moves, best.forecast, isFirst ? best.chances : 100 - best.chances,
            best.lead && !isFirst ? -*best.lead : best.lead};
}

} // namespace

Evaluation evaluate(const GameEntry &game, const Position &position, const std::stop_token &stop)
{
    Evaluation found = position.turn() == Turn::None ? provenToBe({position.outcome().result})
                                                     : searched(game, position, stop);
    // A search gives no lead for a game that is as good as won.
    if (game.insight.yardstick != nullptr && !found.lead && !position.isBeingCounted())
        found.lead = game.insight.yardstick(position).win * std::clamp(*found.chances - 50, -1, 1);
    return found;
}

Evaluation evaluateWhateverFalls(const GameEntry &game, const Position &position, Result expected,
                                 const std::stop_token &stop)
{
    if (position.turn() != Turn::Chance) {
        const std::optional<Result> result = evaluate(game, position, stop).result();
        return result ? provenToBe({*result}) : Evaluation();
    }
    for (const LegalMove &step : position.legalMoves()) {
        Evaluation found =
            evaluateWhateverFalls(game, after(position, step.notation), expected, stop);
        if (found.result() != expected || stop.stop_requested())
            return found;
    }
    return provenToBe({expected});
}

} // namespace gameverse
