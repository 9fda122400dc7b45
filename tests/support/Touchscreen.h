// Fingers on a window: real touch events, from a device that is a touch screen.
#pragma once

#include "support/PlayerWindow.h"

#include <QPointingDevice>

namespace gameverse::testing {

/// Whatever it cannot do, it throws. Places are in the window's coordinates.
class Touchscreen {
public:
    explicit Touchscreen(PlayerWindow &player);

    /// Again is the second half of a double tap.
    void press(int finger, QPointF place, Robot::Click tap = Robot::Click::Single);
    void move(int finger, QPointF place);
    void lift(int finger);
    /// As when the system takes every finger for a gesture of its own.
    void cancel();

    void tapAt(QPointF place, Robot::Click tap = Robot::Click::Single);
    void drag(QPointF from, QPointF to);
    /// These first scroll the item into sight.
    void tap(const QQuickItem &item);
    void tapText(const QString &text) { tap(find("text", text)); }
    void tapNamed(const QString &objectName) { tap(find("objectName", objectName)); }

    /// Drags whatever scrolls the item until it shows.
    void reveal(const QQuickItem &item);
    /// Drags what the view shows, by so many pixels or as far as one stroke goes. Up is negative.
    void scroll(const QQuickItem &view, double by);
    /// Waits for the item to show.
    const QQuickItem &find(const char *property, const QString &value);
    /// Items are in their places only once a frame has been prepared.
    void awaitFrame();

private:
    void send(int finger, QEventPoint::State state);

    PlayerWindow &m_player;
    std::unique_ptr<QPointingDevice> m_device;
    QMap<int, QPoint> m_fingers;
};

} // namespace gameverse::testing
