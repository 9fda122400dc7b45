#include "tools/draughts/Descent.h"

#include <utility>

namespace gameverse::draughts {

Descent::Descent(Factors factors, std::size_t featureCount)
    : m_links(std::move(factors))
    , m_features(featureCount)
    , m_isMet(featureCount)
    , m_factors(m_links.stiffness().size())
    , m_moments(m_factors.size())
{}

void Descent::meet(std::size_t feature)
{
    m_isMet[feature] = 1;
    Tapered weight;
    for (const auto &[factor, coefficient] : m_links.of(feature))
        weight.add(m_factors[factor].weight, coefficient);
    m_features[feature] = {weight};
}

void Descent::step(double pace, double ridge)
{
    for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
        if (std::exchange(m_isMet[feature], 0) == 0)
            continue;
        for (const auto &[factor, coefficient] : m_links.of(feature))
            m_factors[factor].gradient.add(m_features[feature].gradient, coefficient);
    }

    constexpr float firstFading = 0.1F;
    constexpr float secondFading = 0.005F;
    // It keeps factors that the samples barely touch from taking full strides.
    constexpr float damping = 0.1F;
    const auto unbiasing = static_cast<float>(1 / (1 - std::pow(1 - secondFading, ++m_steps)));
    const auto move = [&](float &weight, float gradient, float &first, float &second) {
        first += firstFading * (gradient - first);
        second += secondFading * (gradient * gradient - second);
        weight -= static_cast<float>(pace) * first / (std::sqrt(second * unbiasing) + damping);
    };
    for (std::size_t factor = 0; factor < m_factors.size(); ++factor) {
        auto &[weight, gradient] = m_factors[factor];
        auto &[first, second] = m_moments[factor];
        const float pull = static_cast<float>(ridge) * m_links.stiffness()[factor];
        move(weight.mean, gradient.mean + pull * weight.mean, first.mean, second.mean);
        move(weight.slope, gradient.slope + pull * weight.slope, first.slope, second.slope);
        gradient = {};
    }
}

} // namespace gameverse::draughts
