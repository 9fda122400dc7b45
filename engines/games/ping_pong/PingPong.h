// A match of Ping Pong: countdown, rally and point, until one side has five.
#pragma once

#include "games/ping_pong/Computer.h"
#include "realtime/FixedStepLoop.h"

namespace gameverse::ping_pong {

inline constexpr std::string_view relaxedKey = "relaxed";
inline constexpr double relaxedPace = 0.6;

enum class Event : std::uint8_t { None, Count, Serve, WallBounce, PaddleHit, Point };

/// -1 for up, 1 for down. One person alone may use either pair of keys.
int driveOf(Input input, Side side, bool isOnlyPerson);

class PingPong {
public:
    static constexpr int pointsToWin = 5;

    enum class Phase : std::uint8_t { Countdown, Rally, PointScored, Over };

    struct Setup {
        PerSide<std::optional<Level>> computers; ///< None for a person.
        double pace = 1;                         ///< Slows all but the waits between rallies.
        std::uint64_t seed = 0;
    };

    explicit PingPong(const Setup &setup);

    /// Advances by 1/120 s.
    Event step(Input input);

    const Court &court() const { return m_court; }
    Phase phase() const { return m_phase; }
    bool isPerson(Side side) const { return !m_computers[side]; }
    Points points() const { return m_points; }
    Side lastScorer() const { return m_lastScorer; }
    /// The whole seconds until the serve, during the countdown.
    int count() const { return (m_stepsToWait + stepsPerSecond - 1) / stepsPerSecond; }
    Result result() const;

private:
    void prepareServe(Side receiver);
    PerSide<double> drivesFor(Input input);
    Event stepCountdown(Input input);
    Event stepRally(Input input);

    double m_seconds;
    Random m_random;
    PerSide<std::optional<Computer>> m_computers;
    Court m_court;
    Phase m_phase = Phase::Countdown;
    int m_stepsToWait = 0;
    Points m_points;
    Side m_lastScorer = Side::First;
};

} // namespace gameverse::ping_pong
