// Keeps each piece's drawing as pixels. Bricks change too often to be part of the backdrop.
#pragma once

#include "Palette.h"

#include <QImage>

#include <functional>
#include <map>

namespace gameverse::brick_breaker {

class Sprites {
public:
    /// Call it for each frame. It forgets what was drawn in another look or at another size.
    void prepare(const QPainter &painter, const solo::Look &look);

    void stampBricks(QPainter &painter, const Palette &palette, const Wall &wall);
    void stampCapsule(QPainter &painter, const Palette &palette, Power power, Vector place);
    /// A small capsule.
    void stampBadge(QPainter &painter, const Palette &palette, Power power, Vector place);
    void stampGlow(QPainter &painter, const Palette &palette, Vector place);

private:
    using Drawing = std::function<void(QPainter &)>;

    const QImage &imageOf(int key, QSizeF size, const Drawing &draw);
    void stamp(QPainter &painter, const QImage &image, Vector place) const;

    std::map<int, QImage> m_images;
    solo::Look m_look;
    QTransform m_toPixels;
};

} // namespace gameverse::brick_breaker
