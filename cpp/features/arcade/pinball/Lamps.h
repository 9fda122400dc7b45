// The lamps that are set into the table. An unlit one is an outline, and a lit one is filled.
#pragma once

#include "features/arcade/pinball/Palette.h"
#include "features/arcade/pinball/Sprites.h"
#include "games/pinball/Pinball.h"

namespace gameverse::pinball {

class Lamps {
public:
    Lamps();

    void paintUnlit(QPainter &painter, const Palette &palette) const;
    void paintLit(const Sprites &sprites, const Palette &palette, const Pinball &game,
                  bool mayBlink) const;

private:
    enum class Meaning : std::uint8_t {
        Goal,
        Prize,
        Lane,
        SkillShot,
        Multiplier,
        Orbit,
        Storm,
        Saver,
        Warning,
    };

    struct Lamp {
        Meaning meaning = Meaning::Goal;
        int index = 0;
        QColor Palette::*color = nullptr;
        QPolygonF shape;
    };

    void addShotLamps();
    void addDialLamps();
    static bool isUrgent(const Lamp &lamp, const Pinball &game);
    static bool isLit(const Lamp &lamp, const Pinball &game);

    std::vector<Lamp> m_lamps;
};

} // namespace gameverse::pinball
