#include "features/arcade/painting/Stamps.h"

namespace gameverse::solo {

void Stamps::draw(QPainter &painter, const Stamp &stamp, const Drawing &drawing)
{
    if (stamp.opacity <= 0)
        return;
    const QTransform toPixels = painter.deviceTransform();
    const QTransform scale = QTransform::fromScale(toPixels.m11(), toPixels.m22());
    Kept &kept = m_kept[{stamp.kind, stamp.pose}];
    if (kept.image.isNull() || kept.version != stamp.version) {
        const QRect pixels = scale.mapRect(stamp.bounds).toAlignedRect();
        kept = {QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied), pixels.topLeft(),
                stamp.version};
        kept.image.fill(Qt::transparent);
        QPainter once(&kept.image);
        once.setTransform(scale * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
        once.setRenderHint(QPainter::Antialiasing);
        once.setPen(Qt::NoPen);
        drawing(once);
    }
    // Only a copy from pixel to pixel is fast.
    const QTransform world = painter.worldTransform();
    const double opacity = painter.opacity();
    painter.setWorldTransform(toPixels.inverted() * world);
    painter.setOpacity(opacity * stamp.opacity);
    painter.drawImage(kept.corner + toPixels.map(QPointF(stamp.shift.x, stamp.shift.y)).toPoint(),
                      kept.image);
    painter.setOpacity(opacity);
    painter.setWorldTransform(world);
}

} // namespace gameverse::solo
