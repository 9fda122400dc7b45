#include "services/system/ExitHook.h"

namespace gameverse {
namespace {

struct Pending {
    Q_DISABLE_COPY_MOVE(Pending)

    Pending() = default;
    ~Pending()
    {
        if (action)
            action();
    }

    std::function<void()> action;
};

// exit() destroys its thread's objects first of all. An atexit() function would run only after some
// of Qt's statics have gone.
Pending &pending()
{
    thread_local Pending pending;
    return pending;
}

} // namespace

ExitHook::ExitHook(std::function<void()> action)
{
    pending().action = std::move(action);
}

ExitHook::~ExitHook()
{
    pending().action = nullptr;
}

} // namespace gameverse
