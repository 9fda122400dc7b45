// Gradient descent on the factors, a batch at a time, by Kingma and Ba's Adam.
#pragma once

#include "tools/draughts/Factors.h"

#include <cmath>

namespace gameverse::draughts {

/// A weight halfway through the game, and what a full board adds to it.
struct Tapered {
    float mean = 0;
    float slope = 0;

    void add(Tapered other, float times)
    {
        mean += other.mean * times;
        slope += other.slope * times;
    }
};

/// A batch meets few of the features, so their weights are summed only as they are asked for.
class Descent {
public:
    Descent(Factors factors, std::size_t featureCount);

    Tapered weightOf(std::size_t feature)
    {
        if (m_isMet[feature] == 0)
            meet(feature);
        return m_features[feature].weight;
    }

    /// For a feature whose weight has been asked for since the last step.
    void blame(std::size_t feature, Tapered gradient)
    {
        m_features[feature].gradient.add(gradient, 1);
    }

    /// The ridge is this batch's share of the penalty.
    void step(double pace, double ridge);

private:
    struct Fitted {
        Tapered weight;
        Tapered gradient;
    };

    struct Moments {
        Tapered first;
        Tapered second;
    };

    void meet(std::size_t feature);

    Factors m_links;
    std::vector<Fitted> m_features;
    std::vector<std::uint8_t> m_isMet;
    std::vector<Fitted> m_factors;
    std::vector<Moments> m_moments;
    int m_steps = 0;
};

} // namespace gameverse::draughts
