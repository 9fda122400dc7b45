#include "tools/draughts/Trainer.h"

#include "core/Random.h"
#include "games/draughts/Evaluation.h"
#include "games/draughts/Features.h"
#include "tools/draughts/Descent.h"
#include "tools/draughts/Enumeration.h"

namespace gameverse::draughts {
namespace {

constexpr int manValue = 100;
constexpr float leastScale = 1.0F / 16;

std::uint16_t wordOf(double number)
{
    return static_cast<std::uint16_t>(std::lround(std::clamp(number, -32'767.0, 32'767.0)));
}

/// The evaluation in log-odds, with weights that can be fitted.
template <const Rules &Law>
class Model {
public:
    void fit(std::span<const Sample> samples, const Fitting &fitting)
    {
        constexpr double fullPace = 0.012;
        constexpr double fewestBatches = 120;
        constexpr std::size_t largestBatch = 16'384;
        const std::size_t batch = std::min(samples.size(), largestBatch);
        const double batches = static_cast<double>(samples.size()) / static_cast<double>(batch);
        const auto steps = static_cast<int>(fitting.passes * std::max(batches, fewestBatches));
        std::size_t next = 0;
        for (int step = 0; step < steps; ++step) {
            for (std::size_t taken = 0; taken < batch; ++taken)
                learnFrom(samples[next++ % samples.size()]);
            // The pace picks up over the first tenth, and then falls to nothing.
            const double progress = (step + 0.5) / steps;
            m_descent.step(fullPace * std::min(10 * progress, 1 - progress),
                           fitting.ridge / batches);
        }
    }

    /// Rounded, and in the measure that makes a man in a level middle game worth 100.
    Words weights(std::span<const Sample> samples)
    {
        const double unit = manValue * Weights::grain / worthOfMan(samples);
        Words words;
        for (std::size_t feature = 0; feature < Features::firstScale; ++feature) {
            const auto [mean, slope] = m_descent.weightOf(feature);
            words.insert(words.end(),
                         {wordOf(unit * (mean + slope)), wordOf(unit * (mean - slope))});
        }
        for (std::size_t feature = Features::firstScale; feature < Features::count; ++feature)
            words.insert(words.end(), {wordOf(Weights::fullScale * scaleOf(feature)), 0});
        return words;
    }

private:
    using Features = draughts::Features<Law>;

    /// From -1 on an empty board to 1 on a full one.
    static float timeOf(const Board &board)
    {
        return 2 * static_cast<float>(Features::phaseOf(board)) / Features::openingPhase - 1;
    }

    float sumOf(const Board &board)
    {
        m_active.clear();
        Features::forEach(board, [this](std::size_t feature) { m_active.push_back(feature); });
        Tapered sum;
        for (const std::size_t feature : m_active)
            sum.add(m_descent.weightOf(feature), 1);
        return sum.mean + timeOf(board) * sum.slope;
    }

    float scaleOf(std::size_t feature)
    {
        return std::max(leastScale, 1 + m_descent.weightOf(feature).mean);
    }

    void learnFrom(const Sample &sample)
    {
        const Board &board = sample.board;
        const float sum = sumOf(board);
        const std::size_t scaling = Features::ofScale(board, sum > 0);
        const float scale = board.kings != 0 ? scaleOf(scaling) : 1;
        const float error = static_cast<float>(logistic(sum * scale)) - sample.share;
        const Tapered gradient{error * scale, error * scale * timeOf(board)};
        for (const std::size_t feature : m_active)
            m_descent.blame(feature, gradient);
        if (board.kings != 0 && (scale > leastScale || error * sum < 0))
            m_descent.blame(scaling, {error * sum, 0});
    }

    double worthOfMan(std::span<const Sample> samples)
    {
        double gains = 0;
        int men = 0;
        for (const auto &[board, share] :
             samples.first(std::min<std::size_t>(samples.size(), 20'000))) {
            if (board.kings != 0 || countOf(board.own) != countOf(board.other))
                continue;
            const float before = sumOf(board);
            for (Bits left = board.other; left != 0; left &= left - 1, ++men)
                gains += sumOf({board.own, board.other ^ lowestOf(left), 0, board.mover}) - before;
        }
        if (gains <= 0)
            throw std::runtime_error("the games are too few to show what a man is worth");
        return gains / men;
    }

    Descent m_descent{Factors(Law), Features::count};
    std::vector<std::size_t> m_active; ///< The features of the last position that was summed.
};

} // namespace

Words materialWeights(const Rules &rules)
{
    return compiledFor(rules, []<const Rules & Law>() {
        using Features = Features<Law>;
        constexpr int kingValue = Law.kingsFly ? 300 : 130;
        Words words(2 * Features::count);
        forEachPairOfForces(Features::fullArmy, Features::mostKings, [&](Force own, Force other) {
            const int lead =
                manValue * (own.men - other.men) + kingValue * (own.kings - other.kings);
            std::fill_n(&words[2 * Features::ofMaterial(own, other)], 2,
                        wordOf(Weights::grain * lead));
        });
        for (std::size_t feature = Features::firstScale; feature < Features::count; ++feature)
            words[2 * feature] = Weights::fullScale;
        return words;
    });
}

Words readWeights(const Rules &rules, const std::filesystem::path &path)
{
    Words words = readWords(path);
    if (words.size() != materialWeights(rules).size())
        throw std::runtime_error(path.string() + " does not hold weights for "
                                 + std::string(rules.key) + " draughts");
    return words;
}

Words fitWeights(const Rules &rules, std::span<const std::filesystem::path> logs,
                 const Fitting &fitting)
{
    std::vector<Sample> samples;
    for (const std::filesystem::path &log : logs) {
        const std::vector<Sample> more = samplesOf(rules, readGames(log), fitting.lambda);
        samples.insert(samples.end(), more.begin(), more.end());
    }
    if (samples.empty())
        throw std::runtime_error("there are no games to learn from");
    Random(1).shuffle(samples);
    return compiledFor(rules, [&]<const Rules & Law>() {
        Model<Law> model;
        model.fit(samples, fitting);
        return model.weights(samples);
    });
}

double lossOf(const Rules &rules, const Words &weights, std::span<const PlayedGame> games)
{
    std::vector<ScoredShare> pairs;
    for (const auto &[board, share] : samplesOf(rules, games, 1))
        pairs.push_back({static_cast<float>(evaluate(rules, board, Weights(weights))), share});
    if (pairs.empty())
        throw std::runtime_error("there are no games to judge by");
    const double steepness = steepnessOf(pairs);
    double loss = 0;
    for (const auto &[score, share] : pairs)
        loss += std::log1p(std::exp(steepness * score)) - share * steepness * score;
    return loss / static_cast<double>(pairs.size());
}

} // namespace gameverse::draughts
