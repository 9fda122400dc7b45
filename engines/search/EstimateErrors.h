// How far one side's estimates have been from what the search then found, by structure.
#pragma once

#include "search/SearchNode.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace gameverse {

class EstimateErrors {
public:
    /// What to add to an estimate.
    int correctionFor(const Structures &structures) const
    {
        int sum = 0;
        for (std::size_t part = 0; part < structureCount; ++part)
            sum += m_errors[slotOf(structures, part)];
        return sum / 14;
    }

    /// The error is what remains after the correction. A deeper search teaches more.
    void learn(const Structures &structures, int error, int depth)
    {
        const int change = std::clamp(error * depth / 4, -largest / 4, largest / 4);
        for (std::size_t part = 0; part < structureCount; ++part) {
            std::int16_t &known = m_errors[slotOf(structures, part)];
            known = static_cast<std::int16_t>(known + change - known * std::abs(change) / largest);
        }
    }

private:
    static constexpr int largest = 1'024;
    static constexpr unsigned slotBits = 14;

    static std::size_t slotOf(const Structures &structures, std::size_t part)
    {
        return part << slotBits | static_cast<std::size_t>(structures[part] >> (64U - slotBits));
    }

    std::vector<std::int16_t> m_errors = std::vector<std::int16_t>(structureCount << slotBits);
};

} // namespace gameverse
