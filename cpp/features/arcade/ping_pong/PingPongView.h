// Paints the Ping Pong court, in the colours that its QML file gives it.
#pragma once

#include "features/arcade/ArcadeView.h"

namespace gameverse {

// qmllint finds the base class only by its full name.
class PingPongView : public gameverse::ArcadeView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor lineColor MEMBER m_lineColor NOTIFY lookChanged)
    Q_PROPERTY(QColor ballColor MEMBER m_ballColor NOTIFY lookChanged)
    Q_PROPERTY(QColor leftColor MEMBER m_leftColor NOTIFY lookChanged)
    Q_PROPERTY(QColor rightColor MEMBER m_rightColor NOTIFY lookChanged)
    Q_PROPERTY(bool showsTrail MEMBER m_showsTrail NOTIFY lookChanged)
    Q_PROPERTY(double aspect READ aspect CONSTANT)

public:
    using ArcadeView::ArcadeView;

    static double aspect();
    void paint(QPainter *painter) override;

private:
    void paintNet(QPainter &painter) const;
    void paintTrail(QPainter &painter, const QList<QPointF> &trail) const;

    QColor m_lineColor = Qt::gray;
    QColor m_ballColor = Qt::white;
    QColor m_leftColor = Qt::white;
    QColor m_rightColor = Qt::white;
    bool m_showsTrail = true;
};

} // namespace gameverse
