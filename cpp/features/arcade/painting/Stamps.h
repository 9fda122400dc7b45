// Small pictures that are painted once and then copied, which is many times faster than filling.
#pragma once

#include "realtime/Vector.h"

#include <QImage>
#include <QPainter>

#include <functional>
#include <map>

namespace gameverse::solo {

struct Stamp {
    std::size_t kind = 0; ///< A picture is kept for each kind and pose.
    std::size_t pose = 0;
    QRectF bounds; ///< Nothing is painted outside them.
    Vector shift;  ///< From where it was painted to where it is shown, to the nearest pixel.
    double opacity = 1;
    int version = 0; ///< It is painted again when this changes.
};

/// Bounds that reach so far each way from a place.
inline QRectF squareAbout(Vector middle, double reach)
{
    return {middle.x - reach, middle.y - reach, 2 * reach, 2 * reach};
}

class Stamps {
public:
    using Drawing = std::function<void(QPainter &)>;

    /// The drawing is called only if its picture is not kept, with antialiasing and no pen.
    void draw(QPainter &painter, const Stamp &stamp, const Drawing &drawing);
    void clear() { m_kept.clear(); }

private:
    struct Kept {
        QImage image;
        QPoint corner;
        int version = 0;
    };

    std::map<std::pair<std::size_t, std::size_t>, Kept> m_kept;
};

} // namespace gameverse::solo
