// The audio guide's practice: find a waiting ball three times, then return five slow ones.
#pragma once

#include "games/ping_pong/PingPong.h"

namespace gameverse::ping_pong {

class Lesson {
public:
    static constexpr int serves = 5;

    enum class Stage : std::uint8_t { FindAbove, FindBelow, FindAnywhere, ReturnServes, Done };
    enum class Event : std::uint8_t { None, NextStage, Serve, WallBounce, Returned, Missed };

    explicit Lesson(std::uint64_t seed);

    Event step(Input input);

    const Court &court() const { return m_court; }
    Stage stage() const { return m_stage; }
    bool wantsGuide() const { return m_stage < Stage::ReturnServes || m_inFlight; }
    int returned() const { return m_returned; }

private:
    void holdBallAt(double y);
    Event stepFinding();
    Event stepReturning();

    Random m_random;
    Court m_court;
    Stage m_stage = Stage::FindAbove;
    int m_stepsOnTarget = 0;
    int m_stepsToWait = 0;
    bool m_inFlight = false;
    int m_served = 0;
    int m_returned = 0;
};

} // namespace gameverse::ping_pong
