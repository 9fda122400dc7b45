#include "Sprites.h"

#include "Art.h"

namespace gameverse::brick_breaker {
namespace {

constexpr int glowKey = 0;

int keyOf(Power power)
{
    return -1 - static_cast<int>(power);
}

int keyOf(const Brick &brick)
{
    return static_cast<int>(brick.kind) * 100 + brick.hue * 10 + brick.hitsLeft;
}

/// While it lives, the painter's units are its device's pixels, so that images are not resampled.
class InPixels {
public:
    explicit InPixels(QPainter &painter) : m_painter(painter), m_world(painter.worldTransform())
    {
        painter.setWorldTransform(painter.deviceTransform().inverted() * m_world);
    }
    ~InPixels() { m_painter.setWorldTransform(m_world); }
    Q_DISABLE_COPY_MOVE(InPixels)

private:
    QPainter &m_painter;
    QTransform m_world;
};

} // namespace

void Sprites::prepare(const QPainter &painter, const solo::Look &look)
{
    if (look != m_look || painter.deviceTransform() != m_toPixels)
        m_images.clear();
    m_look = look;
    m_toPixels = painter.deviceTransform();
}

void Sprites::stampBricks(QPainter &painter, const Palette &palette, const Wall &wall)
{
    const InPixels inPixels(painter);
    for (const Slot slot : allSlots) {
        const Brick &brick = wall.at(slot);
        if (brick.kind == Kind::None)
            continue;
        const auto draw = [&](QPainter &sprite) { art::drawBrick(sprite, palette, brick); };
        stamp(painter, imageOf(keyOf(brick), {field::brickWidth, field::brickHeight}, draw),
              slot.centre());
    }
}

void Sprites::stampCapsule(QPainter &painter, const Palette &palette, Power power, Vector place)
{
    constexpr double size = 3 * Capsule::radius;
    const InPixels inPixels(painter);
    const auto draw = [&](QPainter &sprite) { art::drawCapsule(sprite, palette, power); };
    stamp(painter, imageOf(keyOf(power), {size, size}, draw), place);
}

void Sprites::stampBadge(QPainter &painter, const Palette &palette, Power power, Vector place)
{
    constexpr double size = 2 * Capsule::radius;
    const InPixels inPixels(painter);
    const auto draw = [&](QPainter &sprite) {
        sprite.scale(0.7, 0.7);
        art::drawCapsule(sprite, palette, power);
    };
    stamp(painter, imageOf(keyOf(power) - 100, {size, size}, draw), place);
}

void Sprites::stampGlow(QPainter &painter, const Palette &palette, Vector place)
{
    constexpr double radius = 24;
    const InPixels inPixels(painter);
    const auto draw = [&](QPainter &sprite) {
        art::drawGlow(sprite, solo::faded(palette.paddle, palette.isLight ? 0.35 : 0.7), radius);
    };
    stamp(painter, imageOf(glowKey, {2 * radius, 2 * radius}, draw), place);
}

const QImage &Sprites::imageOf(int key, QSizeF size, const Drawing &draw)
{
    QImage &image = m_images[key];
    if (!image.isNull())
        return image;
    const QSize pixels = m_toPixels.mapRect(QRectF({}, size)).size().toSize().expandedTo({1, 1});
    image = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(pixels.width() / 2.0, pixels.height() / 2.0);
    painter.scale(pixels.width() / size.width(), pixels.height() / size.height());
    draw(painter);
    return image;
}

void Sprites::stamp(QPainter &painter, const QImage &image, Vector place) const
{
    const QPointF corner = m_toPixels.map(solo::toPoint(place)) - QRectF(image.rect()).center();
    painter.drawImage(corner.toPoint(), image);
}

} // namespace gameverse::brick_breaker
