#include "features/arcade/painting/FieldRenderer.h"

#include <QPainterPath>

namespace gameverse::solo {
namespace {

void fit(QPainter &painter, QSizeF room, QSizeF field)
{
    painter.scale(room.width() / field.width(), room.height() / field.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
}

QSize pixelsOf(const QPainter &painter, QSizeF room)
{
    return painter.deviceTransform().mapRect(QRectF({}, room)).size().toSize();
}

QImage imageOf(const Backdrop &backdrop, QSizeF field, const Look &look, QSize pixels)
{
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(look.surface);
    QPainter painter(&image);
    painter.save();
    fit(painter, pixels, field);
    backdrop(painter);
    painter.restore();

    const QRectF whole = image.rect();
    const double radius = std::min(whole.width(), whole.height()) / 36;
    QPainterPath corners;
    corners.addRect(whole);
    corners.addRoundedRect(whole, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillPath(corners, Qt::black);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setPen(look.edge);
    painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    return image;
}

void paintOver(QPainter &painter, QSizeF room, const QImage &backdrop, const FieldPainter &field,
               const Look &look, double fraction)
{
    painter.save();
    painter.drawImage(QRectF({}, room), backdrop);
    fit(painter, room, field.fieldSize());
    field.paint(painter, look, fraction);
    painter.restore();
}

} // namespace

void renderStill(QPainter &painter, QSizeF room, const FieldPainter &field, const Look &look)
{
    const QSize pixels = pixelsOf(painter, room);
    if (pixels.isEmpty())
        return;
    field.stamps().clear();
    paintOver(painter, room,
              imageOf(field.backdropOf(field.level(), look), field.fieldSize(), look, pixels),
              field, look, 1);
}

bool FieldRenderer::render(QPainter &painter, QSizeF room, const FieldPainter &field,
                           const Look &look, double fraction)
{
    const Order wanted{field.level(), pixelsOf(painter, room), look};
    if (wanted.pixels.isEmpty())
        return true;
    if (std::exchange(m_wanted, wanted) != wanted)
        field.stamps().clear();
    if (m_shown != wanted && m_ordered == wanted && isIdle()) {
        m_backdrop = m_coming.get();
        m_shown = std::exchange(m_ordered, {});
    }
    const bool isReady = m_shown == wanted;
    prepare({wanted.level + (isReady ? 1 : 0), wanted.pixels, look}, field);
    // While a window is being resized, the last backdrop is stretched.
    if (m_shown.level == wanted.level)
        paintOver(painter, room, m_backdrop, field, look, fraction);
    return isReady;
}

bool FieldRenderer::isIdle() const
{
    return !m_coming.valid()
        || m_coming.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void FieldRenderer::prepare(const Order &order, const FieldPainter &field)
{
    if (m_ordered == order || !isIdle())
        return;
    if (Backdrop backdrop = field.backdropOf(order.level, order.look)) {
        m_ordered = order;
        m_coming = std::async(std::launch::async, imageOf, std::move(backdrop), field.fieldSize(),
                              order.look, order.pixels);
    }
}

} // namespace gameverse::solo
