// A random number for each move, which stays the same throughout one search.
#pragma once

#include "core/MoveForm.h"
#include "core/Random.h"

namespace gameverse {

/// By how much a move may seem worse than the best and still be chosen, so that openings vary.
template <class Heuristic, class Game>
int latitudeIn(const Game &game)
{
    if constexpr (requires { Heuristic::latitude(game); })
        return Heuristic::latitude(game);
    else
        return 0;
}

class Whims {
public:
    Whims() = default;
    /// Each is from 0 to `most`.
    Whims(int most, const Random &random) : m_most(most), m_random(random) {}

    template <class Move>
    int of(Move move) const
    {
        return m_most == 0 ? 0 : m_random.branch(labelOf(move)).below(m_most + 1);
    }

private:
    static std::uint64_t labelOf(Cell cell)
    {
        const int label = cell.row() * 256 + cell.column();
        return static_cast<std::uint64_t>(label);
    }
    static std::uint64_t labelOf(Drop drop) { return labelOf(drop.landing); }
    static std::uint64_t labelOf(Slide slide)
    {
        return labelOf(slide.from) << 16U | labelOf(slide.to);
    }
    static std::uint64_t labelOf(TokenPlacement move)
    {
        return labelOf(move.cell) << 8U | static_cast<std::uint8_t>(move.token);
    }

    int m_most = 0;
    Random m_random{0};
};

} // namespace gameverse
