// The time on a referee's two clocks.
#pragma once

#include <QtGlobal>

#include <chrono>

namespace gameverse {

struct Instant {
    std::chrono::nanoseconds steady{};
    qint64 wall = 0; ///< Epoch milliseconds.

    qint64 wallAt(std::chrono::nanoseconds later) const
    {
        return wall + std::chrono::floor<std::chrono::milliseconds>(later - steady).count();
    }
};

} // namespace gameverse
