#include "services/system/StopSignals.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>
#endif

namespace gameverse {

#ifdef Q_OS_WIN

void quitOnStopSignals()
{
    SetConsoleCtrlHandler(
        [](DWORD) -> BOOL {
            QMetaObject::invokeMethod(
                qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
            // When a console closes, Windows ends the process as soon as this thread returns.
            Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
}

#else

namespace {

std::array<int, 2> wakingPipe{-1, -1};

// Writing is one of the few things that a signal handler may do.
void wakeEventLoop(int /*signal*/)
{
    const int interruptedError = errno;
    [[maybe_unused]] const ssize_t written = write(wakingPipe[1], "", 1);
    errno = interruptedError;
}

} // namespace

void quitOnStopSignals()
{
    // At a logout, writing to a display or a log that has gone must not end the program unsaved.
    std::signal(SIGPIPE, SIG_IGN);
    if (pipe(wakingPipe.data()) != 0)
        return;
    for (const int end : wakingPipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    auto *notifier = new QSocketNotifier(wakingPipe[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int stop : {SIGTERM, SIGHUP, SIGINT}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(stop, wakeEventLoop) == SIG_IGN)
            std::signal(stop, SIG_IGN);
    }
}

#endif

} // namespace gameverse
