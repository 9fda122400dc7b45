// What each hit is worth, and what it lights and starts. It knows of no physics.
#pragma once

#include "games/pinball/Goal.h"
#include "games/pinball/Hit.h"
#include "realtime/Simulation.h"

#include <array>
#include <optional>

namespace gameverse::pinball {

enum class Shot : std::uint8_t { LeftOrbit, Targets, Bumpers, Hole, RightOrbit };

struct Award {
    int points = 0;
    solo::Sound sound = solo::Sound::None;
    Message news; ///< To be shown and spoken.
    int ballsToAdd = 0;
    bool raisesRank = false;
};

class Rules {
public:
    static constexpr std::size_t laneCount = 3;
    static constexpr int targetCount = 4;
    static constexpr int orbitsForMultiball = 4;
    static constexpr int highestMultiplier = 5;
    static constexpr double stormSeconds = 25;

    explicit Rules(int rank) : m_rank(rank), m_goal(Goal::atRank(rank)) {}

    Award award(const Hit &hit);
    /// The skill shot is to reach that lane before anything else.
    void startBall(std::size_t skillLane);
    /// Moves the lit top lanes by one, to the left (-1) or the right (1).
    void changeLanes(int direction);
    void pass(double seconds);
    void endMultiball() { m_isMultiball = false; }
    /// After a tilt, and with the ball.
    void endModes();

    const Goal &goal() const { return m_goal; }
    std::optional<std::size_t> skillLane() const { return m_skillLane; }
    const std::array<bool, laneCount> &litLanes() const { return m_litLanes; }
    int bonus() const { return m_bonus; }
    int multiplier() const { return m_multiplier; }
    int orbitsMade() const { return m_orbitsMade; }
    bool isMultiballLit() const { return m_orbitsMade == orbitsForMultiball; }
    bool isMultiball() const { return m_isMultiball; }
    bool isStormLit() const { return m_isStormLit; }
    double stormSecondsLeft() const { return m_stormSecondsLeft; }
    bool isStorm() const { return m_stormSecondsLeft > 0; }

    /// Whether the shot brings the goal nearer.
    bool servesGoal(Shot shot) const;
    /// Whether it starts a mode or wins a jackpot.
    bool holdsPrize(Shot shot) const;
    /// The best thing to shoot for, other than the goal.
    Message advice() const;

private:
    Award awardLane(std::size_t index);
    Award awardTarget();
    Award awardOrbit();
    Award awardHole();
    Award awardPart(const Hit &hit);
    void achieve(Feat feat);

    int m_rank;
    Goal m_goal;
    std::optional<std::size_t> m_skillLane;
    std::array<bool, laneCount> m_litLanes{};
    int m_bonus = 0;
    int m_multiplier = 1;
    int m_targetsDown = 0;
    int m_orbitsMade = 0;
    int m_jackpots = 0; ///< In this multiball.
    bool m_isMultiball = false;
    bool m_isStormLit = false;
    double m_stormSecondsLeft = 0;
};

} // namespace gameverse::pinball
