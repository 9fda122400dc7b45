#include "features/arcade/marble_maze/Layers.h"

#include <QRadialGradient>

namespace gameverse::marble_maze {
namespace {

constexpr Vector halfTile{0.5, 0.5};
constexpr std::array<Vector, 4> sides{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

/// A strip along one side of a tile, on the inside.
void paintEdge(const Canvas &canvas, Vector middle, Vector side, double width, const QBrush &brush)
{
    canvas.patch(middle + side * (0.5 - width / 2),
                 side.x == 0 ? Vector{0.5, width / 2} : Vector{width / 2, 0.5}, brush);
}

Vector scattered(Random &random, double reach)
{
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

void paintFlagstone(const Canvas &canvas, Vector middle, Random &random)
{
    const Palette &colors = canvas.colors;
    if (colors.isPlain)
        return;
    canvas.patch(middle, halfTile, mixed(colors.floor, colors.wall, 0.13F));
    canvas.box(middle, {0.48, 0.48},
               mixed(colors.floor, colors.wall, static_cast<float>(random.between(0, 0.07))));
}

void paintIce(const Canvas &canvas, Vector middle, Random &random)
{
    const Palette &colors = canvas.colors;
    canvas.patch(middle, halfTile,
                 mixed(colors.ice, Qt::white, static_cast<float>(random.between(0, 0.04))));
    const Vector glint = middle + scattered(random, 0.2);
    const QColor color = faded(colors.accent, 0.3);
    canvas.line(glint + Vector{-0.2, 0.2}, glint + Vector{0.2, -0.2}, 0.04, color);
    canvas.line(glint + Vector{0.02, 0.18}, glint + Vector{0.2, 0}, 0.03, color);
}

void paintSand(const Canvas &canvas, Vector middle, Random &random)
{
    canvas.patch(middle, halfTile, canvas.colors.sand);
    for (int grain = 0; grain < 16; ++grain)
        canvas.disc(middle + scattered(random, 0.45), 0.028, faded(canvas.colors.gold, 0.5));
}

/// In High Contrast the floor is black too, so every drop is crossed out.
void paintCross(const Canvas &canvas, Vector middle, double reach)
{
    for (const Vector arm : {Vector{reach, reach}, Vector{reach, -reach}})
        canvas.line(middle - arm, middle + arm, 0.04, faded(canvas.colors.rim, 0.6));
}

void paintChasm(const Canvas &canvas, const Room &room, Vector middle)
{
    const Palette &colors = canvas.colors;
    canvas.patch(middle, halfTile, colors.depth);
    if (colors.isPlain) {
        paintCross(canvas, middle, 0.5);
    } else if (room.groundAt(middle + sides[0]) != Ground::Chasm) {
        QLinearGradient cliff(0, middle.y - 0.5, 0, middle.y + 0.4);
        cliff.setStops({{0, mixed(colors.depth, colors.wall, 0.5F)}, {1, colors.depth}});
        canvas.patch(middle, halfTile, cliff);
    }
    for (const Vector side : sides) {
        const Ground beside = room.groundAt(middle + side);
        if (beside != Ground::Chasm && beside != Ground::Wall)
            paintEdge(canvas, middle, side, 0.06, colors.rim);
    }
}

void paintPlanks(const Canvas &canvas, Vector middle, Random &random)
{
    const Palette &colors = canvas.colors;
    canvas.patch(middle, halfTile, mixed(colors.plank, colors.depth, 0.6F));
    canvas.box(middle, {0.46, 0.46}, colors.plank);
    const Vector heart = middle + scattered(random, 0.15);
    for (int crack = 0; crack < 3; ++crack) {
        const Vector end = middle + heading(crack * fullTurn / 3 + random.between(0, 1.4)) * 0.45;
        canvas.line(heart, end, 0.03, mixed(colors.plank, colors.ink, 0.35F));
    }
}

void paintPit(const Canvas &canvas, Vector middle)
{
    const Palette &colors = canvas.colors;
    canvas.disc(middle, 0.49, colors.rim);
    canvas.disc(middle, 0.43, mixed(colors.depth, colors.wall, 0.45F));
    canvas.disc(middle + Vector{0, 0.06}, 0.37, colors.depth);
    if (colors.isPlain)
        paintCross(canvas, middle, 0.3);
}

void paintGround(const Canvas &canvas, const Room &room, Vector middle, Random &random)
{
    const Palette &colors = canvas.colors;
    const Ground ground = room.groundAt(middle);
    const bool isPitInIce = ground == Ground::Pit
        && (room.groundAt(middle + sides[1]) == Ground::Ice
            || room.groundAt(middle + sides[2]) == Ground::Ice);
    if (ground == Ground::Ice || isPitInIce)
        paintIce(canvas, middle, random);
    else if (ground == Ground::Sand)
        paintSand(canvas, middle, random);
    else if (ground == Ground::Chasm)
        paintChasm(canvas, room, middle);
    else if (ground == Ground::Cracked)
        paintPlanks(canvas, middle, random);
    else if (beltDirection(ground) != Vector{})
        canvas.patch(middle, halfTile, colors.belt);
    else
        paintFlagstone(canvas, middle, random);

    if (ground == Ground::Pit)
        paintPit(canvas, middle);
    if (hasSpikes(ground)) {
        canvas.box(middle, {0.47, 0.47}, mixed(colors.belt, colors.danger, 0.7F));
        canvas.box(middle, {0.43, 0.43}, colors.belt);
        for (const Vector side : sides)
            canvas.disc(middle + Vector{side.x + side.y, side.y - side.x} * 0.21, 0.06,
                        mixed(colors.belt, colors.steel, 0.5F));
    }
}

void paintWallShadow(const Canvas &canvas, const Room &room, Vector middle)
{
    for (const Vector side : {sides[0], sides[1]}) {
        if (room.groundAt(middle + side) != Ground::Wall)
            continue;
        QLinearGradient shade(solo::toPoint(middle + side * 0.5),
                              solo::toPoint(middle + side * 0.1));
        shade.setStops({{0, faded(canvas.colors.depth, 0.32)}, {1, faded(canvas.colors.depth, 0)}});
        paintEdge(canvas, middle, side, 0.4, shade);
    }
}

void paintWall(const Canvas &canvas, const Room &room, Vector middle, Random &random)
{
    const Palette &colors = canvas.colors;
    const auto isOpen = [&](Vector side) { return room.groundAt(middle + side) != Ground::Wall; };
    canvas.patch(middle, halfTile, colors.wall);
    if (!colors.isPlain) {
        const QColor mortar = mixed(colors.wall, colors.depth, 0.2F);
        canvas.patch(middle + Vector{0, -0.25}, {0.5, 0.25},
                     mixed(colors.wall, Qt::white, static_cast<float>(random.between(0, 0.1))));
        for (const double course : {-0.48, 0.02})
            canvas.patch(middle + Vector{0, course}, {0.5, 0.02}, mortar);
        canvas.patch(middle + Vector{-0.48, -0.25}, {0.02, 0.25}, mortar);
        canvas.patch(middle + Vector{0, 0.25}, {0.02, 0.25}, mortar);
        if (isOpen(sides[3]))
            paintEdge(canvas, middle, sides[3], 0.24, mixed(colors.wall, colors.depth, 0.35F));
    }
    for (const Vector side : sides) {
        if (isOpen(side))
            paintEdge(canvas, middle, side, 0.05, colors.wallEdge);
    }
}

void paintFittings(const Canvas &canvas, const Room &room)
{
    const Palette &colors = canvas.colors;
    const QColor engraving = mixed(colors.floor, colors.ink, 0.2F);
    for (const Saw &saw : room.saws) {
        canvas.line(saw.from, saw.to, 0.16, mixed(colors.floor, colors.danger, 0.55F));
        for (const Vector end : {saw.from, saw.to})
            canvas.disc(end, 0.14, mixed(colors.floor, colors.danger, 0.55F));
        canvas.line(saw.from, saw.to, 0.06, colors.depth);
    }
    for (const Rotor &rotor : room.rotors) {
        for (int mark = 0; mark < 36; ++mark)
            canvas.disc(rotor.hub + heading(fullTurn * mark / 36) * rotor.reach, 0.04, engraving);
    }
    for (const Vector lair : room.lairs)
        canvas.star(lair, 8, 0.4, 0.62, 0, faded(colors.chaser, 0.2));
    if (room.guardian) {
        canvas.star(*room.guardian, 8, 1.3, 2.5, 0, faded(engraving, 0.45));
        canvas.ring(*room.guardian, 2.6, 0.06, engraving);
    }
    for (const Vector bumper : room.bumpers) {
        canvas.shadow(bumper, bumperRadius);
        canvas.disc(bumper, bumperRadius, colors.accent);
        canvas.disc(bumper, 0.33, colors.paper);
        canvas.star(bumper, 6, 0.13, 0.28, 0, colors.accent);
    }
    canvas.disc(spiritLevelPlace, spiritLevelRadius + 0.04, colors.ink);
    canvas.disc(spiritLevelPlace, spiritLevelRadius, colors.paper);
    canvas.ring(spiritLevelPlace, 0.19, 0.03, faded(colors.ink, 0.6));
}

} // namespace

void paintRoom(const Canvas &canvas, const Room &room)
{
    Random random(tileAt(room.start));
    for (std::size_t tile = 0; tile < tileCount; ++tile) {
        if (room.ground[tile] == Ground::Wall) {
            paintWall(canvas, room, middleOf(tile), random);
        } else {
            paintGround(canvas, room, middleOf(tile), random);
            if (!canvas.colors.isPlain)
                paintWallShadow(canvas, room, middleOf(tile));
        }
    }
    if (!canvas.colors.isPlain) {
        const Vector half{columnCount / 2.0, rowCount / 2.0};
        QRadialGradient vignette(solo::toPoint(half), half.length());
        vignette.setStops(
            {{0.5, faded(canvas.colors.depth, 0)}, {1, faded(canvas.colors.depth, 0.16)}});
        canvas.patch(half, half, vignette);
    }
    paintFittings(canvas, room);
}

} // namespace gameverse::marble_maze
