#include "tools/chess/Trainer.h"

#include <cmath>
#include <utility>

namespace gameverse::chess {
namespace {

constexpr std::size_t width = Network::width;
constexpr std::size_t firstOutputWeight = Network::firstOutputRow * width;
/// With 32 pieces, no sum of such weights overflows the engine's 16 bits.
constexpr float largestWeight =
    static_cast<float>(Network::largestOutputWeight) / Network::outputUnit;
constexpr float logitPerOutput = Network::pawn / leadPerLogit;

using Row = std::array<float, width>;

float unitOf(std::size_t weight)
{
    return static_cast<float>(weight < firstOutputWeight ? Network::hiddenUnit
                                                         : Network::outputUnit);
}

/// One side's view of a sample, on its way through the network.
class View {
public:
    View(const float *weights, const Sample &sample, Side viewer)
        : m_outputs((Network::firstOutputRow + 2 * Network::phaseOf(sample.occupied)
                     + static_cast<std::size_t>(viewer))
                    * width)
    {
        const Square flip =
            Network::flipFor(viewer, sample.kings[static_cast<std::size_t>(viewer)]);
        Row sums{};
        const auto add = [&](std::size_t row) {
            m_rows[m_rowCount++] = row * width;
            for (std::size_t unit = 0; unit < width; ++unit)
                sums[unit] += weights[row * width + unit];
        };
        for (const Square square : Each(sample.occupied)) {
            const unsigned piece = sample.pieceAt(m_rowCount);
            add(Network::inputOf((piece < 8) == (viewer == white), static_cast<Kind>(piece % 8),
                                 square ^ flip));
        }
        add(Network::biasRow);
        for (std::size_t unit = 0; unit < width; ++unit)
            m_clipped[unit] = std::min(std::max(sums[unit], 0.0F), 1.0F);
    }

    float output(const float *weights) const
    {
        float sum = 0;
        for (std::size_t unit = 0; unit < width; ++unit)
            sum += m_clipped[unit] * m_clipped[unit] * weights[m_outputs + unit];
        return sum;
    }

    void addSlopes(const float *weights, float outputsSlope, float *__restrict slopes) const
    {
        Row hidden;
        for (std::size_t unit = 0; unit < width; ++unit) {
            const float clipped = m_clipped[unit];
            slopes[m_outputs + unit] += outputsSlope * clipped * clipped;
            const float slope = 2 * outputsSlope * clipped * weights[m_outputs + unit];
            hidden[unit] = clipped < 1 ? slope : 0;
        }
        for (const std::size_t row : rows()) {
            for (std::size_t unit = 0; unit < width; ++unit)
                slopes[row + unit] += hidden[unit];
        }
    }

private:
    std::span<const std::size_t> rows() const { return {m_rows.data(), m_rowCount}; }

    alignas(64) Row m_clipped;
    std::array<std::size_t, 33> m_rows; ///< Where each piece's weights begin, and the biases.
    std::size_t m_rowCount = 0;
    std::size_t m_outputs;
};

/// Gives the mean squared error. Without slopes to add to, it only measures.
float pass(const float *weights, std::span<const Sample> samples, float *slopes)
{
    double squares = 0;
    for (const Sample &sample : samples) {
        const View own(weights, sample, white);
        const View other(weights, sample, black);
        const std::size_t bias = Network::outputBiasRow * width + Network::phaseOf(sample.occupied);
        const float logit =
            (own.output(weights) + other.output(weights) + weights[bias]) * logitPerOutput
            + static_cast<float>(sample.material) / leadPerLogit;
        const float share = 1 / (1 + std::exp(-std::clamp(logit, -30.0F, 30.0F)));
        const float error = share - sample.share;
        squares += error * error;
        if (slopes == nullptr)
            continue;
        // The floor lets it go on learning which of two won positions is the better.
        const float slope = error * (share * (1 - share) + 0.02F);
        slopes[bias] += slope;
        own.addSlopes(weights, slope, slopes);
        other.addSlopes(weights, slope, slopes);
    }
    return static_cast<float>(squares / static_cast<double>(samples.size()));
}

struct Step {
    float *__restrict weights;
    float *__restrict slopes;
    float *__restrict meanSlopes;
    float *__restrict meanSquares;
    float rate;
    float shrinking;
};

void descend(Step step)
{
    for (std::size_t index = 0; index < Network::weightCount; ++index) {
        // The nudge keeps the means of weights that are never used from becoming subnormal.
        const float slope = std::exchange(step.slopes[index], 0.0F) + 1e-12F;
        const float mean = step.meanSlopes[index] += 0.1F * (slope - step.meanSlopes[index]);
        const float square = step.meanSquares[index] +=
            0.001F * (slope * slope - step.meanSquares[index]);
        const float weight =
            step.weights[index] * step.shrinking - step.rate * mean / (std::sqrt(square) + 1e-5F);
        step.weights[index] = std::min(std::max(weight, -largestWeight), largestWeight);
    }
}

} // namespace

Trainer::Trainer(Random random)
{
    for (std::size_t index = 0; index < Network::outputBiasRow * width; ++index)
        m_weights->values[index] = static_cast<float>(random.between(-0.06, 0.06));
    std::fill_n(&m_weights->values[Network::biasRow * width], width, 0.25F);
}

Trainer::Trainer(std::span<const std::int16_t> rounded)
{
    for (std::size_t index = 0; index < Network::weightCount; ++index)
        m_weights->values[index] = static_cast<float>(rounded[index]) / unitOf(index);
}

float Trainer::learn(std::span<const Sample> batch, float rate, float decay)
{
    const float error = Vectorised<pass>::with(widestVectors())(m_weights->values.data(), batch,
                                                                m_slopes->values.data());
    // The means begin at zero, which would make the first steps too long.
    const float warmth = std::min(1.0F, static_cast<float>(++m_steps) / 300);
    const float correction = std::sqrt(1 - std::pow(0.999F, static_cast<float>(m_steps)));
    Vectorised<descend>::with(widestVectors())(
        {m_weights->values.data(), m_slopes->values.data(), m_meanSlopes->values.data(),
         m_meanSquares->values.data(), rate * warmth * correction, 1 - rate * decay});
    return error;
}

float Trainer::errorOn(std::span<const Sample> samples) const
{
    return Vectorised<pass>::with(widestVectors())(m_weights->values.data(), samples, nullptr);
}

std::vector<std::int16_t> Trainer::rounded() const
{
    std::vector<std::int16_t> weights(Network::weightCount);
    for (std::size_t index = 0; index < weights.size(); ++index)
        weights[index] =
            static_cast<std::int16_t>(std::lround(m_weights->values[index] * unitOf(index)));
    return weights;
}

} // namespace gameverse::chess
