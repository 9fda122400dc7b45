// A last chance to save when a library calls exit(), as Qt does when the X server goes away.
#pragma once

#include <QtGlobal>

#include <functional>

namespace gameverse {

/// It acts if this thread calls exit() while it lives.
class ExitHook {
    Q_DISABLE_COPY_MOVE(ExitHook)

public:
    explicit ExitHook(std::function<void()> action);
    ~ExitHook();
};

} // namespace gameverse
