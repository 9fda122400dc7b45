// Watches each ball for what physics must never do: escape, tunnel or stay stuck.
#pragma once

#include "games/pinball/Playfield.h"

#include <map>
#include <string>

namespace gameverse::pinball {

class Watchdog {
public:
    /// What is wrong after a step of that many of the table's seconds, or nothing.
    std::string inspect(const Playfield &playfield, double seconds);

    /// What is wrong with a ball's last move, by the table's geometry alone.
    static std::string faultIn(const solo::Motion &move);

private:
    struct Record {
        Vector anchor;
        double secondsAtAnchor = 0;
        double secondsAwayFromFlippers = 0;
        std::array<double, 2> heights{}; ///< Over each flipper's middle line.
    };

    std::string inspect(const Playfield &playfield, const Ball &ball, double seconds);

    std::map<int, Record> m_records;
};

} // namespace gameverse::pinball
