#include "shell/input/TouchWatch.h"

#include <QGuiApplication>
#include <QInputMethodQueryEvent>
#include <QPointerEvent>

#include <utility>

namespace gameverse {
namespace {

/// A system may also report a touch as a mouse event.
bool isFromTouchScreen(const QEvent &event)
{
    return static_cast<const QInputEvent &>(event).deviceType()
        == QInputDevice::DeviceType::TouchScreen;
}

bool isTypingInAField()
{
    QInputMethodQueryEvent query(Qt::ImEnabled);
    if (QObject *focused = QGuiApplication::focusObject())
        QCoreApplication::sendEvent(focused, &query);
    return query.value(Qt::ImEnabled).toBool();
}

} // namespace

TouchWatch::TouchWatch(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool TouchWatch::eventFilter(QObject *watched, QEvent *event)
{
    if (!watched->isWindowType())
        return false;
    switch (const QEvent::Type type = event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        if (!isFromTouchScreen(*event))
            break;
        setByFinger(true);
        setDown(type == QEvent::TouchBegin);
        if (!m_isDown)
            setInUseAfterThisEvent(true);
        break;
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
        if (m_isDown || isFromTouchScreen(*event))
            break;
        setByFinger(false);
        if (type == QEvent::MouseButtonRelease)
            setInUseAfterThisEvent(false);
        break;
    case QEvent::KeyPress:
        // The footer sends keys of its own, and a field's may come from an on-screen keyboard.
        if (m_isInUse && event->spontaneous() && !isTypingInAField())
            setInUseAfterThisEvent(false);
        break;
    default:
        break;
    }
    return false;
}

void TouchWatch::setByFinger(bool byFinger)
{
    if (std::exchange(m_isByFinger, byFinger) != byFinger)
        Q_EMIT byFingerChanged();
}

void TouchWatch::setDown(bool down)
{
    if (std::exchange(m_isDown, down) != down)
        Q_EMIT downChanged();
}

void TouchWatch::setInUseAfterThisEvent(bool inUse)
{
    m_isToBeInUse = inUse;
    const auto apply = [this] {
        if (!m_isDown && std::exchange(m_isInUse, m_isToBeInUse) != m_isToBeInUse)
            Q_EMIT inUseChanged();
    };
    QMetaObject::invokeMethod(this, apply, Qt::QueuedConnection);
}

} // namespace gameverse
