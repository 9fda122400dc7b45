#include "support/Touchscreen.h"

#include "support/Showing.h"

#include <QStyleHints>
#include <QTest>

namespace gameverse::testing {

Touchscreen::Touchscreen(PlayerWindow &player)
    : m_player(player)
    , m_device(QTest::createTouchDevice())
{}

void Touchscreen::send(int finger, QEventPoint::State state)
{
    auto touch = QTest::touchEvent(&m_player.window(), m_device.get(), false);
    for (const auto &[id, place] : m_fingers.asKeyValueRange()) {
        if (id != finger)
            touch.stationary(id);
        else if (state == QEventPoint::Pressed)
            touch.press(id, place);
        else if (state == QEventPoint::Released)
            touch.release(id, place);
        else
            touch.move(id, place);
    }
    touch.commit(false);
}

void Touchscreen::press(int finger, QPointF place, Robot::Click tap)
{
    // The events have real times. The limit is moved instead, so that no test depends on them.
    QStyleHints &hints = *QGuiApplication::styleHints();
    const int interval = hints.mouseDoubleClickInterval();
    hints.setMouseDoubleClickInterval(tap == Robot::Click::Again ? 3'600'000 : 0);
    m_fingers[finger] = place.toPoint();
    send(finger, QEventPoint::Pressed);
    hints.setMouseDoubleClickInterval(interval);
}

void Touchscreen::move(int finger, QPointF place)
{
    m_fingers[finger] = place.toPoint();
    send(finger, QEventPoint::Updated);
    awaitFrame(); // Qt Quick holds a move back until then.
}

void Touchscreen::lift(int finger)
{
    send(finger, QEventPoint::Released);
    m_fingers.remove(finger);
    QCoreApplication::processEvents();
}

void Touchscreen::cancel()
{
    QTouchEvent event(QEvent::TouchCancel, m_device.get());
    QCoreApplication::sendEvent(&m_player.window(), &event);
    // Qt Test has no way to tell the device, which would go on counting those fingers.
    for (const int finger : m_fingers.keys())
        lift(finger);
}

void Touchscreen::tapAt(QPointF place, Robot::Click tap)
{
    press(0, place, tap);
    lift(0);
}

void Touchscreen::drag(QPointF from, QPointF to)
{
    press(0, from);
    for (const double share : {0.3, 0.6, 0.8, 1.0})
        move(0, from + share * (to - from));
    lift(0);
}

void Touchscreen::tap(const QQuickItem &item)
{
    reveal(item);
    tapAt(middleOf(item));
}

void Touchscreen::reveal(const QQuickItem &item)
{
    awaitFrame();
    for (const QQuickItem *view : scrollersOf(item)) {
        for (int strokes = 0;; ++strokes) {
            const QRectF window = areaOf(*view);
            const double below = middleOf(item).y() - window.center().y();
            if (std::abs(below) <= std::max(window.height() - item.height(), 48.0) / 2 + 1)
                break;
            if (strokes == 40)
                throw std::runtime_error("no drag reaches " + labelOf(item).toStdString());
            scroll(*view, -below);
        }
    }
}

void Touchscreen::scroll(const QQuickItem &view, double by)
{
    // A view takes the first pixels of a stroke to know it for one.
    const double length = std::min(std::max(std::abs(by), 60.0), 0.9 * view.height());
    const QPointF half(0, std::copysign(length, by) / 2);
    drag(middleOf(view) - half, middleOf(view) + half);
    QMetaObject::invokeMethod(const_cast<QQuickItem *>(&view), "cancelFlick"); // NOLINT
    awaitFrame();
}

const QQuickItem &Touchscreen::find(const char *property, const QString &value)
{
    const auto lookUp = [&] { return Robot(m_player.window()).itemWhere(property, value); };
    Robot::waitFor(value + " to show", [&] { return lookUp() != nullptr; });
    return *lookUp();
}

void Touchscreen::awaitFrame()
{
    QQuickWindow &window = m_player.window();
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::afterAnimating, &loop, &QEventLoop::quit);
    QTimer::singleShot(std::chrono::seconds(20), &loop, &QEventLoop::quit);
    window.update();
    if (window.isExposed())
        loop.exec();
}

} // namespace gameverse::testing
