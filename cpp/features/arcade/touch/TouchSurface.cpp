#include "features/arcade/touch/TouchSurface.h"

namespace gameverse {

TouchSurface::TouchSurface(QQuickItem *parent) : QQuickItem(parent)
{
    setAcceptTouchEvents(true);
}

void TouchSurface::setSession(ArcadeSession *session)
{
    disconnect(m_steps);
    m_session = session;
    if (session != nullptr)
        m_steps = connect(session, &ArcadeSession::advanced, this, &TouchSurface::follow);
    Q_EMIT sessionChanged();
}

QPointF TouchSurface::shareOf(const QQuickItem &item, QPointF scenePlace)
{
    const QPointF place = item.mapFromScene(scenePlace);
    return {place.x() / std::max(1.0, item.width()), place.y() / std::max(1.0, item.height())};
}

void TouchSurface::touchEvent(QTouchEvent *event)
{
    if (m_session.isNull())
        return;
    if (event->type() == QEvent::TouchCancel) {
        // The system has taken the fingers for a gesture of its own, so the player cannot play on.
        m_session->pause();
        return;
    }
    for (const QEventPoint &point : event->points()) {
        // Qt 6.4 delivers a press twice when other fingers are down.
        if (point.state() == QEventPoint::Pressed
            && std::ranges::count(m_fingers, point.id(), &Finger::id) == 0)
            m_fingers.append({point.id(), point.scenePosition(), point.scenePosition(),
                              !m_session->caption().isEmpty()});
        const auto finger = std::ranges::find(m_fingers, point.id(), &Finger::id);
        if (finger == m_fingers.end() || point.state() == QEventPoint::Stationary)
            continue;
        finger->place = point.scenePosition();
        noteMove(*finger);
        if (point.state() == QEventPoint::Released)
            m_fingers.erase(finger);
    }
    follow();
}

void TouchSurface::touchUngrabEvent()
{
    m_fingers.clear();
    follow();
}

void TouchSurface::follow()
{
    if (m_session.isNull())
        return;
    if (m_session->state() != ArcadeSession::Running)
        m_fingers.clear();
    const QList<Control> before =
        std::exchange(m_held, m_fingers.isEmpty() ? QList<Control>() : controlsUnder(m_fingers));
    if (m_held == before)
        return;
    for (const Control control : before + m_held) {
        if (m_held.contains(control) != before.contains(control))
            m_session->hold(control, m_held.contains(control));
    }
    Q_EMIT heldChanged();
}

} // namespace gameverse
