// What the evaluation's features are worth. `TrainDraughts` learns it from self-play.
#pragma once

#include <cstdint>
#include <span>

namespace gameverse::draughts {

/// A view of two signed 16-bit numbers for each feature: its worth on a full board, and on an
/// empty one. A scale has only the first.
class Weights {
public:
    /// So many make a hundredth of a man.
    static constexpr int grain = 4;
    /// The scale that changes nothing.
    static constexpr int fullScale = 256;

    explicit constexpr Weights(std::span<const std::uint16_t> numbers) : m_numbers(numbers.data())
    {}

    constexpr int opening(std::size_t feature) const { return at(2 * feature); }
    constexpr int ending(std::size_t feature) const { return at(2 * feature + 1); }

private:
    constexpr int at(std::size_t place) const
    {
        return static_cast<std::int16_t>(m_numbers[place]);
    }

    const std::uint16_t *m_numbers;
};

} // namespace gameverse::draughts
