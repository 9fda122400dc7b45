#include "Art.h"

#include <QFile>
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
    QFile file(QStringLiteral(":/art/%1.svg").arg(m_name));
    if (m_name.isEmpty() || !file.open(QIODevice::ReadOnly))
        return;
    QSvgRenderer(m_isToned ? inTones(file.readAll()) : file.readAll())
        .render(painter, boundingRect());
    if (m_isToned)
        return;
    painter->setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter->fillRect(boundingRect().adjusted(-1, -1, 1, 1), m_color);
}

QByteArray Art::inTones(const QByteArray &drawing) const
{
    // In capitals, a colour that has been put in is not taken for the next to be replaced.
    const auto nameOf = [](const QColor &colour) { return colour.name().toUpper().toLatin1(); };
    return QByteArray(drawing)
        .replace("#000000", nameOf(m_outline))
        .replace("#ffffff", nameOf(m_color))
        .replace("#808080", nameOf(m_detail));
}

} // namespace gameverse
