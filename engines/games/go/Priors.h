// How likely each move is to be the search's choice, as a small network has learned in self-play.
#pragma once

#include "games/go/Features.h"

namespace gameverse::go {

struct Prior {
    Point move = noPoint;
    float share = 0;
};

/// One hidden layer of rectified units, in whole numbers so that every computer agrees.
class Priors {
public:
    static constexpr std::size_t units = 32;
    /// A row of weights for each input, and one more from the units to the score.
    static constexpr std::size_t weightCount = (Features::inputCount + 1) * units;
    /// The weight that stands for 1.
    static constexpr int scale = 256;
    /// No weight may be further from 0, so that no sum overflows.
    static constexpr int largestWeight = 32'767 / static_cast<int>(Features::count);

    /// With the weights that are compiled in.
    Priors();
    /// The weights are in two's complement, and must outlive this.
    explicit Priors(std::span<const std::uint16_t, weightCount> weights) : m_weights(weights) {}

    /// A move that scores 1 more is twice as likely.
    float scoreOf(const Features::Inputs &inputs) const;
    /// Of legal stones, in the same order. The shares add up to 1.
    std::vector<Prior> of(std::span<const Point> moves, const Features &features) const;

private:
    std::span<const std::uint16_t, weightCount> m_weights;
};

} // namespace gameverse::go
