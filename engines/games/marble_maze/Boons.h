// The gifts that are offered between rooms, each of which lasts for the rest of the run.
#pragma once

#include "core/Random.h"
#include "realtime/Simulation.h"

namespace gameverse::marble_maze {

enum class Boon : std::uint8_t {
    Grip,
    Magnet,
    Armour,
    Spring,
    SlowTime,
    SpareMarbles,
    Greed,
    SafetyNet,
    Ram,
    Quicksilver,
};
inline constexpr int boonCount = static_cast<int>(Boon::Quicksilver) + 1;

class Boons {
public:
    constexpr bool has(Boon boon) const { return (m_bits & bitOf(boon)) != 0; }
    constexpr Boons with(Boon boon) const
    {
        Boons more = *this;
        more.m_bits |= bitOf(boon);
        return more;
    }

private:
    static constexpr unsigned bitOf(Boon boon) { return 1U << static_cast<unsigned>(boon); }

    unsigned m_bits = 0;
};

solo::Choice describe(Boon boon);
/// Empty if there are none.
Message namesOf(Boons boons);

/// Three boons that the player lacks, and the mark that moves among them.
class Offer {
public:
    Offer(Boons owned, Random random);

    /// One step of choosing. Returns the boon, once it is taken.
    std::optional<Boon> advance(Input held, Input pressed);

    const std::vector<Boon> &boons() const { return m_boons; }
    int marked() const { return m_marked; }

private:
    std::vector<Boon> m_boons;
    int m_marked = 0;
    int m_quietSteps = 0;
};

} // namespace gameverse::marble_maze
