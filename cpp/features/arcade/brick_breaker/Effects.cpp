#include "features/arcade/brick_breaker/Effects.h"

#include <numbers>

namespace gameverse::brick_breaker {
namespace {

using solo::faded;
using solo::toPoint;

/// A trace scatters things the same way in every frame.
Random scatterOf(const Trace &trace)
{
    return Random(static_cast<std::uint64_t>(trace.place.x * 1000 + trace.place.y));
}

double easedOut(double share)
{
    return 1 - (1 - share) * (1 - share);
}

void paintFlash(QPainter &painter, const QColor &color, const Trace &trace)
{
    const double strength = 1 - trace.age * 4;
    if (strength <= 0)
        return;
    QRectF face(0, 0, field::brickWidth - 3, field::brickHeight - 3);
    face.moveCenter(toPoint(trace.place));
    // Its edges are upright, and smoothing them would be most of a blast's cost.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(face, faded(color, 0.7 * strength));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintShards(QPainter &painter, const QColor &color, const Trace &trace, int count)
{
    Random random = scatterOf(trace);
    const double size = 8 * (1 - trace.age * trace.age);
    painter.setBrush(faded(color, 1.6 * (1 - trace.age)));
    for (int shard = 0; shard < count; ++shard) {
        const double across = (shard + random.between(0, 1)) / count * 2 - 1;
        const Vector flight{across * 42, random.between(-45, 20)};
        const Vector centre = trace.place + Vector{across * 24, 70 * trace.age * trace.age}
            + flight * easedOut(trace.age);
        const double turn = random.between(0, 6) + across * 9 * trace.age;
        const Vector along = Vector{std::cos(turn), std::sin(turn)} * size;
        const Vector aside{-along.y * 0.7, along.x * 0.7};
        const std::array corners{toPoint(centre + along), toPoint(centre + aside),
                                 toPoint(centre - along * 0.7 - aside * 0.6)};
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
}

/// Rays that fly outwards, all round or only upwards.
void paintRays(QPainter &painter, const QColor &color, const Trace &trace, double reach, int count,
               bool isAllRound)
{
    const double sweep = std::numbers::pi * (isAllRound ? 2 : 1);
    const double tip = reach * (0.25 + 0.75 * easedOut(trace.age));
    const double tail = tip * (0.4 + 0.6 * trace.age);
    painter.setBrush(faded(color, 1.3 * (1 - trace.age)));
    for (int ray = 0; ray < count; ++ray) {
        const double angle = sweep * (ray + 0.5) / count;
        const Vector way{std::cos(angle), -std::sin(angle)};
        const Vector aside = Vector{-way.y, way.x} * (1 + reach / 45);
        const std::array corners{toPoint(trace.place + way * tail),
                                 toPoint(trace.place + way * tip + aside),
                                 toPoint(trace.place + way * tip - aside)};
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
}

void paintLightning(QPainter &painter, const QColor &color, const Trace &trace, Vector from)
{
    constexpr int bends = 9;
    Random random = scatterOf(trace);
    const Vector span = trace.place - from;
    const Vector aside = Vector{-span.y, span.x}.withLength(1);
    QPolygonF bolt{toPoint(from)};
    QPolygonF farEdge;
    for (int bend = 1; bend < bends; ++bend) {
        const double swing = random.between(4, 20) * (bend % 2 == 0 ? 1 : -1);
        const Vector middle = from + span * (bend / double{bends}) + aside * swing;
        bolt << toPoint(middle + aside * (3.5 * (1 - trace.age)));
        farEdge.prepend(toPoint(middle - aside * (3.5 * (1 - trace.age))));
    }
    painter.setBrush(faded(color, 1.5 * (1 - trace.age)));
    painter.drawPolygon(bolt << toPoint(trace.place) << farEdge);
}

} // namespace

void paintTraces(QPainter &painter, const Palette &palette, const BrickBreaker &game)
{
    // A chain of blasts shares out a fixed number of shards, so that its frames take no longer.
    const int shards = std::clamp(54 / static_cast<int>(game.traces().size() + 1), 1, 6);
    for (const Trace &trace : game.traces()) {
        switch (trace.cause) {
        case Trace::Cause::Knock:
            paintFlash(painter, Qt::white, trace);
            break;
        case Trace::Cause::Smash:
            paintFlash(painter, palette.of(trace.brick), trace);
            paintShards(painter, palette.of(trace.brick), trace, shards);
            if (trace.brick.kind == Kind::Blast)
                paintRays(painter, palette.gold, trace, 80, 2 * shards + 2, true);
            break;
        case Trace::Cause::Return:
            paintRays(painter, palette.paddle, trace, 26, 4, false);
            break;
        case Trace::Cause::Catch:
            paintRays(painter, palette.gold, trace, 56, 7, false);
            break;
        case Trace::Cause::Lightning:
            paintLightning(painter, palette.gold, trace, game.paddle().place().now);
            break;
        case Trace::Cause::Drop:
            paintRays(painter, palette.danger, trace, 90, 9, false);
            break;
        }
    }
}

void paintWake(QPainter &painter, const QColor &color, const Ball &ball, Vector head)
{
    constexpr std::size_t stride = 3;
    Vector from = head;
    double width = field::ballRadius;
    for (std::size_t index = stride - 1; index < ball.wake.size(); index += stride) {
        const Vector to = ball.wake.at(index);
        const double left =
            1 - static_cast<double>(index + 1) / static_cast<double>(ball.wake.size());
        const Vector aside = Vector{from.y - to.y, to.x - from.x}.withLength(1);
        const double nextWidth = field::ballRadius * left;
        const std::array corners{toPoint(from + aside * width), toPoint(to + aside * nextWidth),
                                 toPoint(to - aside * nextWidth), toPoint(from - aside * width)};
        painter.setBrush(faded(color, 0.25 + 0.45 * left));
        painter.drawConvexPolygon(corners.data(), corners.size());
        from = to;
        width = nextWidth;
    }
}

} // namespace gameverse::brick_breaker
