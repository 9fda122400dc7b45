#include "services/system/ProcessTree.h"

#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>

#include <unistd.h>
#endif

namespace gameverse {

#ifdef Q_OS_WIN

ProcessTree::ProcessTree(QObject *parent)
    : QProcess(parent)
    , m_job(CreateJobObjectW(nullptr, nullptr))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    connect(this, &QProcess::started, [this] {
        const HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE,
                                           static_cast<DWORD>(processId()));
        AssignProcessToJobObject(m_job, process);
        CloseHandle(process);
    });
}

void ProcessTree::killAll()
{
    if (m_job != nullptr)
        CloseHandle(std::exchange(m_job, nullptr));
    kill();
    waitForFinished();
}

#else

ProcessTree::ProcessTree(QObject *parent) : QProcess(parent)
{
    setChildProcessModifier([] { setsid(); });
    connect(this, &QProcess::started, [this] { m_group = processId(); });
}

void ProcessTree::killAll()
{
    if (state() == Starting)
        waitForStarted();
    if (const qint64 group = std::exchange(m_group, 0); group > 0)
        ::kill(-static_cast<pid_t>(group), SIGKILL);
    waitForFinished();
}

#endif

} // namespace gameverse
