#include "games/brick_breaker/Wall.h"

#include <utility>

namespace gameverse::brick_breaker {

void Wall::lay(Slot slot, Brick brick)
{
    m_bricks[indexOf(slot)] = brick;
    if (brick.isBreakable())
        ++m_bricksLeft;
}

std::optional<Slot> Wall::nearestBreakable(Vector place) const
{
    const auto distanceTo = [place](Slot slot) { return (slot.centre() - place).length(); };
    std::optional<Slot> nearest;
    for (const Slot slot : allSlots) {
        if (at(slot).isBreakable() && (!nearest || distanceTo(slot) < distanceTo(*nearest)))
            nearest = slot;
    }
    return nearest;
}

void Wall::hit(Slot slot, std::vector<Damage> &damage)
{
    Brick &brick = m_bricks[indexOf(slot)];
    if (brick.isBreakable() && brick.hitsLeft == 1) {
        destroy(slot, damage);
        return;
    }
    damage.push_back({slot, brick, false});
    if (brick.isBreakable())
        --brick.hitsLeft;
}

void Wall::destroy(Slot slot, std::vector<Damage> &damage)
{
    if (!slot.exists() || !at(slot).isBreakable())
        return;
    const Brick brick = std::exchange(m_bricks[indexOf(slot)], {});
    --m_bricksLeft;
    damage.push_back({slot, brick, true});
    if (brick.kind != Kind::Blast)
        return;
    for (const int down : {-1, 0, 1}) {
        for (const int across : {-1, 0, 1})
            destroy({slot.column + across, slot.row + down}, damage);
    }
}

} // namespace gameverse::brick_breaker
