#include "features/arcade/solo/SoloShowcase.h"

#include "features/arcade/painting/FieldRenderer.h"
#include "features/arcade/painting/SoloGames.h"

namespace gameverse {

SoloShowcase::SoloShowcase(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(&m_look, &FieldLook::changed, this, [this] { update(); });
    connect(this, &SoloShowcase::gameKeyChanged, this, [this] {
        m_run = {};
        update();
    });
}

void SoloShowcase::paint(QPainter *painter)
{
    if (!solo::isListed(m_gameKey.toStdString()))
        return;
    // It is played only now, as the library makes cards that are never scrolled into sight.
    if (!m_run.painter)
        m_run = solo::showcaseOf(m_gameKey.toStdString());
    const QSizeF fitted = m_run.painter->fieldSize().scaled(size(), Qt::KeepAspectRatio).toSize();
    painter->translate(std::floor((width() - fitted.width()) / 2),
                       std::floor((height() - fitted.height()) / 2));
    solo::renderStill(*painter, fitted, *m_run.painter, m_look.look());
}

} // namespace gameverse
