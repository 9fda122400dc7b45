// What features have in common. The trainer fits each weight as a sum of factors, most of which
// other features share, so that a pattern that is rare or unseen is judged by its likenesses.
#pragma once

#include "games/draughts/Rules.h"

#include <span>
#include <vector>

namespace gameverse::draughts {

class Factors {
public:
    struct Link {
        std::uint32_t factor = 0;
        float coefficient = 0;
    };

    explicit Factors(const Rules &rules);

    std::span<const Link> of(std::size_t feature) const
    {
        return std::span(m_links).subspan(m_starts[feature],
                                          m_starts[feature + 1] - m_starts[feature]);
    }

    /// For each factor, how hard it is held to zero.
    std::span<const float> stiffness() const { return m_stiffness; }

private:
    std::vector<Link> m_links;
    std::vector<std::size_t> m_starts{0};
    std::vector<float> m_stiffness;
};

} // namespace gameverse::draughts
