// Gold Runner's colours, made from the theme's. The bricks change theirs from level to level.
#pragma once

#include "features/arcade/painting/FieldPainter.h"

#include <array>

namespace gameverse::gold_runner {

struct Palette {
    QColor caveTop;
    QColor caveBottom;
    QColor hollow; ///< The inside of a hole or a doorway.
    QColor brick;
    QColor mortar;
    QColor rock;
    QColor ladder;
    QColor bar;
    QColor gold;
    QColor goldShine;
    QColor goldEdge;
    QColor runner;
    QColor helmet;
    QColor skin;
    QColor guard;
    QColor exit;
    QColor warning;
    QColor ink;
    bool hasLamps = false;
    bool isPlain = false; ///< There is no scenery, and no shading.
};

inline Palette paletteFor(const solo::Look &look, int level)
{
    constexpr std::array<QRgb, 5> clays{0xC0714A, 0xA98A62, 0x5F9C80, 0xA877A6, 0x8A7FD0};
    const QColor clay(clays.at(static_cast<std::size_t>(level - 1) / 2 % clays.size()));
    const auto pick = [&look](const QColor &dark, const QColor &light, const QColor &contrast) {
        if (look.isHighContrast)
            return contrast;
        return look.isLight() ? light : dark;
    };
    const QColor black(Qt::black);
    const QColor white(Qt::white);
    const QColor night = solo::mixed(look.surface, black, 0.45F);
    return {
        .caveTop = pick(night, solo::mixed(look.surface, look.accent, 0.08F), black),
        .caveBottom = pick(solo::mixed(look.surface, clay, 0.1F),
                           solo::mixed(look.surface, clay, 0.16F), black),
        .hollow = pick(night, solo::mixed(look.surface, clay, 0.2F), black),
        .brick = pick(clay, clay.darker(122), 0xC08040),
        .mortar = pick(clay.darker(230), clay.darker(210), black),
        .rock = pick(0x6B7894, 0x5A6680, 0xC8C8C8),
        .ladder = pick(0xE2CDA4, 0x6E4A22, white),
        .bar = pick(0xB9C8E2, 0x3D4A66, white),
        .gold = pick(0xFFC531, 0xFFC020, 0xFFE000),
        .goldShine = 0xFFF4BC,
        .goldEdge = pick(0x9A6200, 0x6B4300, black),
        .runner = pick(0x5BD6E8, look.accent, look.accent),
        .helmet = pick(white, 0x083A75, white),
        .skin = pick(0xF6CFA8, 0xD9975F, white),
        .guard = pick(0xFF6F7D, 0xB3202E, look.warning),
        .exit = pick(0x7DF0A8, 0x0B7238, 0x7DFFA8),
        .warning = look.warning,
        .ink = look.text,
        .hasLamps = !look.isLight(),
        .isPlain = look.isHighContrast,
    };
}

} // namespace gameverse::gold_runner
