// An event loop for Linux whose cost goes with the sockets that are busy. Qt's own hands every
// socket to the kernel at each turn, which with thousands of them takes most of a server's time.
#pragma once

#include <QAbstractEventDispatcher>
#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <chrono>
#include <set>
#include <unordered_map>

namespace gameverse {

/// Every timer is a precise one.
class EpollDispatcher : public QAbstractEventDispatcher {
    Q_DISABLE_COPY_MOVE(EpollDispatcher)

public:
    EpollDispatcher();
    ~EpollDispatcher() override;

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override;
    void wakeUp() override;
    void interrupt() override;

    void registerSocketNotifier(QSocketNotifier *notifier) override;
    void unregisterSocketNotifier(QSocketNotifier *notifier) override;

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object) override;
    bool unregisterTimer(int id) override;
    bool unregisterTimers(QObject *object) override;
    QList<TimerInfo> registeredTimers(QObject *object) const override;
    int remainingTime(int id) override;

private:
    using Clock = std::chrono::steady_clock;

    struct Watch {
        std::array<QSocketNotifier *, 3> notifiers{}; // By their type.
        std::uint32_t armed = 0; // The events that the kernel has been asked for.
    };

    struct Timer {
        QObject *object = nullptr;
        std::chrono::milliseconds interval{};
        Qt::TimerType type = Qt::PreciseTimer;
        Clock::time_point due;
        bool isFiring = false; // A nested event loop must not fire it again.
    };

    void armChanged();
    int millisecondsToNextTimer();
    void notify(int descriptor, std::uint32_t events);
    bool fireTimers();

    int m_epoll;
    int m_waker;
    std::atomic<bool> m_isWoken = false;
    std::atomic<bool> m_isInterrupted = false;
    std::unordered_map<int, Watch> m_watches; // By descriptor.
    std::vector<int> m_changed;
    std::unordered_map<int, Timer> m_timers; // By ID.
    std::set<std::pair<Clock::time_point, int>> m_schedule;
    std::set<std::pair<QObject *, int>> m_timersByObject;
};

} // namespace gameverse
