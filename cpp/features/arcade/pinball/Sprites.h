// The table's pictures that are stamped, and not painted afresh for each frame.
#pragma once

#include "features/arcade/painting/FieldPainter.h"
#include "games/pinball/Table.h"

namespace gameverse::pinball {

enum class Picture : std::uint8_t {
    Lamp,
    Halo,
    GoalRing,
    StormRing,
    Target,
    SkillMark,
    LeftFlipper,
    RightFlipper,
    Ball,
    Trail,
    Spark,
    BigSpark,
    BumperFlash,
    SlingshotFlash,
    Meteor,
    Mote,
};

/// A solo::Stamp, in the table's own terms.
struct Sprite {
    Picture picture = Picture::Lamp;
    std::size_t index = 0;
    Circle bounds;
    Vector shift;
    double opacity = 1;
    int version = 0;
};

struct Sprites {
    QPainter &painter;
    solo::Stamps &stamps;

    void draw(const Sprite &sprite, const solo::Stamps::Drawing &drawing) const
    {
        stamps.draw(painter,
                    {static_cast<std::size_t>(sprite.picture), sprite.index,
                     solo::squareAbout(sprite.bounds.centre, sprite.bounds.radius), sprite.shift,
                     sprite.opacity, sprite.version},
                    drawing);
    }
};

} // namespace gameverse::pinball
