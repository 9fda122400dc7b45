#include "services/system/ParentConsole.h"

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <cstdio>

#include <io.h>
#include <qt_windows.h>
#endif

namespace gameverse {

void attachToParentConsole()
{
#ifdef Q_OS_WIN
    if (AttachConsole(ATTACH_PARENT_PROCESS) == FALSE)
        return;
    SetConsoleOutputCP(CP_UTF8);
    for (FILE *stream : {stdout, stderr}) {
        FILE *reopened = nullptr;
        if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0)
            freopen_s(&reopened, "CONOUT$", "w", stream);
    }
#endif
}

} // namespace gameverse
