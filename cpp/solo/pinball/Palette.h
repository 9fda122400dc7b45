// The colours of the table: a night sky, or a dawn in the light theme.
#pragma once

#include "FieldPainter.h"

#include <array>

namespace gameverse::pinball {

struct Palette {
    QColor skyTop;
    QColor skyBottom;
    QColor cabinet;
    QColor block;
    QColor rail;
    QColor ink;   ///< Stars, and the ball's outline in the light theme.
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
        if (look.isLight()) {
            return {0xDCE4FB,     0xFFF1E6, solo::mixed(look.surface, 0x56639A, 0.42F),
                    0xB4BFEA,     0x39457A, look.text,
                    look.surface, 0x9C5A00, 0x00698A,
                    0xC01F66,     0x0F7040, 0x6537C4,
                    look.warning};
        }
        Palette night{0x1A1448,    0x081226, solo::mixed(look.surface, 0x46558C, 0.3F),
                      0x33307A,    0x9FB0E8, look.text,
                      0x070A18,    0xFFC857, 0x5BD6E8,
                      0xFF78B0,    0x78E6A0, 0xB392FF,
                      look.warning};
        if (look.isHighContrast) {
            night.skyTop = night.skyBottom = night.paper = look.surface;
            night.cabinet = night.block = 0x2A2A2A;
            night.rail = look.edge;
            night.isPlain = true;
        }
        return night;
    }

    QColor planet(std::size_t index) const { return std::array{gold, cyan, rose}.at(index % 3); }
};

} // namespace gameverse::pinball
