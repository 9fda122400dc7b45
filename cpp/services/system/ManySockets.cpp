#include "services/system/ManySockets.h"

#include <QCoreApplication>

#ifdef Q_OS_LINUX
#include "services/system/EpollDispatcher.h"
#endif
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace gameverse {

void prepareForManySockets()
{
#ifdef Q_OS_UNIX
    // The usual soft limit of 1,024 descriptors is less than a referee's limit on connections.
    constexpr rlim_t enough = 8192;
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < enough) {
        files.rlim_cur = std::min(files.rlim_max, enough);
        setrlimit(RLIMIT_NOFILE, &files);
    }
#endif
#ifdef Q_OS_LINUX
    QCoreApplication::setEventDispatcher(new EpollDispatcher);
#endif
}

} // namespace gameverse
