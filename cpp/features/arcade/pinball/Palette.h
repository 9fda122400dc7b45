// The colours of the table: a night sky, or a dawn in the light theme.
#pragma once

#include "features/arcade/painting/FieldPainter.h"

#include <array>

namespace gameverse::pinball {

struct Palette {
    QColor skyTop;
    QColor skyBottom;
    QColor cabinet;
    QColor block;
    QColor rail;
    QColor ink;   ///< The ball, and the stars.
    QColor paper; ///< The opposite of ink.
    QColor gold;  ///< Goals and prizes.
    QColor cyan;  ///< The orbits, and multiball.
    QColor rose;  ///< The targets, and the storm.
    QColor green; ///< The top lanes, and the bonus.
    QColor violet;
    QColor warning;
    bool isPlain = false; ///< No shading, glow or scenery.

    static Palette of(const solo::Look &look)
    {
        if (look.isLight())
            return dawn(look);
        Palette palette = night(look);
        if (look.isHighContrast) {
            palette.skyTop = palette.skyBottom = palette.paper = look.surface;
            palette.cabinet = palette.block = 0x2A2A2A;
            palette.rail = look.edge;
            palette.isPlain = true;
        }
        return palette;
    }

    /// A bumper's ring and sparks.
    QColor ring(std::size_t index) const { return std::array{gold, cyan, rose}.at(index % 3); }
    /// Its body, which is bright in any theme.
    static QColor planet(std::size_t index) { return night({}).ring(index); }

private:
    static Palette night(const solo::Look &look)
    {
        return {.skyTop = 0x1A1448,
                .skyBottom = 0x081226,
                .cabinet = solo::mixed(look.surface, 0x46558C, 0.3F),
                .block = 0x33307A,
                .rail = 0x9FB0E8,
                .ink = look.text,
                .paper = 0x070A18,
                .gold = 0xFFC857,
                .cyan = 0x5BD6E8,
                .rose = 0xFF78B0,
                .green = 0x78E6A0,
                .violet = 0xB392FF,
                .warning = look.warning};
    }

    static Palette dawn(const solo::Look &look)
    {
        return {.skyTop = 0xE4EAFD,
                .skyBottom = 0xFFF4EA,
                .cabinet = solo::mixed(look.surface, 0x56639A, 0.42F),
                .block = 0xB4BFEA,
                .rail = 0x39457A,
                .ink = look.text,
                .paper = look.surface,
                .gold = 0xAD5400,
                .cyan = 0x00698A,
                .rose = 0xC01F66,
                .green = 0x0F7040,
                .violet = 0x6537C4,
                .warning = look.warning};
    }
};

} // namespace gameverse::pinball
