#include "features/arcade/brick_breaker/Painter.h"

#include "features/arcade/brick_breaker/Art.h"
#include "features/arcade/brick_breaker/Effects.h"
#include "features/arcade/brick_breaker/Scenery.h"

namespace gameverse::brick_breaker {
namespace {

using solo::faded;
using solo::mixed;
using solo::toPoint;

constexpr double gaugeLine = 582;

/// Dots along the way that a held ball will leave.
void paintAim(QPainter &painter, const Palette &palette, Vector place, Vector heading)
{
    for (int dot = 1; dot <= 6; ++dot) {
        const Vector centre = place + heading * (6 + 18.0 * dot);
        if (centre.x < field::left || centre.x > field::right)
            return;
        painter.setBrush(faded(palette.ball, 1 - 0.08 * dot));
        painter.drawEllipse(toPoint(centre), 2.2, 2.2);
    }
}

} // namespace

solo::Backdrop Painter::backdropOf(int level, const solo::Look &look) const
{
    return [level, look](QPainter &painter) { paintScenery(painter, Palette(look), level); };
}

void Painter::paint(QPainter &painter, const solo::Look &look, double fraction) const
{
    const Palette palette(look);
    Sprites{painter, stamps(), palette}.stampBricks(m_game.wall());
    paintCombo(painter, palette);
    paintPowers(painter, palette);
    // Traces stop ageing with the game, and would hang in the air behind its result.
    if (!look.reducesMotion && m_game.standing().fate == solo::Fate::Playing) {
        paintTraces(painter, palette, m_game);
        const QColor wake = m_game.combo().multiplier() > 2 ? palette.gold : palette.paddle;
        for (const Ball &ball : m_game.balls()) {
            if (!ball.heldAt)
                paintWake(painter, wake, ball, ball.place.at(fraction));
        }
    }
    for (const Capsule &capsule : m_game.capsules())
        Sprites{painter, stamps(), palette}.stampCapsule(capsule.power, capsule.place.at(fraction));
    paintPaddle(painter, palette, m_game.paddle().place().at(fraction));
    for (const Ball &ball : m_game.balls())
        paintBall(painter, palette, ball, ball.place.at(fraction));
}

/// A bar for each step of the multiplier, over the time that is left to keep it.
void Painter::paintCombo(QPainter &painter, const Palette &palette) const
{
    const Combo &combo = m_game.combo();
    if (combo.multiplier() == 1)
        return;
    constexpr double pitch = 11;
    constexpr double length = pitch * Combo::highest - 3;
    constexpr double left = field::right - 12 - length;
    for (int bar = 0; bar < Combo::highest; ++bar) {
        const bool isLit = bar < combo.multiplier();
        const double height = isLit ? 6 + 1.6 * bar : 2;
        painter.fillRect(QRectF(left + pitch * bar, gaugeLine + 4 - height, pitch - 3, height),
                         isLit ? palette.gold : palette.frame);
    }
    painter.fillRect(QRectF(left, gaugeLine + 7, length * combo.shareLeft(), 3), palette.gold);
}

/// Each power at work, beside the time that it has left.
void Painter::paintPowers(QPainter &painter, const Palette &palette) const
{
    constexpr double length = 40;
    double x = field::left + 22;
    for (const Power power : lastingPowers) {
        if (!m_game.powers().has(power))
            continue;
        Sprites{painter, stamps(), palette}.stampBadge(power, {x, gaugeLine});
        painter.fillRect(QRectF(x + 16, gaugeLine - 0.5, length, 1), palette.frame);
        painter.fillRect(
            QRectF(x + 16, gaugeLine - 3, length * m_game.powers().shareLeft(power), 6),
            palette.of(power));
        x += length + 38;
    }
}

void Painter::paintPaddle(QPainter &painter, const Palette &palette, Vector place) const
{
    constexpr double round = field::paddleHeight / 2;
    const double half = m_game.paddle().width() / 2;
    const QRectF body(-half, 0, 2 * half, field::paddleHeight);
    painter.save();
    painter.translate(toPoint(place));
    painter.setBrush(m_game.isLightningReady() ? palette.gold : palette.paddle);
    painter.drawRoundedRect(body, round, round);

    const QRectF middle = body.adjusted(17, 0, -17, 0);
    painter.fillRect(middle.adjusted(-2, 0, 2, 0), palette.ink);
    painter.fillRect(middle, palette.ball);
    if (!palette.isFlat) {
        painter.fillRect(middle.adjusted(0, 10, 0, 0), mixed(palette.ball, palette.paddle, 0.55F));
        painter.fillRect(QRectF(-half + 6, 2.5, 2 * half - 12, 2.5), faded(Qt::white, 0.4));
    }
    if (m_game.powers().has(Power::Sticky)) {
        // A row of teeth, so that it is not told by colour alone.
        QPolygonF teeth;
        const int corners = 2 * static_cast<int>(half / 6);
        for (int corner = 0; corner <= corners; ++corner)
            teeth << QPointF((half - 6) * (2.0 * corner / corners - 1), corner % 2 == 0 ? 1 : -6);
        painter.setBrush(palette.of(Power::Sticky));
        painter.drawPolygon(teeth);
    }
    if (m_game.isLightningReady()) {
        painter.translate(0, field::paddleHeight + 15);
        art::drawBolt(painter, palette.gold);
    }
    painter.restore();
}

void Painter::paintBall(QPainter &painter, const Palette &palette, const Ball &ball,
                        Vector place) const
{
    constexpr double radius = field::ballRadius + 1;
    if (ball.heldAt)
        paintAim(painter, palette, place, ball.heading);
    if (!palette.isFlat)
        Sprites{painter, stamps(), palette}.stampGlow(place);
    if (ball.isGhost) {
        // A ring, with a rim that shows against the bricks it passes through.
        painter.setBrush(palette.sky);
        painter.drawEllipse(toPoint(place), radius + 2, radius + 2);
    }
    painter.setBrush(palette.ball);
    painter.drawEllipse(toPoint(place), radius, radius);
    if (ball.isGhost) {
        painter.setBrush(palette.sky);
        painter.drawEllipse(toPoint(place), radius - 3.5, radius - 3.5);
    }
}

} // namespace gameverse::brick_breaker
