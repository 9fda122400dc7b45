#include "features/arcade/ping_pong/PingPongView.h"

#include "features/arcade/ping_pong/CourtGame.h"

#include <QPainter>

namespace gameverse {

using ping_pong::Court;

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
    paintNet(*painter);
    if (m_showsTrail)
        paintTrail(*painter, game->trail());

    for (const Side side : bothSides) {
        const bool isLeft = side == Side::First;
        const double x =
            isLeft ? Court::paddleInset : Court::width - Court::paddleInset - Court::paddleWidth;
        painter->setBrush(isLeft ? m_leftColor : m_rightColor);
        painter->drawRoundedRect(QRectF(x, scene.paddles[side] - Court::paddleHeight / 2,
                                        Court::paddleWidth, Court::paddleHeight),
                                 7, 7);
    }
    painter->setBrush(m_ballColor);
    painter->drawEllipse(scene.ball, Court::ballRadius, Court::ballRadius);
}

void PingPongView::paintNet(QPainter &painter) const
{
    constexpr int dashes = 12;
    constexpr double pitch = Court::height / dashes;
    for (int dash = 0; dash < dashes; ++dash)
        painter.fillRect(QRectF(Court::width / 2 - 2, (dash + 0.25) * pitch, 4, pitch / 2),
                         m_lineColor);
}

void PingPongView::paintTrail(QPainter &painter, const QList<QPointF> &trail) const
{
    for (qsizetype age = 1; age < trail.size(); age += 2) {
        const double freshness = 1 - static_cast<double>(age) / 16;
        QColor faded = m_ballColor;
        faded.setAlphaF(static_cast<float>(0.2 * freshness));
        painter.setBrush(faded);
        painter.drawEllipse(trail[age], Court::ballRadius * freshness,
                            Court::ballRadius * freshness);
    }
}

} // namespace gameverse
