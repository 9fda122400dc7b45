#include "tools/draughts/Generations.h"

#include "tools/draughts/SelfPlay.h"
#include "tools/draughts/Trainer.h"

#include <cmath>
#include <ostream>

namespace gameverse::draughts {
namespace {

/// Older games were played too much worse to teach more than they mislead.
constexpr int generationsLearnedFrom = 4;

Series seriesOf(const Course &course, int generation)
{
    const double growth = std::min(std::pow(1.4, generation - 1), 120.0);
    return {course.rules, static_cast<std::size_t>(static_cast<double>(course.firstGames) * growth),
            static_cast<std::uint64_t>(std::max(100 + 40 * generation, 250 * (generation - 11))),
            static_cast<std::uint64_t>(generation), course.threads};
}

} // namespace

void learn(const Course &course, std::ostream &progress)
{
    const Rules &rules = *course.rules;
    const auto fileOf = [&](int generation, const char *extension) {
        return course.folder
            / (std::string(rules.key) + '-' + std::to_string(generation) + extension);
    };
    create_directories(course.folder);
    writeWords(fileOf(0, ".weights"), materialWeights(rules));
    std::vector<std::filesystem::path> logs;
    for (int generation = 1; generation <= course.generations; ++generation) {
        logs.push_back(fileOf(generation, ".games"));
        if (logs.size() > generationsLearnedFrom)
            logs.erase(logs.begin());
        const std::filesystem::path learned = fileOf(generation, ".weights");
        if (exists(learned))
            continue;
        const Series series = seriesOf(course, generation);
        const Words weights = readWeights(rules, fileOf(generation - 1, ".weights"));
        playAlone(series, Weights(weights), logs.back());
        writeWords(learned, fitWeights(rules, logs, {}));
        progress << learned.string() << ": " << series.games << " games of " << series.positions
                 << " positions a move" << std::endl;
    }
}

} // namespace gameverse::draughts
