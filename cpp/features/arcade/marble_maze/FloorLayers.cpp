#include "features/arcade/marble_maze/Layers.h"

namespace gameverse::marble_maze {
namespace {

void paintSpikes(const Canvas &canvas, Vector middle, Spikes spikes)
{
    const Palette &colors = canvas.colors;
    if (spikes == Spikes::Up) {
        canvas.patch(middle, {0.47, 0.47}, colors.danger);
        canvas.shape(middle,
                     {{-0.42, 0.36},
                      {-0.28, -0.26},
                      {-0.15, 0.24},
                      {0, -0.42},
                      {0.15, 0.24},
                      {0.28, -0.26},
                      {0.42, 0.36}},
                     colors.paper);
    } else if (spikes == Spikes::Stirring) {
        canvas.patch(middle, {0.42, 0.42}, colors.belt);
        canvas.shape(middle,
                     {{-0.42, 0.36},
                      {-0.28, 0.06},
                      {-0.14, 0.32},
                      {0, 0},
                      {0.14, 0.32},
                      {0.28, 0.06},
                      {0.42, 0.36}},
                     colors.danger);
    }
}

void paintWear(const Canvas &canvas, Vector middle, double wear)
{
    const Palette &colors = canvas.colors;
    if (wear < 1) {
        canvas.star(middle, 5, 0.04 + 0.22 * wear, 0.3 + 0.17 * wear, middle.x + middle.y,
                    colors.rim);
        canvas.star(middle, 5, 0.2 * wear, 0.2 + 0.2 * wear, middle.x + middle.y, colors.depth);
        return;
    }
    canvas.patch(middle, {0.5, 0.5}, colors.rim);
    canvas.patch(middle, {0.46, 0.46}, colors.depth);
    if (colors.isPlain)
        canvas.star(middle, 4, 0.05, 0.6, fullTurn / 8, colors.rim);
    if (const double size = 0.42 - (wear - 1); size > 0 && !colors.isStill)
        canvas.star(middle, 4, size * 0.7, size, wear * 4, mixed(colors.depth, colors.plank, 0.8F));
}

void paintOpenExit(const Canvas &canvas, Vector middle, double time)
{
    const Palette &colors = canvas.colors;
    const int swell = static_cast<int>(std::lround(4 * std::sin(time * 5)));
    canvas.stamp("exit", swell, middle, 0.9, [&](const Canvas &stamp) {
        stamp.disc({}, 0.8 + 0.02 * swell, faded(colors.goal, 0.2));
        stamp.disc({}, 0.56, colors.goal);
        stamp.disc({}, 0.46, colors.paper);
    });
    canvas.star(middle, 5, 0.17, 0.42, time * 2 - fullTurn / 4, colors.goal);
}

void paintLock(const Canvas &canvas)
{
    const Palette &colors = canvas.colors;
    const Vector middle;
    canvas.disc(middle, 0.56, colors.goal);
    canvas.disc(middle, 0.5, mixed(colors.paper, colors.goal, 0.2F));
    canvas.ring(middle + Vector{0, -0.1}, 0.15, 0.07, colors.gold);
    canvas.box(middle + Vector{0, 0.1}, {0.24, 0.18}, colors.gold);
    canvas.disc(middle + Vector{0, 0.1}, 0.06, colors.paper);
}

void paintPickup(const Canvas &canvas, Item item, Vector middle)
{
    const Palette &colors = canvas.colors;
    switch (item) {
    case Item::Gem:
        if (!colors.isPlain)
            canvas.disc(middle, 0.36, faded(colors.gem, 0.1));
        canvas.shape(middle,
                     {{-0.25, -0.07}, {-0.14, -0.21}, {0.14, -0.21}, {0.25, -0.07}, {0, 0.25}},
                     colors.gem);
        canvas.shape(middle, {{-0.1, -0.07}, {0, -0.19}, {0.1, -0.07}, {0, 0.18}},
                     mixed(colors.gem, Qt::white, 0.65F));
        break;
    case Item::Key:
        canvas.disc(middle, 0.52, faded(colors.gold, 0.16));
        canvas.ring(middle + Vector{-0.2, 0}, 0.15, 0.11, colors.gold);
        canvas.shape(middle,
                     {{-0.06, -0.06},
                      {0.42, -0.06},
                      {0.42, 0.21},
                      {0.32, 0.21},
                      {0.32, 0.06},
                      {0.25, 0.06},
                      {0.25, 0.18},
                      {0.15, 0.18},
                      {0.15, 0.06},
                      {-0.06, 0.06}},
                     colors.gold);
        break;
    case Item::Heart:
        canvas.disc(middle + Vector{-0.14, -0.1}, 0.18, colors.heart);
        canvas.disc(middle + Vector{0.14, -0.1}, 0.18, colors.heart);
        canvas.shape(middle, {{-0.28, 0.01}, {0, -0.1}, {0.28, 0.01}, {0, 0.32}}, colors.heart);
        break;
    case Item::Shield:
        canvas.shape(
            middle,
            {{0, -0.35}, {0.29, -0.24}, {0.25, 0.14}, {0, 0.37}, {-0.25, 0.14}, {-0.29, -0.24}},
            colors.accent);
        canvas.shape(middle, {{0, -0.25}, {0.2, -0.17}, {0.17, 0.1}, {0, 0.26}}, colors.paper);
        break;
    case Item::Hourglass:
        canvas.shape(
            middle, {{-0.24, -0.3}, {0.24, -0.3}, {0.04, 0}, {0.24, 0.3}, {-0.24, 0.3}, {-0.04, 0}},
            colors.accent);
        canvas.box(middle + Vector{0, -0.31}, {0.28, 0.04}, colors.ink);
        canvas.box(middle + Vector{0, 0.31}, {0.28, 0.04}, colors.ink);
        break;
    }
}

} // namespace

void paintFloorWorks(const Canvas &canvas, const MarbleMaze &game, double fraction)
{
    const Palette &colors = canvas.colors;
    const Stage &stage = game.stage();
    const double slide = colors.isStill ? 0.5 : std::fmod(stage.secondsPlayed() * 2, 1);
    const QColor arrow = mixed(colors.belt, colors.ink, 0.55F);
    for (std::size_t tile = 0; tile < tileCount; ++tile) {
        const Ground ground = stage.room().ground[tile];
        const Vector middle = middleOf(tile);
        if (hasSpikes(ground)) {
            const Spikes spikes = spikesAt(stage.clock(fraction), ground == Ground::LateSpikes);
            canvas.stamp("spikes", static_cast<int>(spikes), middle, 0.5,
                         [spikes](const Canvas &stamp) { paintSpikes(stamp, {}, spikes); });
        } else if (stage.wearOf(tile) > 0) {
            paintWear(canvas, middle, stage.wearOf(tile));
        } else if (const Vector along = beltDirection(ground); along != Vector{}) {
            canvas.stamp("belt", static_cast<int>(ground), middle + along * (0.75 * (slide - 0.5)),
                         0.25,
                         [&](const Canvas &stamp) { stamp.chevron({}, along * 0.22, arrow); });
        }
    }

    const Vector flag = stage.checkpoint();
    canvas.box(flag + Vector{-0.12, 0}, {0.025, 0.27}, arrow);
    canvas.shape(flag, {{-0.1, -0.27}, {0.24, -0.13}, {-0.1, 0.01}}, arrow);
    if (const auto exit = stage.room().exit; exit && stage.countOf(Item::Key) > 0)
        canvas.stamp("lock", 0, *exit, 0.6, paintLock);
    else if (exit)
        paintOpenExit(canvas, *exit, colors.isStill ? 0 : game.time());
}

void paintPickups(const Canvas &canvas, const MarbleMaze &game)
{
    for (const Pickup &pickup : game.stage().pickups()) {
        const double bob =
            canvas.colors.isStill ? 0 : 0.04 * std::sin(game.time() * 3 + pickup.place.x);
        canvas.stamp("pickup", static_cast<int>(pickup.item), pickup.place + Vector{0, bob}, 0.55,
                     [&pickup](const Canvas &stamp) { paintPickup(stamp, pickup.item, {}); });
    }
}

} // namespace gameverse::marble_maze
