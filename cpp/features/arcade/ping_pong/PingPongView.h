// Paints what moves on the Ping Pong table, in the colours that its QML file gives it.
#pragma once

#include "features/arcade/ArcadeView.h"
#include "features/arcade/ping_pong/CourtGame.h"

namespace gameverse {

// qmllint finds the base class only by its full name.
class PingPongView : public gameverse::ArcadeView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor ballColor MEMBER m_ballColor NOTIFY lookChanged)
    Q_PROPERTY(QColor leftColor MEMBER m_leftColor NOTIFY lookChanged)
    Q_PROPERTY(QColor rightColor MEMBER m_rightColor NOTIFY lookChanged)
    Q_PROPERTY(bool showsEffects MEMBER m_showsEffects NOTIFY lookChanged)
    Q_PROPERTY(double aspect READ aspect CONSTANT)

public:
    using ArcadeView::ArcadeView;

    static double aspect();
    void paint(QPainter *painter) override;

private:
    QColor colorOf(Side side) const { return side == Side::First ? m_leftColor : m_rightColor; }
    void paintPaddle(QPainter &painter, Side side, double middle) const;
    void paintBall(QPainter &painter, QPointF middle) const;
    void paintTrail(QPainter &painter, const QList<QPointF> &trail) const;
    void paintImpact(QPainter &painter, const CourtGame::Impact &impact) const;

    QColor m_ballColor = Qt::white;
    QColor m_leftColor = Qt::white;
    QColor m_rightColor = Qt::white;
    bool m_showsEffects = true;
};

} // namespace gameverse
