#include "features/arcade/marble_maze/Layers.h"

#include <QRadialGradient>

namespace gameverse::marble_maze {
namespace {

using Phase = MarbleMaze::Phase;

void paintGlass(const Canvas &canvas, Vector middle, double radius)
{
    const Palette &colors = canvas.colors;
    canvas.disc(middle, radius + 0.03, colors.paper);
    QRadialGradient glass(solo::toPoint(middle - Vector{0.35, 0.4} * radius), radius * 1.5);
    glass.setStops({{0, mixed(colors.marble, Qt::white, 0.45F)},
                    {0.5, colors.marble},
                    {1, mixed(colors.marble, QColor(0x24407A), 0.5F)}});
    canvas.disc(middle, radius, colors.isPlain ? QBrush(colors.marble) : QBrush(glass));
    // Flecks that turn with the distance rolled, and are hidden on the far side.
    for (int fleck = 0; fleck < 6; ++fleck) {
        const double across = middle.x / marbleRadius / 2 + fleck * 2.1;
        const double down = middle.y / marbleRadius / 2 + fleck * 1.05;
        const double height = std::min(std::cos(across), std::cos(down));
        if (height > 0)
            canvas.disc(middle + Vector{std::sin(across), std::sin(down)} * (radius * 0.6),
                        radius * 0.36 * std::sqrt(height), colors.swirl);
    }
    canvas.disc(middle - Vector{0.35, 0.4} * radius, radius * 0.2, Qt::white);
}

void paintTrail(const Canvas &canvas, const std::deque<Vector> &trail)
{
    for (std::size_t behind = 2; behind < trail.size(); behind += 4) {
        const double left = 1 - static_cast<double>(behind) / 28;
        canvas.stamp("trail", static_cast<int>(behind), trail[behind], marbleRadius,
                     [left](const Canvas &stamp) {
                         stamp.disc({}, marbleRadius * left,
                                    faded(stamp.colors.accent, 0.24 * left));
                     });
    }
}

void paintAuras(const Canvas &canvas, const MarbleMaze &game, Vector middle)
{
    const Palette &colors = canvas.colors;
    const Stage &stage = game.stage();
    if (game.phase() == Phase::Waiting) {
        const double reach = 0.85 + (colors.isStill ? 0 : 0.08 * std::sin(game.time() * 5));
        for (int side = 0; side < 4; ++side) {
            const Vector out = heading(fullTurn * side / 4);
            canvas.chevron(middle + out * reach, out * 0.22, colors.ink);
        }
    } else if (stage.isUntouchable()) {
        for (int dot = 0; dot < 10; ++dot)
            canvas.disc(middle + heading(fullTurn * dot / 10) * 0.56, 0.045, colors.ink);
    }
    if (stage.hasShield())
        canvas.ring(middle, 0.46, 0.07, colors.accent);
    if (stage.freezeLeft() > 0)
        canvas.arc(middle, 0.66, 0.07, stage.freezeLeft() / Stage::freezeSeconds, colors.gem);
    if (stage.isBraking())
        canvas.ring(middle, marbleRadius + 0.03, 0.1, colors.gold);
}

struct Burst {
    QColor color;
    int shards = 0;
    double reach = 0;
    bool hasWave = false;
};

Burst burstOf(Happening::Kind kind, const Palette &colors)
{
    using Kind = Happening::Kind;
    switch (kind) {
    case Kind::Knock:
        return {colors.steel, 4, 0.6};
    case Kind::Gem:
        return {colors.gem, 6, 0.9};
    case Kind::Key:
        return {colors.gold, 10, 1.4, true};
    case Kind::Heart:
        return {colors.heart, 10, 1.4, true};
    case Kind::Bump:
    case Kind::Hop:
        return {colors.accent, 0, 1, true};
    case Kind::Shield:
    case Kind::Hourglass:
    case Kind::ShieldBreaks:
        return {colors.accent, 10, 1.4, true};
    case Kind::ChaserRammed:
        return {colors.chaser, 10, 1.5};
    case Kind::GuardianDazed:
        return {colors.steel, 10, 1.9};
    case Kind::GuardianHit:
        return {colors.gold, 16, 2, true};
    case Kind::Shatter:
        return {colors.marble, 16, 1.8};
    case Kind::ExitOpens:
    case Kind::Cleared:
        return {colors.goal, 14, 1.8, true};
    default:
        return {};
    }
}

} // namespace

void paintMarble(const Canvas &canvas, const MarbleMaze &game, double fraction)
{
    const Palette &colors = canvas.colors;
    const Stage &stage = game.stage();
    const Vector middle = stage.marble().at(fraction);
    const bool isLeaving = game.phase() == Phase::Leaving;
    if (game.phase() == Phase::Choosing)
        return;
    if (game.phase() == Phase::Shattered) {
        canvas.star(middle, 7, 0.18, 0.5, 0, colors.marble);
    } else if (game.phase() == Phase::Falling || (isLeaving && !stage.guardian())) {
        const double gone = game.phaseProgress();
        if (gone < 1)
            paintGlass(canvas, middle + (game.vanishingPoint() - middle) * std::min(gone * 3, 1.0),
                       marbleRadius * (1 - gone));
    } else {
        const double height = std::sin(stage.hopLeft() / Stage::hopSeconds * fullTurn / 2);
        const Vector lifted = middle - Vector{0, 0.35 * height};
        if (!colors.isStill)
            paintTrail(canvas, game.trail());
        canvas.shadow(middle, marbleRadius);
        paintGlass(canvas, lifted, marbleRadius * (1 + 0.4 * height));
        paintAuras(canvas, game, lifted);
    }
}

void paintTilt(const Canvas &canvas, const MarbleMaze &game, double fraction)
{
    const Palette &colors = canvas.colors;
    const Vector tilt = game.phase() == Phase::Rolling ? game.stage().tilt() : Vector{};
    canvas.disc(spiritLevelPlace + tilt * (spiritLevelRadius - 0.15), 0.14, colors.accent);
    if (const auto lure = game.lure(); lure && game.phase() != Phase::Choosing) {
        const Vector shown{std::clamp(lure->x, 0.3, columnCount - 0.3),
                           std::clamp(lure->y, 0.3, rowCount - 0.3)};
        canvas.ring(shown, 0.2, 0.05, colors.ink);
    }
    if (tilt.length() < 0.08)
        return;
    const Vector tip =
        game.stage().marble().at(fraction) + tilt.withLength(0.5 + 0.25 * tilt.length());
    canvas.chevron(tip, tilt.withLength(0.08 + 0.12 * tilt.length()), colors.ink);

    // The low sides of the frame show it too, for the corner of the eye.
    const Vector half{columnCount / 2.0, rowCount / 2.0};
    for (const Vector side : {Vector{1, 0}, Vector{-1, 0}, Vector{0, 1}, Vector{0, -1}}) {
        const double dip = tilt.dot(side);
        if (dip > 0.08)
            canvas.patch(half + Vector{side.x * (half.x - 0.12), side.y * (half.y - 0.12)},
                         side.x == 0 ? Vector{5 * dip, 0.06} : Vector{0.06, 4 * dip}, Qt::white);
    }
}

void paintBursts(const Canvas &canvas, const MarbleMaze &game)
{
    if (canvas.colors.isStill)
        return;
    for (const Happening &happening : game.afterglow()) {
        const Burst burst = burstOf(happening.kind, canvas.colors);
        const double left = 1 - happening.age / MarbleMaze::afterglowSeconds;
        const double reach = burst.reach * (1 - left * left * left);
        if (burst.hasWave && left > 0.6) {
            canvas.roughly([&](const Canvas &rough) {
                rough.ring(happening.place, 0.2 + reach, 0.4 * (left - 0.55), burst.color);
            });
        }
        constexpr int sizes = 8;
        const int size = static_cast<int>(left * (sizes - 1));
        const auto drawShard = [&](const Canvas &stamp) {
            stamp.star({}, 4, 0.008 * (size + 1), 0.022 * (size + 1), 0, burst.color);
        };
        Random random(tileAt(happening.place));
        for (int shard = 0; shard < burst.shards; ++shard) {
            const double angle = fullTurn * (shard + random.between(0, 1)) / burst.shards;
            canvas.stamp("shard", static_cast<int>(happening.kind) * sizes + size,
                         happening.place + heading(angle) * (reach * random.between(0.5, 1)), 0.18,
                         drawShard);
        }
    }
}

} // namespace gameverse::marble_maze
