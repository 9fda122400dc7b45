// Ping Pong's computer players. They see what a person sees, at intervals, and misjudge it.
#pragma once

#include "core/Opponent.h"
#include "games/ping_pong/Court.h"

namespace gameverse::ping_pong {

class Computer {
public:
    Computer(Level level, Side side, Random random);

    /// How to drive its paddle for the next so many seconds.
    double drive(const Court &court, double seconds);
    /// Forgets the last rally.
    void reset();

private:
    struct Skill {
        double reactionSeconds;
        double topDrive;
        bool predicts;
        /// Its largest error in pixels, and what top speed and each wall bounce add to that.
        double baseError;
        double speedError;
        double bounceError;
    };

    static Skill skillOf(Level level);
    void look(const Court &court);
    double drawError(const Court &court);

    Skill m_skill;
    Side m_side;
    Random m_random;
    double m_untilNextLook = 0;
    double m_target = Court::height / 2;
    std::optional<double> m_error; // Drawn once for each approach, or it would average out.
};

} // namespace gameverse::ping_pong
