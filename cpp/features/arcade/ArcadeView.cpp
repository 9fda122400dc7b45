#include "features/arcade/ArcadeView.h"

#include "features/arcade/HeldKeys.h"
#include "shell/input/InputEvents.h"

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

void ArcadeView::setSession(ArcadeSession *session)
{
    disconnect(m_steps);
    m_session = session;
    if (session != nullptr)
        m_steps = connect(session, &ArcadeSession::advanced, this, [this] { update(); });
    Q_EMIT sessionChanged();
}

void ArcadeView::pauseUnlessFocused()
{
    if (!m_session.isNull() && !hasActiveFocus())
        m_session->pause();
}

void ArcadeView::followFramesOf(const QQuickWindow *window)
{
    disconnect(m_frames);
    if (window == nullptr)
        return;
    // Reading the clock just before each frame keeps motion even at any refresh rate.
    m_frames = connect(window, &QQuickWindow::afterAnimating, this, [this] {
        if (!m_session.isNull())
            m_session->advance();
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
    std::optional<Control> control = controlOf(event);
    const std::optional<PadPress> press = PadEvent::pressOf(event);
    if (!control || m_session.isNull()) {
        event.ignore();
        return;
    }
    if (press)
        control = m_session->controlOfPad(press->pad, *control);
    // A button that this game has no use for must not move the focus, which would pause it.
    event.setAccepted(press || m_session->takes(*control));
    // The session reads a stick at each step.
    if (!m_session->takes(*control) || (press && press->isByStick))
        return;
    // A repeating key is still down, whatever its release says. Its press counts, for a key that
    // has been held since before a pause, but not for the one that ended the pause.
    if (!event.isAutoRepeat() || (held && control != Control::Action))
        m_session->hold(*control, held);
}

} // namespace gameverse
