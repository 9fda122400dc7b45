// The bricks of a level, and what a hit does to them.
#pragma once

#include "games/brick_breaker/Field.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace gameverse::brick_breaker {

enum class Kind : std::uint8_t { None, Plain, Tough, Unbreakable, Bonus, Life, Blast };

struct Brick {
    static constexpr int hues = 6;

    Kind kind = Kind::None;
    std::uint8_t hue = 0; ///< Only for show.
    std::uint8_t hitsLeft = 1;

    bool isBreakable() const { return kind != Kind::None && kind != Kind::Unbreakable; }
};

/// Where a brick can be.
struct Slot {
    int column = 0;
    int row = 0;

    bool exists() const
    {
        return column >= 0 && column < field::columns && row >= 0 && row < field::rows;
    }
    Vector centre() const
    {
        return {field::left + (column + 0.5) * field::brickWidth,
                field::top + (row + 0.5) * field::brickHeight};
    }
};

inline constexpr auto allSlots = [] {
    std::array<Slot, std::size_t{field::columns} * field::rows> all;
    int index = 0;
    for (Slot &slot : all) {
        slot = {index % field::columns, index / field::columns};
        ++index;
    }
    return all;
}();

/// What became of a brick that was hit.
struct Damage {
    Slot slot;
    Brick brick; ///< As it was before.
    bool isBroken = false;
};

class Wall {
public:
    const Brick &at(Slot slot) const { return m_bricks[indexOf(slot)]; }
    /// The slot must be empty.
    void lay(Slot slot, Brick brick);
    /// Those that can be broken.
    int bricksLeft() const { return m_bricksLeft; }
    std::optional<Slot> nearestBreakable(Vector place) const;

    /// Both add what they did to the list. A blast brick takes its eight neighbours with it.
    void hit(Slot slot, std::vector<Damage> &damage);
    void destroy(Slot slot, std::vector<Damage> &damage);

private:
    static std::size_t indexOf(Slot slot)
    {
        const int index = slot.row * field::columns + slot.column;
        return static_cast<std::size_t>(index);
    }

    std::array<Brick, allSlots.size()> m_bricks;
    int m_bricksLeft = 0;
};

} // namespace gameverse::brick_breaker
