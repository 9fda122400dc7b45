// One attempt at one level, in whole ticks. It has no chance in it, and a search may copy it.
#pragma once

#include "games/gold_runner/Runner.h"

#include <span>

namespace gameverse::gold_runner {

inline constexpr int trappedTicks = 160;
inline constexpr int buriedTicks = 180;
inline constexpr int carryTicks = 660;

inline constexpr int goldPoints = 100;
inline constexpr int trapPoints = 50;
inline constexpr int burialPoints = 150;

struct Guard {
    /// A Climbing guard is on his way up from a hole, or at its lip.
    enum class State : std::uint8_t { Chasing, Trapped, Climbing, Buried };

    Spot post;
    Walker walker;
    State state = State::Chasing;
    int ticksLeft = 0;               ///< Of being trapped or buried.
    std::optional<std::size_t> loot; ///< The nugget that he carries.
    int greedTicks = 0;              ///< Until he puts his gold down, or will take more.
    bool wasTrapped = false;
    bool wasBuried = false;
};

struct Nugget {
    enum class State : std::uint8_t { Lying, Carried, Taken };

    Spot home;
    Spot spot;
    State state = State::Lying;
};

struct Happening {
    enum class Kind : std::uint8_t {
        Dug,
        Closing,
        Closed,
        Taken,
        Stolen,
        Dropped,
        Trapped,
        Buried,
        Returned,
        ExitShown,
    };

    Kind kind = Kind::Dug;
    Spot spot;
};

enum class Ending : std::uint8_t { None, Escaped, Caught, Buried, GaveUp };

class Mine {
public:
    /// The level must outlive it.
    explicit Mine(const Level &level);

    /// Does nothing after the end. What happened lasts until the next tick.
    std::span<const Happening> tick(Order order);
    void giveUp() { m_ending = Ending::GaveUp; }
    void rest() { m_runner.rest(); }

    const Level &level() const { return *m_ground.level; }
    const Ground &ground() const { return m_ground; }
    const Runner &runner() const { return m_runner; }
    const std::vector<Guard> &guards() const { return m_guards; }
    const std::vector<Nugget> &nuggets() const { return m_nuggets; }
    int goldLeft() const { return m_goldLeft; }
    int points() const { return m_points; }
    int ticks() const { return m_ticks; }
    Ending ending() const { return m_ending; }

private:
    void note(Happening::Kind kind, Spot spot) { m_happenings.push_back({kind, spot}); }
    void ageHoles();
    void close(Spot spot);
    void collectGold();
    bool isCaught() const;

    // These are in Guards.cpp.
    void move(Guard &guard);
    void chase(Guard &guard);
    void climb(Guard &guard);
    void trap(Guard &guard);
    void bury(Guard &guard);
    void bringBack(Guard &guard);
    void handleGold(Guard &guard);
    void dropGold(Guard &guard, Spot spot);
    bool isFitForGold(Spot spot, const Nugget &nugget) const;
    bool isTakenByGuard(Spot spot) const;
    void setPlugged(Spot spot, bool isPlugged);

    Ground m_ground;
    Runner m_runner;
    std::vector<Guard> m_guards;
    std::vector<Nugget> m_nuggets;
    std::vector<Happening> m_happenings;
    int m_goldLeft = 0;
    int m_points = 0;
    int m_ticks = 0;
    Ending m_ending = Ending::None;
};

} // namespace gameverse::gold_runner
