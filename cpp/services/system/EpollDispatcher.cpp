#include "services/system/EpollDispatcher.h"

#include <QCoreApplication>

#include <span>

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace gameverse {
namespace {

/// By the notifier's type.
constexpr std::array<std::uint32_t, 3> eventOfType{EPOLLIN, EPOLLOUT, EPOLLPRI};

bool control(int epoll, int operation, int descriptor, std::uint32_t events)
{
    epoll_event event{.events = events, .data = {.fd = descriptor}};
    return epoll_ctl(epoll, operation, descriptor, &event) == 0;
}

} // namespace

EpollDispatcher::EpollDispatcher()
    : m_epoll(epoll_create1(EPOLL_CLOEXEC))
    , m_waker(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
    if (!control(m_epoll, EPOLL_CTL_ADD, m_waker, EPOLLIN))
        qFatal("The event loop cannot start: %s.", qPrintable(qt_error_string()));
}

EpollDispatcher::~EpollDispatcher()
{
    close(m_waker);
    close(m_epoll);
}

bool EpollDispatcher::processEvents(QEventLoop::ProcessEventsFlags flags)
{
    m_isInterrupted = false;
    Q_EMIT awake();
    QCoreApplication::sendPostedEvents();
    const bool mayWait = flags.testFlag(QEventLoop::WaitForMoreEvents) && !m_isInterrupted;
    if (mayWait)
        Q_EMIT aboutToBlock();
    if (flags.testFlag(QEventLoop::ExcludeSocketNotifiers))
        return fireTimers();

    armChanged();
    std::array<epoll_event, 256> events{};
    const int count =
        epoll_wait(m_epoll, events.data(), events.size(), mayWait ? millisecondsToNextTimer() : 0);
    for (const epoll_event &event :
         std::span(events).first(static_cast<std::size_t>(std::max(count, 0)))) {
        if (event.data.fd != m_waker) {
            notify(event.data.fd, event.events);
            continue;
        }
        eventfd_t wakings = 0;
        eventfd_read(m_waker, &wakings);
        m_isWoken = false;
    }
    return fireTimers() || count > 0;
}

void EpollDispatcher::wakeUp()
{
    if (!m_isWoken.exchange(true))
        eventfd_write(m_waker, 1);
}

void EpollDispatcher::interrupt()
{
    m_isInterrupted = true;
    wakeUp();
}

// A socket asks to write and takes that back with each message, so the kernel is told only of
// what still holds when the loop next waits.
void EpollDispatcher::registerSocketNotifier(QSocketNotifier *notifier)
{
    const auto descriptor = static_cast<int>(notifier->socket());
    m_watches[descriptor].notifiers.at(notifier->type()) = notifier;
    m_changed.push_back(descriptor);
}

void EpollDispatcher::unregisterSocketNotifier(QSocketNotifier *notifier)
{
    const auto descriptor = static_cast<int>(notifier->socket());
    const auto found = m_watches.find(descriptor);
    if (found == m_watches.end() || found->second.notifiers.at(notifier->type()) != notifier)
        return;
    Watch &watch = found->second;
    watch.notifiers.at(notifier->type()) = nullptr;
    if (watch.notifiers != Watch().notifiers) {
        m_changed.push_back(descriptor);
        return;
    }
    // This cannot wait, as the descriptor may be closed next, and its number given to another.
    if (watch.armed != 0)
        control(m_epoll, EPOLL_CTL_DEL, descriptor, 0);
    m_watches.erase(found);
}

void EpollDispatcher::armChanged()
{
    for (const int descriptor : std::exchange(m_changed, {})) {
        const auto found = m_watches.find(descriptor);
        if (found == m_watches.end())
            continue;
        Watch &watch = found->second;
        std::uint32_t wanted = 0;
        for (std::size_t type = 0; type < eventOfType.size(); ++type)
            wanted |= watch.notifiers.at(type) != nullptr ? eventOfType.at(type) : 0;
        if (wanted != watch.armed
            && !control(m_epoll, watch.armed == 0 ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, descriptor,
                        wanted))
            qErrnoWarning("A socket cannot be watched");
        watch.armed = wanted;
    }
}

void EpollDispatcher::notify(int descriptor, std::uint32_t events)
{
    for (std::size_t type = 0; type < eventOfType.size(); ++type) {
        // Any notifier may have deleted any other. One that is not yet armed is for a new socket.
        const auto found = m_watches.find(descriptor);
        if (found == m_watches.end())
            return;
        QSocketNotifier *notifier = found->second.notifiers.at(type);
        const std::uint32_t event = eventOfType.at(type);
        if (notifier != nullptr && (found->second.armed & event) != 0
            && (events & (event | EPOLLERR | EPOLLHUP)) != 0) {
            QEvent activation(QEvent::SockAct);
            QCoreApplication::sendEvent(notifier, &activation);
        }
    }
}

void EpollDispatcher::registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object)
{
    const std::chrono::milliseconds length(interval);
    const Timer &timer = m_timers[id] = {object, length, type, Clock::now() + length};
    m_schedule.emplace(timer.due, id);
    m_timersByObject.emplace(object, id);
}

bool EpollDispatcher::unregisterTimer(int id)
{
    const auto node = m_timers.extract(id);
    if (node.empty())
        return false;
    m_schedule.erase({node.mapped().due, id});
    m_timersByObject.erase({node.mapped().object, id});
    return true;
}

bool EpollDispatcher::unregisterTimers(QObject *object)
{
    const QList<TimerInfo> timers = registeredTimers(object);
    for (const TimerInfo &timer : timers)
        unregisterTimer(timer.timerId);
    return !timers.isEmpty();
}

QList<QAbstractEventDispatcher::TimerInfo> EpollDispatcher::registeredTimers(QObject *object) const
{
    QList<TimerInfo> timers;
    for (auto next = m_timersByObject.lower_bound({object, 0});
         next != m_timersByObject.end() && next->first == object; ++next) {
        const Timer &timer = m_timers.at(next->second);
        timers.append({next->second, static_cast<int>(timer.interval.count()), timer.type});
    }
    return timers;
}

int EpollDispatcher::remainingTime(int id)
{
    const auto found = m_timers.find(id);
    if (found == m_timers.end())
        return -1;
    return std::max(0,
                    static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(found->second.due
                                                                                  - Clock::now())
                                         .count()));
}

int EpollDispatcher::millisecondsToNextTimer()
{
    for (const auto &[due, id] : m_schedule) {
        if (!m_timers.at(id).isFiring)
            return remainingTime(id);
    }
    return -1;
}

bool EpollDispatcher::fireTimers()
{
    const Clock::time_point now = Clock::now();
    const std::vector ripe(m_schedule.begin(), m_schedule.lower_bound({now, 0}));
    for (const auto &[due, id] : ripe) {
        // An earlier one may have stopped it, or started another with its ID.
        auto found = m_timers.find(id);
        if (found == m_timers.end() || found->second.due != due || found->second.isFiring)
            continue;
        Timer &timer = found->second;
        m_schedule.erase({due, id});
        timer.due = due + timer.interval > now ? due + timer.interval : now + timer.interval;
        m_schedule.emplace(timer.due, id);
        timer.isFiring = true;
        QTimerEvent event(id);
        QCoreApplication::sendEvent(timer.object, &event);
        if (found = m_timers.find(id); found != m_timers.end())
            found->second.isFiring = false;
    }
    return !ripe.empty();
}

} // namespace gameverse
