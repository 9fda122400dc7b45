// Tunes the solver's move ordering for the fewest positions searched, by simultaneous perturbation:
// each position is solved with every weight nudged one way or the other, and again the other way.
#pragma once

#include "games/four_in_a_row/Ordering.h"

#include <iosfwd>

namespace gameverse::four_in_a_row {

class Tuner {
public:
    /// It starts from a rule of thumb: towards the centre, make threats, and do not waste them.
    Tuner();

    /// Learns from so many new positions. What comes of it does not depend on the threads.
    void runRound(int positions, int threads);

    int rounds() const { return m_rounds; }
    Ordering ordering() const;

    friend std::ostream &operator<<(std::ostream &output, const Tuner &tuner);
    friend std::istream &operator>>(std::istream &input, Tuner &tuner);

private:
    int m_rounds = 0;
    std::array<std::array<double, TraitCount>, 2> m_weights{};
};

/// The mean positions searched in so many positions that the tuner never learns from.
std::uint64_t meanCostOf(const Ordering &ordering, int positions, int threads);

} // namespace gameverse::four_in_a_row
