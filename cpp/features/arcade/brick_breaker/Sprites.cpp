#include "features/arcade/brick_breaker/Sprites.h"

#include "features/arcade/brick_breaker/Art.h"

namespace gameverse::brick_breaker {
namespace {

enum Picture : std::uint8_t { BrickPicture, CapsulePicture, BadgePicture, GlowPicture };

std::size_t poseOf(const Brick &brick)
{
    const int pose = static_cast<int>(brick.kind) * 100 + brick.hue * 10 + brick.hitsLeft;
    return static_cast<std::size_t>(pose);
}

} // namespace

void Sprites::stampBricks(const Wall &wall) const
{
    const QRectF bounds(-field::brickWidth / 2, -field::brickHeight / 2, field::brickWidth,
                        field::brickHeight);
    for (const Slot slot : allSlots) {
        if (const Brick &brick = wall.at(slot); brick.kind != Kind::None)
            stamps.draw(painter, {BrickPicture, poseOf(brick), bounds, slot.centre()},
                        [&](QPainter &sprite) { art::drawBrick(sprite, palette, brick); });
    }
}

void Sprites::stampCapsule(Power power, Vector place) const
{
    const QRectF bounds = solo::squareAbout({}, 1.5 * Capsule::radius);
    stamps.draw(painter, {CapsulePicture, static_cast<std::size_t>(power), bounds, place},
                [&](QPainter &sprite) { art::drawCapsule(sprite, palette, power); });
}

void Sprites::stampBadge(Power power, Vector place) const
{
    const QRectF bounds = solo::squareAbout({}, Capsule::radius);
    stamps.draw(painter, {BadgePicture, static_cast<std::size_t>(power), bounds, place},
                [&](QPainter &sprite) {
                    sprite.scale(0.7, 0.7);
                    art::drawCapsule(sprite, palette, power);
                });
}

void Sprites::stampGlow(Vector place) const
{
    constexpr double radius = 24;
    stamps.draw(painter, {GlowPicture, 0, solo::squareAbout({}, radius), place},
                [&](QPainter &sprite) {
                    art::drawGlow(sprite, solo::faded(palette.paddle, palette.isLight ? 0.35 : 0.7),
                                  radius);
                });
}

} // namespace gameverse::brick_breaker
