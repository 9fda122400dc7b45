#include "Sprites.h"

namespace gameverse::pinball {

void Sprites::begin(QPainter &painter, const solo::Look &look)
{
    if (painter.deviceTransform() != m_toPixels || look != m_look)
        m_kept.clear();
    m_painter = &painter;
    m_toPixels = painter.deviceTransform();
    m_look = look;
}

void Sprites::draw(const Sprite &sprite, const std::function<void(QPainter &)> &paint)
{
    if (sprite.opacity <= 0)
        return;
    Kept &kept = m_kept[{sprite.picture, sprite.index}];
    if (kept.image.isNull() || kept.version != sprite.version) {
        const auto &[centre, radius] = sprite.bounds;
        const QRectF square(centre.x - radius, centre.y - radius, radius * 2, radius * 2);
        const QRect pixels = m_toPixels.mapRect(square).toAlignedRect();
        kept = {QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied), pixels.topLeft(),
                sprite.version};
        kept.image.fill(Qt::transparent);
        QPainter painter(&kept.image);
        painter.setTransform(m_toPixels * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        paint(painter);
    }
    // Only a copy from pixel to pixel is fast.
    const QPointF shift = m_toPixels.map(solo::toPoint(sprite.shift)) - m_toPixels.map(QPointF());
    m_painter->save();
    m_painter->setWorldTransform(m_toPixels.inverted(), true);
    m_painter->setRenderHint(QPainter::Antialiasing, false);
    m_painter->setOpacity(m_painter->opacity() * sprite.opacity);
    m_painter->drawImage(kept.corner + shift.toPoint(), kept.image);
    m_painter->restore();
}

} // namespace gameverse::pinball
