#include "features/arcade/brick_breaker/Scenery.h"

#include "core/Random.h"
#include "features/arcade/brick_breaker/Art.h"

#include <QPainterPath>

namespace gameverse::brick_breaker {
namespace {

using solo::faded;
using solo::mixed;

constexpr QRectF whole(0, 0, field::width, field::height);

void paintSky(QPainter &painter, const Palette &palette, const QColor &tint, Random &random)
{
    QLinearGradient sky(0, 0, 0, field::height);
    sky.setColorAt(0, mixed(palette.sky, palette.paddle, 0.04F));
    sky.setColorAt(0.5, mixed(palette.sky, palette.paddle, 0.09F));
    sky.setColorAt(0.85, mixed(palette.sky, tint, palette.isLight ? 0.12F : 0.26F));
    painter.fillRect(whole, sky);

    painter.save();
    painter.translate(random.between(150, 650), 480);
    art::drawGlow(painter, faded(palette.isLight ? Qt::white : tint, palette.isLight ? 1 : 0.2),
                  230);
    painter.restore();

    // Too small and dim to be taken for a ball.
    for (int star = 0; star < (palette.isLight ? 0 : 110); ++star) {
        const QPointF place{random.between(0, field::width), random.between(0, 450)};
        const double size = random.between(0.5, 1.3);
        painter.setBrush(faded(palette.ball, random.between(0.1, 0.4)));
        painter.drawEllipse(place, size, size);
    }
}

void paintHills(QPainter &painter, const Palette &palette, const QColor &tint, Random &random)
{
    for (int ridge = 0; ridge < 3; ++ridge) {
        const double crest = 440 + 36.0 * ridge;
        const int peaks = 12 - 2 * ridge;
        QPolygonF outline{whole.bottomRight(), whole.bottomLeft()};
        for (int peak = 0; peak <= peaks; ++peak) {
            const double drop = peak % 2 == 0 ? random.between(28, 48) : random.between(-14, 20);
            const double shift = peak % peaks == 0 ? 0 : random.between(-22, 22);
            outline << QPointF(field::width * peak / peaks + shift, crest + drop);
        }
        const auto nearness = static_cast<float>(ridge);
        const float share = palette.isLight ? 0.12F + 0.03F * nearness : 0.17F - 0.06F * nearness;
        const QColor rock = mixed(tint, palette.paddle, 0.35F);
        QLinearGradient slope(0, crest, 0, crest + 110);
        slope.setColorAt(0, mixed(palette.sky, rock, share));
        slope.setColorAt(1, mixed(palette.sky, rock, share * 0.45F));
        painter.setBrush(slope);
        painter.drawPolygon(outline);
    }
}

/// It is open at the bottom, where the ball is lost.
void paintFrame(QPainter &painter, const Palette &palette, const QColor &tint)
{
    QPainterPath inside;
    inside.addRoundedRect(QRectF(field::left, field::top, field::right - field::left, 700), 7, 7);
    QPainterPath frame = inside;
    frame.addRect(whole.adjusted(0, 0, 0, 200));
    painter.fillPath(frame, mixed(palette.sky, palette.frame, palette.isFlat ? 0 : 0.32F));
    painter.strokePath(inside, QPen(palette.isFlat ? palette.frame : tint, 1.5));
}

} // namespace

void paintScenery(QPainter &painter, const Palette &palette, int level)
{
    // Yellow is left out, because it turns a night sky muddy.
    constexpr std::array tints{0, 5, 4, 1, 3};
    const QColor tint = palette.hue(tints.at(static_cast<std::size_t>(level - 1) % tints.size()));
    if (!palette.isFlat) {
        Random random(static_cast<std::uint64_t>(level));
        paintSky(painter, palette, tint, random);
        paintHills(painter, palette, tint, random);
    }
    paintFrame(painter, palette, tint);
}

} // namespace gameverse::brick_breaker
