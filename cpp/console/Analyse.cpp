#include "console/Analyse.h"

#include "console/Alarm.h"
#include "console/Commands.h"
#include "core/Text.h"

#include <ostream>

namespace gameverse::console {
namespace {

std::string resultField(const std::optional<Forecast> &forecast, Side mover)
{
    if (!forecast)
        return "-";
    if (forecast->result == Result::Draw)
        return "draw";
    const std::string word = forecast->result == winFor(mover) ? "win" : "loss";
    return forecast->movesToWin ? word + ' ' + std::to_string(*forecast->movesToWin) : word;
}

void print(const AnalysisReport &report, Side mover, std::ostream &output)
{
    int rank = 0;
    for (const AnalysedLine &line : report.lines) {
        output << report.depth << '\t' << report.positions << '\t' << ++rank << '\t' << line.chances
               << '\t' << (line.lead ? std::to_string(*line.lead) : "-") << '\t'
               << resultField(line.forecast, mover) << '\t' << joined(line.moves, " ") << '\n';
    }
    output.flush();
}

} // namespace

int coreCount()
{
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, mostThreads);
}

void printAnalysis(const GameEntry &game, const Position &position, const AnalyseOptions &options,
                   std::ostream &output)
{
    const Side mover = requireMover(position);

    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
    std::jthread alarm;
    if (options.milliseconds)
        alarm =
            alarmAt(Instant::clock::now() + std::chrono::milliseconds(*options.milliseconds), stop);
    bool isDone = false;
    const auto listen = [&](const AnalysisReport &report) {
        if (isDone)
            return;
        print(report, mover, output);
        isDone = !output || (options.depth && report.depth >= *options.depth)
            || (options.positions && report.positions >= *options.positions);
        if (isDone)
            stop.request_stop();
    };
    // Whoever names every move has nothing hidden from them.
    game.analyse(position.revealed(), {options.lines, options.threads, stop.get_token()}, listen);
}

} // namespace gameverse::console
