#include "features/arcade/solo/SoloView.h"

#include "features/arcade/solo/SoloGame.h"

namespace gameverse {

SoloView::SoloView(QQuickItem *parent) : ArcadeView(parent)
{
    connect(&m_look, &FieldLook::changed, this, &ArcadeView::lookChanged);
    connect(this, &ArcadeView::sessionChanged, this, &SoloView::aspectChanged);
}

const solo::FieldPainter *SoloView::field() const
{
    const SoloGame *game =
        session() != nullptr ? dynamic_cast<const SoloGame *>(&session()->game()) : nullptr;
    return game != nullptr ? &game->painter() : nullptr;
}

double SoloView::aspect() const
{
    const QSizeF size = field() != nullptr ? field()->fieldSize() : QSizeF(1, 1);
    return size.width() / size.height();
}

void SoloView::paint(QPainter *painter)
{
    // A paused game asks for no frames of its own. This may be on the scene graph's thread.
    if (field() != nullptr
        && !m_renderer.render(*painter, size(), *field(), m_look.look(), session()->fraction()))
        QMetaObject::invokeMethod(this, &ArcadeView::lookChanged, Qt::QueuedConnection);
}

} // namespace gameverse
