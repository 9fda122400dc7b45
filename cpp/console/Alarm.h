// Waiting that a stop token cuts short, for the engines that are told how long they may think.
#pragma once

#include <chrono>
#include <optional>
#include <thread>

namespace gameverse::console {

using Instant = std::chrono::steady_clock::time_point;

void sleepUntilStopped(const std::stop_token &stop, std::optional<Instant> latest = {});

/// Stops the source at that time, or sooner when it is destroyed.
std::jthread alarmAt(Instant time, std::stop_source source);

} // namespace gameverse::console
