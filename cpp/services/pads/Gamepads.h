// The gamepads that are plugged in, read through SDL.
#pragma once

#include "services/pads/PadButton.h"

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <chrono>
#include <map>
#include <memory>

namespace gameverse {

/// SDL has one queue of events, so only one of these may be started at a time.
class Gamepads : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Gamepads)

public:
    explicit Gamepads(QObject *parent = nullptr);
    ~Gamepads() override;

    /// Until this is called, no device is touched.
    void start();
    /// While it is off nothing is read or held, and what is pressed meanwhile is dropped.
    void setListening(bool isListening);
    /// Reports what has happened since the last time. A timer calls it.
    void poll();
    /// None while the timer is off.
    std::optional<std::chrono::milliseconds> pollingInterval() const;

    QList<int> pads() const;
    PadStyle styleOf(int pad) const;
    /// How far the left stick leans beyond its dead zone, up to a length of 1. Down is positive.
    QPointF stickOf(int pad) const;

Q_SIGNALS:
    void plugged(int pad, const QString &name);
    /// Its buttons have been released by then.
    void unplugged(int pad);
    void pressed(gameverse::PadPress press);
    void released(gameverse::PadPress press);
    void failed(const QString &reason);

private:
    struct Device;

    bool initialize();
    void schedule();
    void plug(int deviceIndex);
    void unplug(int pad);
    std::optional<int> padOf(int instanceId) const;
    void moveAxis(int pad, int axis, double value);
    void followStick(int pad);
    void setHeld(PadPress press, bool isHeld);
    void releaseAll(int pad);

    std::map<int, std::unique_ptr<Device>> m_devices;
    QList<PadPress> m_held;
    QTimer m_polling;
    bool m_isStarted = false;
    bool m_isInitialized = false;
    bool m_isListening = false;
    bool m_hasBacklog = false;
};

} // namespace gameverse
