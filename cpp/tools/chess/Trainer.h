// Fits the network to samples by Adam, in floating point, and rounds it for the engine.
#pragma once

#include "core/Random.h"
#include "games/chess/Network.h"
#include "tools/chess/Samples.h"

#include <memory>

namespace gameverse::chess {

class Trainer {
public:
    /// Begins with small random weights.
    explicit Trainer(Random random);
    explicit Trainer(std::span<const std::int16_t> rounded);

    /// One step down the gradient, in which the weights also shrink by rate times decay. Gives the
    /// mean squared error before it.
    float learn(std::span<const Sample> batch, float rate, float decay);
    float errorOn(std::span<const Sample> samples) const;
    std::vector<std::int16_t> rounded() const;

private:
    /// As many numbers as the network has, aligned for vector instructions.
    struct alignas(64) Table {
        std::array<float, Network::weightCount> values{};
    };

    std::unique_ptr<Table> m_weights = std::make_unique<Table>();
    std::unique_ptr<Table> m_slopes = std::make_unique<Table>();
    std::unique_ptr<Table> m_meanSlopes = std::make_unique<Table>();
    std::unique_ptr<Table> m_meanSquares = std::make_unique<Table>();
    int m_steps = 0;
};

} // namespace gameverse::chess
