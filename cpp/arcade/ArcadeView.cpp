#include "ArcadeView.h"

#include "KeyMap.h"

#include <QQuickWindow>

namespace gameverse {

ArcadeView::ArcadeView(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &ArcadeView::lookChanged, this, [this] { update(); });
    connect(this, &QQuickItem::windowChanged, this, &ArcadeView::followFramesOf);
    // Queued, as a menu that opened in the middle of a change of focus would lose it again.
    connect(this, &QQuickItem::activeFocusChanged, this, &ArcadeView::pauseUnlessFocused,
            Qt::QueuedConnection);
}

void ArcadeView::setHost(ArcadeHost *host)
{
    disconnect(m_steps);
    m_host = host;
    if (host != nullptr)
        m_steps = connect(host, &ArcadeHost::advanced, this, [this] { update(); });
    Q_EMIT hostChanged();
}

void ArcadeView::pauseUnlessFocused()
{
    if (!m_host.isNull() && !hasActiveFocus())
        m_host->pause();
}

void ArcadeView::followFramesOf(const QQuickWindow *window)
{
    disconnect(m_frames);
    if (window == nullptr)
        return;
    // Reading the clock just before each frame keeps motion even at any refresh rate.
    m_frames = connect(window, &QQuickWindow::afterAnimating, this, [this] {
        if (!m_host.isNull())
            m_host->advance();
    });
}

void ArcadeView::keyPressEvent(QKeyEvent *event)
{
    passOn(*event, true);
}

void ArcadeView::keyReleaseEvent(QKeyEvent *event)
{
    passOn(*event, false);
}

void ArcadeView::passOn(QKeyEvent &event, bool held)
{
    const auto control = controlOf(event);
    event.setAccepted(control.has_value());
    // A repeating key is still down, whatever its release says. Its press counts, for a key that
    // has been held since before a pause, but not for the one that ended the pause.
    if (control && !m_host.isNull()
        && (!event.isAutoRepeat() || (held && control != Control::Action)))
        m_host->hold(*control, held);
}

} // namespace gameverse
