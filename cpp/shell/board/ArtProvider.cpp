#include "shell/board/ArtProvider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace gameverse {
namespace {

QByteArray inTones(QByteArray drawing, const QStringList &colours)
{
    // In capitals, a colour that has been put in is not taken for the next to be replaced.
    const auto tone = [&](int index) { return '#' + colours[index].right(6).toUpper().toLatin1(); };
    return drawing.replace("#ffffff", tone(0))
        .replace("#000000", tone(1))
        .replace("#808080", tone(2));
}

} // namespace

QImage ArtProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    QStringList colours = id.split('/');
    QFile file(QStringLiteral(":/art/%1.svg").arg(colours.takeFirst()));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const bool isToned = colours.size() == 3;
    QSvgRenderer drawing(isToned ? inTones(file.readAll(), colours) : file.readAll());
    *size = drawing.defaultSize();

    QImage image(requestedSize.isEmpty() ? *size : requestedSize,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    if (!isToned) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), QColor('#' + colours.value(0)));
    }
    painter.end();
    return image;
}

} // namespace gameverse
