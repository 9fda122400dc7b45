#include "console/Alarm.h"

#include <condition_variable>
#include <mutex>

namespace gameverse::console {

void sleepUntilStopped(const std::stop_token &stop, std::optional<Instant> latest)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any nothing;
    const auto never = [] { return false; };
    if (latest)
        nothing.wait_until(lock, stop, *latest, never);
    else
        nothing.wait(lock, stop, never);
}

std::jthread alarmAt(Instant time, std::stop_source source)
{
    return std::jthread([time, source = std::move(source)](const std::stop_token &cancelled) {
        sleepUntilStopped(cancelled, time);
        std::stop_source(source).request_stop();
    });
}

} // namespace gameverse::console
