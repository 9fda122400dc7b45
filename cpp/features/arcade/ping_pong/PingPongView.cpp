#include "features/arcade/ping_pong/PingPongView.h"

#include "features/arcade/painting/FieldPainter.h"

namespace gameverse {

using ping_pong::Court;
using solo::faded;

namespace {

constexpr QPointF shadowOffset(4, 6);
constexpr QColor shadow(0, 0, 0, 70);

} // namespace

double PingPongView::aspect()
{
    return Court::width / Court::height;
}

void PingPongView::paint(QPainter *painter)
{
    const auto *game =
        session() != nullptr ? dynamic_cast<const CourtGame *>(&session()->game()) : nullptr;
    if (game == nullptr)
        return;
    const CourtGame::Scene scene = game->sceneAt(session()->fraction());
    painter->scale(width() / Court::width, height() / Court::height);
    painter->setPen(Qt::NoPen);
    // They stop ageing with the game, and would hang in the air behind its result.
    if (m_showsEffects && session()->state() != ArcadeSession::Over) {
        paintTrail(*painter, game->trail());
        for (const CourtGame::Impact &impact : game->impacts())
            paintImpact(*painter, impact);
    }
    for (const Side side : bothSides)
        paintPaddle(*painter, side, scene.paddles[side]);
    paintBall(*painter, scene.ball);
}

void PingPongView::paintPaddle(QPainter &painter, Side side, double middle) const
{
    const bool isLeft = side == Side::First;
    const QRectF blade(isLeft ? Court::paddleInset
                              : Court::width - Court::paddleInset - Court::paddleWidth,
                       middle - Court::paddleHeight / 2, Court::paddleWidth, Court::paddleHeight);
    const QRectF handle(isLeft ? blade.left() - 24 : blade.right() - 4, middle - 7, 28, 14);
    painter.setBrush(shadow);
    painter.drawRoundedRect(blade.translated(shadowOffset), 8, 8);
    painter.setBrush(QColor(0xD9B382));
    painter.drawRoundedRect(handle, 5, 5);
    painter.drawRoundedRect(blade, 8, 8);
    // The rubber faces the net.
    painter.setBrush(colorOf(side));
    painter.drawRoundedRect(isLeft ? blade.adjusted(4, 0, 0, 0) : blade.adjusted(0, 0, -4, 0), 7,
                            7);
}

void PingPongView::paintBall(QPainter &painter, QPointF middle) const
{
    constexpr double radius = Court::ballRadius;
    painter.setBrush(shadow);
    painter.drawEllipse(middle + shadowOffset, radius, radius);
    QRadialGradient shading(middle - QPointF(0.35, 0.4) * radius, 1.6 * radius);
    shading.setStops({{0.3, m_ballColor}, {1, m_ballColor.darker(135)}});
    painter.setBrush(shading);
    painter.drawEllipse(middle, radius, radius);
}

void PingPongView::paintTrail(QPainter &painter, const QList<QPointF> &trail) const
{
    for (qsizetype age = 1; age < trail.size(); ++age) {
        const double freshness = 1 - static_cast<double>(age) / 16;
        painter.setBrush(faded(m_ballColor, 0.13 * freshness));
        painter.drawEllipse(trail[age], Court::ballRadius * freshness,
                            Court::ballRadius * freshness);
    }
}

// A return throws sparks in its player's colour, a wall rings, and a point bursts in the scorer's.
void PingPongView::paintImpact(QPainter &painter, const CourtGame::Impact &impact) const
{
    const double life = static_cast<double>(impact.age) / CourtGame::Impact::lifeSteps;
    const double spread = 1 - (1 - life) * (1 - life);
    if (impact.contact == Court::Contact::Wall) {
        const double radius = Court::ballRadius + 26 * spread;
        painter.setBrush(faded(m_ballColor, 0.3 * (1 - life)));
        painter.drawEllipse(impact.place, radius, radius);
        return;
    }
    const Side end = impact.place.x() < Court::width / 2 ? Side::First : Side::Second;
    const bool isPoint = impact.contact == Court::Contact::Goal;
    const int sparks = isPoint ? 17 : 7;
    painter.setBrush(faded(colorOf(isPoint ? opposite(end) : end), 1 - life));
    for (int spark = 0; spark < sparks; ++spark) {
        const double angle = 2.6 * ((spark + 0.5) / sparks - 0.5);
        const double reach = (isPoint ? 190 : 56) * spread * (spark % 2 == 0 ? 1 : 0.62);
        const QPointF way(std::cos(angle) * (end == Side::First ? 1 : -1), std::sin(angle));
        const double radius = (isPoint ? 7 : 4) * (1 - life / 2);
        painter.drawEllipse(impact.place + way * reach, radius, radius);
    }
}

} // namespace gameverse
