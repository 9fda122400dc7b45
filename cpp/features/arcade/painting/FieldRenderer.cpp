#include "features/arcade/painting/FieldRenderer.h"

#include <QPainterPath>

namespace gameverse::solo {
namespace {

void prepare(QPainter &painter, QSizeF room, QSizeF field)
{
    painter.scale(room.width() / field.width(), room.height() / field.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
}

QImage backdropOf(const FieldPainter &field, const Look &look, QSize pixels)
{
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(look.surface);
    QPainter painter(&image);
    painter.save();
    prepare(painter, pixels, field.fieldSize());
    field.paintBackdrop(painter, look);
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

} // namespace

void FieldRenderer::render(QPainter &painter, QSizeF room, const FieldPainter &field,
                           const Look &look, double fraction)
{
    const QSize pixels = painter.deviceTransform().mapRect(QRectF({}, room)).size().toSize();
    if (pixels.isEmpty())
        return;
    if (m_backdrop.size() != pixels || m_key != field.backdropKey() || m_look != look) {
        field.stamps().clear();
        m_backdrop = backdropOf(field, look, pixels);
        m_key = field.backdropKey();
        m_look = look;
    }
    painter.save();
    painter.drawImage(QRectF({}, room), m_backdrop);
    prepare(painter, room, field.fieldSize());
    field.paint(painter, look, fraction);
    painter.restore();
}

} // namespace gameverse::solo
