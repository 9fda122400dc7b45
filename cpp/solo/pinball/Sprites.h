// Small pictures that are painted once and then copied, which is many times faster than filling.
#pragma once

#include "FieldPainter.h"
#include "games/pinball/Table.h"

#include <QImage>

#include <functional>
#include <map>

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

struct Sprite {
    Picture picture = Picture::Lamp;
    std::size_t index = 0; ///< Each picture and index is kept.
    Circle bounds;         ///< In the table's units. Nothing is painted outside its square.
    Vector shift;          ///< From where it was painted to where it is shown.
    double opacity = 1;
    int version = 0; ///< It is painted again when this changes.
};

class Sprites {
public:
    /// Call it at the start of each frame. The painter must outlast the frame.
    void begin(QPainter &painter, const solo::Look &look);
    void draw(const Sprite &sprite, const std::function<void(QPainter &)> &paint);

private:
    struct Kept {
        QImage image;
        QPoint corner;
        int version = 0;
    };

    QPainter *m_painter = nullptr;
    QTransform m_toPixels;
    solo::Look m_look;
    std::map<std::pair<Picture, std::size_t>, Kept> m_kept;
};

} // namespace gameverse::pinball
