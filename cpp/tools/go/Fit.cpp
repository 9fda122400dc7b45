#include "tools/go/Fit.h"

#include "games/go/Candidates.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace gameverse::go::training {
namespace {

constexpr std::size_t units = Priors::units;
constexpr std::size_t outputRow = Features::inputCount;
constexpr std::size_t batchSize = 16;
constexpr float firstRate = 0.006F;
/// The part of each weight that is lost at a step, as a multiple of the rate.
constexpr float decay = 0.05F;
/// The weak levels play without a survey, so the network must also learn to do without.
constexpr int unsurveyedInHundred = 20;
/// Below 1, it gives the runners-up more say than their visits do.
constexpr float softening = 0.75F;

using Row = std::array<float, units>;

/// The Priors' network in floating point, with what Adam keeps for each weight.
class Network {
public:
    explicit Network(Random random)
    {
        for (std::size_t row = 0; row <= outputRow; ++row) {
            const double reach = row == outputRow ? 0.3 : 0.03;
            for (float &weight : m_weights[row])
                weight = static_cast<float>(random.between(-reach, reach));
        }
    }

    /// Adds the lesson's gradient to the next step's.
    void study(const Lesson &lesson, const Features &features)
    {
        m_passes.resize(lesson.moves.size());
        for (std::size_t move = 0; move < m_passes.size(); ++move)
            m_passes[move] = forward(features.of(lesson.moves[move]));
        const float best = std::ranges::max_element(m_passes, {}, &Pass::score)->score;
        float sum = 0;
        for (Pass &pass : m_passes) {
            pass.score = std::exp2(pass.score - best);
            sum += pass.score;
        }
        for (std::size_t move = 0; move < m_passes.size(); ++move)
            backward(m_passes[move], m_passes[move].score / sum - lesson.shares[move]);
    }

    void step(float rate)
    {
        constexpr float largest = static_cast<float>(Priors::largestWeight) / Priors::scale;
        m_warmth += 0.01F * (1 - m_warmth);
        const float warmRate = rate * m_warmth;
        for (std::size_t row = 0; row <= outputRow; ++row) {
            for (std::size_t unit = 0; unit < units; ++unit) {
                const float gradient = std::exchange(m_gradients[row][unit], 0.0F);
                float &mean = m_means[row][unit];
                float &square = m_squares[row][unit];
                float &weight = m_weights[row][unit];
                // The small constants keep an unused input's numbers from going denormal.
                mean += 0.1F * (gradient - mean) + 1e-12F;
                square += 0.01F * (gradient * gradient - square) + 1e-12F;
                weight -= warmRate * (mean / (std::sqrt(square) + 0.02F) + decay * weight);
                weight = std::clamp(weight, -largest, largest);
            }
        }
    }

    Weights rounded() const
    {
        Weights weights{};
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const float weight = m_weights[index / units][index % units];
            weights[index] = static_cast<std::uint16_t>(std::lround(weight * Priors::scale));
        }
        return weights;
    }

private:
    struct Pass {
        Features::Inputs inputs{};
        Row hidden{};
        float score = 0;
    };

    Pass forward(const Features::Inputs &inputs) const
    {
        Row sums{};
        for (const std::size_t input : inputs) {
            for (std::size_t unit = 0; unit < units; ++unit)
                sums[unit] += m_weights[input][unit];
        }
        Pass pass{inputs};
        for (std::size_t unit = 0; unit < units; ++unit)
            pass.hidden[unit] = std::max(sums[unit], 0.0F);
        pass.score = std::inner_product(pass.hidden.begin(), pass.hidden.end(),
                                        m_weights[outputRow].begin(), 0.0F);
        return pass;
    }

    void backward(const Pass &pass, float error)
    {
        Row blame{};
        for (std::size_t unit = 0; unit < units; ++unit) {
            m_gradients[outputRow][unit] += error * pass.hidden[unit];
            blame[unit] =
                error * m_weights[outputRow][unit] * static_cast<float>(pass.hidden[unit] > 0);
        }
        for (const std::size_t input : pass.inputs) {
            for (std::size_t unit = 0; unit < units; ++unit)
                m_gradients[input][unit] += blame[unit];
        }
    }

    std::vector<Row> m_weights = std::vector<Row>(outputRow + 1);
    std::vector<Row> m_gradients = m_weights;
    std::vector<Row> m_means = m_weights;
    std::vector<Row> m_squares = m_weights;
    float m_warmth = 0; ///< The first steps are small, while the averages mean little.
    std::vector<Pass> m_passes;
};

} // namespace

std::vector<Lesson> lessonsOf(GameId game, const std::vector<Ply> &plies)
{
    std::vector<Lesson> lessons;
    Go position(Board(game.size), {});
    for (const Ply &ply : plies) {
        Lesson lesson{position.board(), ply.ownership, sensibleStones(position)};
        PointMap<float> worths;
        for (const auto &[move, visits] : ply.visits)
            worths[move] = std::pow(static_cast<float>(visits), softening);
        float sum = 0;
        for (const Point move : lesson.moves)
            sum += lesson.shares.emplace_back(worths[move]);
        if (sum > 0) {
            for (float &share : lesson.shares)
                share /= sum;
            lessons.push_back(std::move(lesson));
        }
        position.play(Move::at(ply.played));
    }
    return lessons;
}

Weights fit(const std::vector<Lesson> &lessons, int epochs)
{
    Random random(1);
    Network network(random.branch(0));
    std::vector<std::size_t> order(lessons.size());
    std::iota(order.begin(), order.end(), 0);
    const std::optional<Ownership> unsurveyed;
    const std::size_t total = lessons.size() * static_cast<std::size_t>(epochs);
    for (std::size_t seen = 0; seen < total;) {
        if (seen % order.size() == 0)
            random.shuffle(order);
        const Lesson &lesson = lessons[order[seen % order.size()]];
        const auto &ownership =
            random.chanceInHundred(unsurveyedInHundred) ? unsurveyed : lesson.ownership;
        const auto symmetry = static_cast<unsigned>(random.below(Features::symmetries));
        network.study(lesson, Features(lesson.board, ownership, symmetry));
        if (++seen % batchSize == 0)
            network.step(firstRate * static_cast<float>(total - seen) / static_cast<float>(total));
    }
    return network.rounded();
}

Grade gradeOf(const Priors &priors, const std::vector<Lesson> &lessons)
{
    Grade grade;
    const double each = 1.0 / static_cast<double>(std::max<std::size_t>(lessons.size(), 1));
    for (const Lesson &lesson : lessons) {
        const std::vector<Prior> guesses =
            priors.of(lesson.moves, Features(lesson.board, lesson.ownership));
        for (std::size_t move = 0; move < guesses.size(); ++move)
            grade.bits -= each * lesson.shares[move] * std::log2(guesses[move].share);
        if (std::ranges::max_element(guesses, {}, &Prior::share) - guesses.begin()
            == std::ranges::max_element(lesson.shares) - lesson.shares.begin())
            grade.matches += each;
    }
    return grade;
}

} // namespace gameverse::go::training
