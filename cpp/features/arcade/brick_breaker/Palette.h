// Brick Breaker's colours in each theme.
#pragma once

#include "features/arcade/painting/FieldPainter.h"
#include "games/brick_breaker/Powers.h"
#include "games/brick_breaker/Wall.h"

namespace gameverse::brick_breaker {

struct Palette {
    explicit Palette(const solo::Look &look)
        : isLight(look.isLight())
        , isFlat(look.isHighContrast)
        , ball(look.text)
        , paddle(look.accent)
        , danger(look.warning)
        , frame(look.edge)
        , sky(isFlat ? look.surface : pick(0x0B1020, 0xFFFFFF))
        , ink(isFlat ? look.surface : pick(0x111728, 0xFFFFFF))
        , tough(pick(0xC3CEE2, 0x4A5878))
        , steel(isFlat ? look.text : pick(0x8492AD, 0x232B3D))
        , gold(pick(0xFFD966, 0x946200))
        , hues{pick(0xFF6F7D, 0xD12F4B), pick(0xFF9F4D, 0xC4560A), pick(0xF5D455, 0x9A7600),
               pick(0x5FDB95, 0x14854D), pick(0x58BFFF, 0x1670CF), pick(0xBE92FF, 0x8348DB)}
    {}

    QColor pick(QRgb onDark, QRgb onLight) const { return {isLight ? onLight : onDark}; }
    QColor hue(int index) const { return hues.at(static_cast<std::size_t>(index % Brick::hues)); }

    QColor of(const Brick &brick) const
    {
        switch (brick.kind) {
        case Kind::Tough:
            return tough;
        case Kind::Unbreakable:
            return steel;
        case Kind::Bonus:
            return gold;
        case Kind::Life:
            return hue(0);
        case Kind::Blast:
            return hue(1);
        default:
            return hue(brick.hue);
        }
    }

    QColor of(Power power) const
    {
        constexpr std::array hueOfPower{4, 1, 3, 1, 2, 5, 0};
        return hue(hueOfPower.at(static_cast<std::size_t>(power)));
    }

    bool isLight;
    bool isFlat; ///< No gradients, glows or scenery.
    QColor ball;
    QColor paddle;
    QColor danger;
    QColor frame;
    QColor sky;
    QColor ink; ///< For marks on a brick or a capsule.
    QColor tough;
    QColor steel;
    QColor gold;
    std::array<QColor, Brick::hues> hues;
};

} // namespace gameverse::brick_breaker
