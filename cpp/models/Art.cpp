#include "Art.h"

#include <QPainter>
#include <QSvgRenderer>

namespace gameverse {

Art::Art(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &Art::lookChanged, this, [this] { update(); });
}

void Art::paint(QPainter *painter)
{
    if (m_name.isEmpty())
        return;
    QSvgRenderer(QStringLiteral(":/art/%1.svg").arg(m_name)).render(painter, boundingRect());
    painter->setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter->fillRect(boundingRect().adjusted(-1, -1, 1, 1), m_color);
}

} // namespace gameverse
