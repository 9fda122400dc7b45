#include "features/arcade/pinball/Lamps.h"

#include "features/arcade/pinball/Shapes.h"

namespace gameverse::pinball {
namespace {

using solo::faded;

constexpr double saverWarningSeconds = 2.5;

QPolygonF disc(Vector centre, double radius)
{
    return taperBetween({centre, radius}, {centre, radius});
}

} // namespace

Lamps::Lamps()
{
    const TableLayout &table = starfall();
    addShotLamps();
    addDialLamps();
    int index = 0;
    for (const TableLayout::Lane &lane : table.lanes) {
        const Vector along{0, 0.9};
        m_lamps.push_back({Meaning::Lane, index, &Palette::green,
                           taperBetween({lane.place - along, 0.9}, {lane.place + along, 0.9})});
        m_lamps.push_back({Meaning::SkillShot, index++, &Palette::gold,
                           starAt(lane.place - Vector{0, 4.6}, 1.7)});
    }
    const QPolygonF shield({{0, -1.7},
                            {1.6, -1.1},
                            {1.5, 0.3},
                            {0.9, 1.3},
                            {0, 2},
                            {-0.9, 1.3},
                            {-1.5, 0.3},
                            {-1.6, -1.1}});
    m_lamps.push_back({Meaning::Saver, 0, &Palette::green, placed(shield, table.saverLamp)});
    const QPolygonF triangle({{0, -1.5}, {1.6, 1.2}, {-1.6, 1.2}});
    for (index = 0; index < TiltBob::warningsAllowed; ++index) {
        m_lamps.push_back({Meaning::Warning, index, &Palette::warning,
                           placed(triangle, {3.4 + 4 * index, table.size.y - 3})});
    }
}

void Lamps::paintUnlit(QPainter &painter, const Palette &palette) const
{
    for (const Lamp &lamp : m_lamps) {
        painter.setPen(penOf(faded(palette.*lamp.color, palette.isPlain ? 0.7 : 0.45), 0.16));
        fillPolygon(painter, lamp.shape, faded(palette.paper, 0.45));
    }
    painter.setPen(Qt::NoPen);
}

void Lamps::paintLit(const Sprites &sprites, const Palette &palette, const Pinball &game,
                     bool mayBlink) const
{
    const double pulse = mayBlink ? (1 + std::sin(game.time() * 8)) / 2 : 0.5;
    for (std::size_t index = 0; index < m_lamps.size(); ++index) {
        const Lamp &lamp = m_lamps[index];
        if (!isLit(lamp, game))
            continue;
        const QColor color = palette.*lamp.color;
        const QRectF box = lamp.shape.boundingRect();
        const Circle halo{{box.center().x(), box.center().y()},
                          std::max(box.width(), box.height()) * 0.6 + 1.4};
        if (!palette.isPlain) {
            sprites.draw({Picture::Halo, index, halo, {}, isUrgent(lamp, game) ? pulse : 0.45},
                         [&](QPainter &painter) { fillGlow(painter, halo, faded(color, 0.8)); });
        }
        sprites.draw({Picture::Lamp, index, halo},
                     [&](QPainter &painter) { fillPolygon(painter, lamp.shape, color); });
    }
}

void Lamps::addShotLamps()
{
    const QPolygonF arrowhead({{0, -2.4}, {1.7, 1.5}, {0, 0.6}, {-1.7, 1.5}});
    int index = 0;
    for (const auto &[place, degrees] : starfall().arrows) {
        const auto shot = static_cast<Shot>(index);
        m_lamps.push_back(
            {Meaning::Goal, index, &Palette::gold, placed(arrowhead, place, degrees)});
        const Vector behind = onCircle({place, -3.6}, degrees);
        if (shot == Shot::Targets) {
            const QPolygonF bolt(
                {{0.6, -1.7}, {0.2, -0.3}, {1.1, -0.3}, {-0.6, 1.7}, {-0.2, 0.3}, {-1.1, 0.3}});
            m_lamps.push_back({Meaning::Storm, 0, &Palette::rose, placed(bolt, behind)});
        } else if (shot != Shot::Bumpers) {
            m_lamps.push_back({Meaning::Prize, index,
                               shot == Shot::Hole ? &Palette::violet : &Palette::cyan,
                               starAt(behind, 1.6)});
        }
        ++index;
    }
}

void Lamps::addDialLamps()
{
    const Circle dial = starfall().dial;
    for (int index = 0; index < Rules::orbitsForMultiball; ++index) {
        const double fromMiddle = index - (Rules::orbitsForMultiball - 1) / 2.0;
        const Vector place = onCircle({dial.centre, dial.radius + 2.2}, fromMiddle * 21);
        m_lamps.push_back({Meaning::Orbit, index, &Palette::cyan, disc(place, 0.95)});
    }
    const QPolygonF diamond({{0, -1.3}, {1.1, 0}, {0, 1.3}, {-1.1, 0}});
    for (int index = 0; index < Rules::highestMultiplier; ++index) {
        const double fromMiddle = index - (Rules::highestMultiplier - 1) / 2.0;
        const double degrees = 180 - fromMiddle * 19;
        const Vector place = onCircle({dial.centre, dial.radius + 2.6}, degrees);
        m_lamps.push_back(
            {Meaning::Multiplier, index, &Palette::green, placed(diamond, place, degrees)});
    }
}

bool Lamps::isUrgent(const Lamp &lamp, const Pinball &game)
{
    if (lamp.meaning == Meaning::Saver)
        return !game.awaitsLaunch() && game.saverSecondsLeft() < saverWarningSeconds;
    return lamp.meaning == Meaning::Goal || lamp.meaning == Meaning::Prize
        || lamp.meaning == Meaning::SkillShot;
}

bool Lamps::isLit(const Lamp &lamp, const Pinball &game)
{
    if (game.tiltBob().isTilted())
        return lamp.meaning == Meaning::Warning;
    const Rules &rules = game.rules();
    const auto lane = static_cast<std::size_t>(lamp.index);
    switch (lamp.meaning) {
    case Meaning::Goal:
        return rules.servesGoal(static_cast<Shot>(lamp.index));
    case Meaning::Prize:
        return rules.holdsPrize(static_cast<Shot>(lamp.index));
    case Meaning::Lane:
        return rules.litLanes().at(lane);
    case Meaning::SkillShot:
        return rules.skillLane() == lane;
    case Meaning::Multiplier:
        return lamp.index < rules.multiplier();
    case Meaning::Orbit:
        return lamp.index < rules.orbitsMade() || rules.isMultiball();
    case Meaning::Storm:
        return rules.isStormLit() || rules.isStorm();
    case Meaning::Saver:
        return game.saverSecondsLeft() > 0 || game.awaitsLaunch();
    case Meaning::Warning:
        break;
    }
    return lamp.index < game.tiltBob().warnings();
}

} // namespace gameverse::pinball
