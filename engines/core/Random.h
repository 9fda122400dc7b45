// Seeded random numbers that are the same with every compiler and standard library.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace gameverse {

/// SplitMix64, by Steele, Lea and Flood.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next()
    {
        m_state += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31U);
    }

    /// Uniform in [0, bound), for a positive bound.
    constexpr int below(int bound)
    {
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t biased = (0 - range) % range;
        std::uint64_t drawn = next();
        while (drawn < biased)
            drawn = next();
        return static_cast<int>(drawn % range);
    }

    /// Uniform in [low, high).
    constexpr double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }

    /// One of the items, of which there must be at least one.
    template <class Range>
    constexpr auto among(const Range &items)
    {
        return *std::next(items.begin(), below(static_cast<int>(items.size())));
    }

    template <class Range>
    constexpr void shuffle(Range &items)
    {
        for (int count = static_cast<int>(items.size()); count > 1; --count)
            std::iter_swap(items.begin() + (count - 1), items.begin() + below(count));
    }

    constexpr bool chanceInHundred(int times) { return below(100) < times; }

    /// A separate generator for each label. Using it leaves this one as it is.
    constexpr Random branch(std::uint64_t label) const
    {
        return Random(Random(m_state ^ Random(label).next()).next());
    }

private:
    std::uint64_t m_state;
};

} // namespace gameverse
