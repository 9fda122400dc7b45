#include "shell/input/DoubleClickGuard.h"

#include "shell/input/TouchWatch.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QStyleHints>

#include <cmath>

namespace gameverse {

DoubleClickGuard::DoubleClickGuard(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

// A press comes here twice: on its way to the window, and from there to an item.
bool DoubleClickGuard::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::TouchUpdate || type == QEvent::TouchEnd) && watched->isWindowType())
        endRunUnlessTapping(*static_cast<QPointerEvent *>(event));
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick
        && type != QEvent::TouchBegin)
        return false;
    auto &press = *static_cast<QPointerEvent *>(event);
    if (watched->isWindowType()) {
        if (type == QEvent::TouchBegin)
            count(press, Qt::LeftButton);
        else if (type == QEvent::MouseButtonDblClick)
            m_clicks = std::max(m_clicks, 2);
        else if (press.deviceType() != QInputDevice::DeviceType::TouchScreen) // Counted as a touch.
            count(press, static_cast<QMouseEvent &>(press).button());
        if (m_clicks <= 1 || isWanted())
            return false;
        // Where only the system took it for a double click, its press has been delivered already.
        press.setExclusiveGrabber(press.point(0), nullptr);
        press.accept();
        return true;
    }
    // Qt 6.4 never releases a MouseArea that has been told of a finger's double click.
    if (type == QEvent::MouseButtonDblClick && m_last.isTap
        && watched->inherits("QQuickMouseArea")) {
        press.accept();
        return true;
    }
    if (m_clicks == 1)
        m_target = watched;
    if (m_clicks <= 1 || watched == m_target || (takesEveryTap(m_target) && takesEveryTap(watched)))
        return false;
    press.accept();
    return true;
}

void DoubleClickGuard::count(const QPointerEvent &event, Qt::MouseButton button)
{
    const auto interval =
        static_cast<quint64>(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    const Press press{button, event.points().first().globalPosition(), event.timestamp(),
                      event.type() == QEvent::TouchBegin};
    const bool goesOn = press.button == m_last.button && press.isTap == m_last.isTap
        && press.time - m_last.time < interval && isNearLastPress(press.place);
    m_last = press;
    m_clicks = goesOn ? m_clicks + 1 : 1;
    if (!goesOn)
        m_target.clear();
}

// A flick is no tap, and nor is what two fingers do.
void DoubleClickGuard::endRunUnlessTapping(const QPointerEvent &touch)
{
    if (touch.pointCount() == 1 && isNearLastPress(touch.points().first().globalPosition()))
        return;
    m_last = {};
    m_clicks = 0;
}

// A hurried hand moves a little further than the system allows for a double click, and a finger
// further still.
bool DoubleClickGuard::isNearLastPress(QPointF place) const
{
    const QPointF offset = place - m_last.place;
    return m_last.isTap
        ? std::hypot(offset.x(), offset.y()) <= TouchWatch::targetSize / 2.0
        : offset.manhattanLength() <= QGuiApplication::styleHints()->startDragDistance();
}

bool DoubleClickGuard::isWanted() const
{
    return !m_target.isNull()
        && (m_target->property("takesDoubleClicks").toBool() || takesEveryTap(m_target)
            || (m_clicks > 2 && m_target->property("takesRunsOfClicks").toBool()));
}

bool DoubleClickGuard::takesEveryTap(const QObject *item) const
{
    return m_last.isTap && item != nullptr && item->property("takesDoubleTaps").toBool();
}

} // namespace gameverse
