#include "shell/input/DoubleClickGuard.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QStyleHints>

#include <utility>

namespace gameverse {

DoubleClickGuard::DoubleClickGuard(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

// A press comes here twice: on its way to the window, and from there to an item.
bool DoubleClickGuard::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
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
    if (m_clicks == 1)
        m_target = watched;
    if (m_clicks <= 1 || watched == m_target)
        return false;
    press.accept();
    return true;
}

void DoubleClickGuard::count(const QPointerEvent &event, Qt::MouseButton button)
{
    const QStyleHints &hints = *QGuiApplication::styleHints();
    const Press before =
        std::exchange(m_last, {button, event.points().first().globalPosition(), event.timestamp()});
    // A hurried hand moves a little further than the system allows for a double click.
    const bool goesOn = m_last.button == before.button
        && m_last.time - before.time < static_cast<quint64>(hints.mouseDoubleClickInterval())
        && (m_last.place - before.place).manhattanLength() <= hints.startDragDistance();
    m_clicks = goesOn ? m_clicks + 1 : 1;
    if (!goesOn)
        m_target.clear();
}

bool DoubleClickGuard::isWanted() const
{
    return !m_target.isNull()
        && (m_target->property("takesDoubleClicks").toBool()
            || (m_clicks > 2 && m_target->property("takesRunsOfClicks").toBool()));
}

} // namespace gameverse
