// Marble Maze's colours. Each room has a stone of its own, and the pieces are the same in all.
#pragma once

#include "features/arcade/painting/FieldPainter.h"

#include <array>

namespace gameverse::marble_maze {

struct Palette {
    Palette(const solo::Look &look, int room)
        : isPlain(look.isHighContrast)
        , isStill(look.reducesMotion)
        , ink(look.text)
        , paper(look.surface)
        , accent(look.accent)
    {
        using solo::mixed;
        constexpr std::array<QRgb, 8> stones{0x4FA58B, 0xC08A4E, 0x9A7BD0, 0x86A850,
                                             0x5E9BD6, 0xC9705A, 0x4FA3B5, 0xB8659B};
        const QColor stone(stones[static_cast<std::size_t>(room - 1) % stones.size()]);
        const bool isLight = look.isLight();
        const auto pick = [isLight](QRgb onDark, QRgb onLight) {
            return QColor(isLight ? onLight : onDark);
        };

        floor = isPlain ? paper : mixed(paper, stone, 0.17F);
        wall = isPlain ? QColor(0x5A5A5A)
                       : mixed(stone, pick(0x6F7F9F, 0x4A5068), isLight ? 0.45F : 0.2F);
        wallEdge = isPlain ? ink : mixed(wall, ink, 0.45F);
        rim = isPlain ? ink : pick(0xB4BFD4, 0x39425A);
        ice = isPlain ? QColor(0x0A2C44) : pick(0x285478, 0xC2E6FA);
        sand = isPlain ? QColor(0x382C0C) : pick(0x54482F, 0xF0DCA6);
        belt = isPlain ? QColor(0x1C1C1C) : pick(0x1B2130, 0xC9CEDA);
        plank = isPlain ? QColor(0x40301C) : pick(0x5C4630, 0xE3C79C);
        steel = pick(0xD5DCE8, 0x4C566C);
        danger = isPlain ? look.warning : pick(0xFF7A6E, 0xBE2A1E);
        gold = pick(0xFFC857, 0x8F5A00);
        gem = pick(0x5BE3E8, 0x08707F);
        heart = pick(0xFF8FB8, 0xB81F62);
        goal = pick(0x7CF0A0, 0x11702F);
        chaser = pick(0xE29BFF, 0x7A25AD);
        marble = pick(0xF4F8FF, 0x1C56C4);
        swirl = pick(0x2F7FE0, 0xBFE0FF);
    }

    bool isPlain; ///< No shading or texture, for High Contrast.
    bool isStill; ///< For Reduced Motion.
    QColor ink;
    QColor paper;
    QColor accent;
    QColor depth{0x04, 0x05, 0x0A};
    QColor floor;
    QColor wall;
    QColor wallEdge;
    QColor rim; ///< Of whatever the marble can fall into.
    QColor ice;
    QColor sand;
    QColor belt;
    QColor plank;
    QColor steel;
    QColor danger;
    QColor gold;
    QColor gem;
    QColor heart;
    QColor goal;
    QColor chaser;
    QColor marble;
    QColor swirl;
};

} // namespace gameverse::marble_maze
