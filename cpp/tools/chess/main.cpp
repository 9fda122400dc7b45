// Trains the chess network on the engine's own games. scripts/train-chess runs it in generations.
#include "search/ShareOut.h"
#include "tools/chess/SelfPlay.h"
#include "tools/chess/Trainer.h"
#include "tools/support/WordFile.h"

#include <CLI/CLI.hpp>

#include <atomic>
#include <iostream>

namespace {

using namespace gameverse;
using namespace gameverse::chess;

constexpr std::size_t tableBytes = std::size_t{1} << 20U;

struct Arguments {
    std::string output;
    std::vector<std::string> games;
    std::string network;
    std::string rival;
    std::uint64_t positions = 800;
    std::uint64_t plies = 1'000'000;
    std::uint64_t seed = 1;
    int pairs = 200;
    int threads = 1;
    int epochs = 14;
    float rate = 0.004F;
    float decay = 0.1F;
    float foresight = 0.1F;
};

std::vector<std::int16_t> readWeights(const std::string &path)
{
    const Words words = readWords(path);
    if (words.size() != Network::weightCount)
        throw std::runtime_error(path + " does not hold weights for this network");
    return {words.begin(), words.end()};
}

/// Without a file, it counts only material.
class LoadedNetwork {
public:
    explicit LoadedNetwork(const std::string &path)
        : m_weights(path.empty() ? std::vector<std::int16_t>(Network::weightCount)
                                 : readWeights(path))
    {}

    Engine engine() const
    {
        return Engine(tableBytes, Network(std::span(m_weights).first<Network::weightCount>()));
    }

private:
    std::vector<std::int16_t> m_weights;
};

void play(const Arguments &arguments)
{
    const LoadedNetwork network(arguments.network);
    GameLog log(arguments.output);
    std::mutex mutex;
    std::uint64_t begun = log.games();
    shareOut(
        static_cast<std::size_t>(arguments.threads), arguments.threads,
        [&](std::size_t, std::size_t) {
            Engine engine = network.engine();
            for (std::unique_lock lock(mutex); log.plies() < arguments.plies;) {
                const Random random = Random(arguments.seed).branch(begun++);
                lock.unlock();
                const PlayedGame game = playGame({&engine, &engine}, arguments.positions, random);
                lock.lock();
                log.add(game);
            }
        });
    std::cout << log.games() << " games, " << log.plies() << " plies\n";
}

void fit(const Arguments &arguments)
{
    constexpr std::size_t batchSize = 4'096;
    constexpr int gamesPerHeldOut = 100;
    std::vector<Sample> samples;
    std::vector<Sample> heldOut;
    for (const std::string &path : arguments.games) {
        readGames(path, [&, count = 0](const PlayedGame &game) mutable {
            addSamples(game, arguments.foresight,
                       count++ % gamesPerHeldOut == 0 ? heldOut : samples);
        });
    }
    const std::size_t batches = samples.size() / batchSize;
    if (batches == 0)
        throw std::runtime_error("there are too few games to learn from");
    std::cout << samples.size() << " samples\n";

    Random random(arguments.seed);
    Trainer trainer = arguments.network.empty() ? Trainer(random.branch(0))
                                                : Trainer(readWeights(arguments.network));
    const auto steps = static_cast<float>(batches) * static_cast<float>(arguments.epochs);
    float step = 0;
    for (int epoch = 1; epoch <= arguments.epochs; ++epoch) {
        random.shuffle(samples);
        float errors = 0;
        for (std::size_t batch = 0; batch < batches; ++batch) {
            errors += trainer.learn(std::span(samples).subspan(batch * batchSize, batchSize),
                                    arguments.rate * (1 - step++ / steps), arguments.decay);
        }
        std::cout << "epoch " << epoch << ": error " << errors / static_cast<float>(batches)
                  << ", and on games held out " << trainer.errorOn(heldOut) << std::endl;
    }
    const std::vector<std::int16_t> weights = trainer.rounded();
    writeWords(arguments.output, Words(weights.begin(), weights.end()));
}

void match(const Arguments &arguments)
{
    const LoadedNetwork challenger(arguments.network);
    const LoadedNetwork defender(arguments.rival);
    std::array<std::atomic<int>, 3> games{}; // By the challenger's half points.
    std::atomic<int> begun = 0;
    shareOut(
        static_cast<std::size_t>(arguments.threads), arguments.threads,
        [&](std::size_t, std::size_t) {
            Engine one = challenger.engine();
            Engine other = defender.engine();
            for (int pair = begun++; pair < arguments.pairs; pair = begun++) {
                const Random random =
                    Random(arguments.seed).branch(static_cast<std::uint64_t>(pair));
                const auto whitesHalfPoints = [&](Engine &first, Engine &second) {
                    return static_cast<std::size_t>(
                        playGame({&first, &second}, arguments.positions, random).whitesHalfPoints);
                };
                ++games[whitesHalfPoints(one, other)];
                ++games[2 - whitesHalfPoints(other, one)];
            }
        });
    std::cout << games[2] << '-' << games[1] << '-' << games[0] << " ("
              << (games[2] * 2 + games[1]) * 25 / arguments.pairs << "%)\n";
}

void declare(CLI::App &app, Arguments &arguments)
{
    const auto command = [&](const char *name, const char *summary, auto run) {
        CLI::App *added = app.add_subcommand(name, summary);
        added->add_option("--seed", arguments.seed);
        return added->callback([&arguments, run] { run(arguments); });
    };
    CLI::App *playing =
        command("play", "Add games of self-play to a file, until it is long enough", play);
    playing->add_option("games", arguments.output)->required();
    playing->add_option("--network", arguments.network, "Without one, only material counts");
    playing->add_option("--plies", arguments.plies, "In the whole file");

    CLI::App *fitting = command("fit", "Fit a network to games", fit);
    fitting->add_option("output", arguments.output)->required();
    fitting->add_option("games", arguments.games)->required()->check(CLI::ExistingFile);
    fitting->add_option("--network", arguments.network,
                        "To begin with, in place of random weights");
    fitting->add_option("--epochs", arguments.epochs)->check(CLI::PositiveNumber);
    fitting->add_option("--rate", arguments.rate, "At first. It falls to zero");
    fitting->add_option("--decay", arguments.decay, "Of the weights");
    fitting->add_option("--foresight", arguments.foresight, "The part of later scores in a label");

    CLI::App *matching =
        command("match", "Print one network's wins, draws and losses against another", match);
    matching->add_option("network", arguments.network)->required();
    matching->add_option("rival", arguments.rival, "Without one, only material counts");
    matching->add_option("--pairs", arguments.pairs, "Of games")->check(CLI::PositiveNumber);

    for (CLI::App *searching : {playing, matching}) {
        searching->add_option("--positions", arguments.positions, "For each move");
        searching->add_option("--threads", arguments.threads)->check(CLI::PositiveNumber);
    }
    app.require_subcommand(1);
}

} // namespace

int main(int count, char **words)
{
    try {
        CLI::App app("Trains the chess network on the engine's own games.");
        app.option_defaults()->always_capture_default();
        Arguments arguments;
        declare(app, arguments);
        CLI11_PARSE(app, count, words);
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
