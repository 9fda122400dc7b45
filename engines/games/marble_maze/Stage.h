// One room in play: the marble, and all that it can meet there. It knows of no score or lives.
#pragma once

#include "games/marble_maze/Chaser.h"
#include "games/marble_maze/Difficulty.h"
#include "games/marble_maze/Guardian.h"
#include "games/marble_maze/Physics.h"
#include "games/marble_maze/Rolling.h"

namespace gameverse::marble_maze {

struct Happening {
    enum class Kind : std::uint8_t {
        Knock,
        Bump,
        Hop,
        Gem,
        Key,
        Heart,
        Shield,
        Hourglass,
        ExitOpens,
        FloorGoes,
        ShieldBreaks,
        ChaserRammed,
        GuardianPoised,
        GuardianDazed,
        GuardianHit,
        Fall,
        Shatter,
        Cleared,
    };

    Kind kind = Kind::Knock;
    Vector place;
    double age = 0;
};

class Stage {
public:
    static constexpr double hopSeconds = 0.55;
    static constexpr double freezeSeconds = 5;
    static constexpr double ramSpeed = 3.5;

    Stage(Room room, Difficulty difficulty, Boons boons);

    /// What happened lasts until the next call. Nothing follows a Fall, a Shatter or Cleared.
    std::span<const Happening> advance(double seconds, Steering steering);
    /// For a step in which play waits.
    void holdStill();
    /// After a mishap: the marble is back at the last key, and the hunters where they began.
    void restore();

    const Room &room() const { return m_room; }
    Boons boons() const { return m_boons; }
    const solo::Motion &marble() const { return m_marble; }
    Vector velocity() const { return m_physics.velocity(); }
    Vector tilt() const { return m_tilt; }
    Vector checkpoint() const { return m_checkpoint; }
    /// The dangers' time, which runs at dangerSpeed(), between the last two steps.
    double clock(double fraction = 1) const { return std::lerp(m_clockBefore, m_clock, fraction); }
    double dangerSpeed() const;
    double secondsPlayed() const { return m_secondsPlayed; }
    const std::vector<Pickup> &pickups() const { return m_pickups; }
    int countOf(Item item) const;
    const std::vector<Chaser> &chasers() const { return m_chasers; }
    const std::optional<Guardian> &guardian() const { return m_guardian; }
    /// Of a cracked tile: 0 while it is untouched, and 1 or more while it is gone.
    double wearOf(std::size_t tile) const { return m_wear[tile]; }
    bool hasShield() const { return m_hasShield; }
    /// For a moment after a blow or a new start, only a fall does harm.
    bool isUntouchable() const { return m_graceLeft > 0; }
    bool isBraking() const { return m_isBraking; }
    double hopLeft() const { return m_hopLeft; }
    double freezeLeft() const { return m_freezeLeft; }

private:
    using Kind = Happening::Kind;

    void note(Kind kind, Vector place) { m_happenings.push_back({kind, place}); }
    bool touches(Vector place, double radius) const;
    void roll(double seconds, Steering steering);
    void moveDangers(double seconds);
    void wearFloor(double seconds);
    void gather(double seconds);
    void take(const Pickup &pickup);
    void strike();
    std::optional<Vector> dropBeneath() const;
    bool touchesDanger() const;
    void decideOutcome();

    Room m_room;
    Difficulty m_difficulty;
    Boons m_boons;
    Physics m_physics;
    solo::Motion m_marble;
    Vector m_tilt;
    Vector m_checkpoint;
    std::vector<Pickup> m_pickups;
    std::vector<Chaser> m_chasers;
    std::optional<Guardian> m_guardian;
    PerTile<double> m_wear{};
    double m_clock = 0;
    double m_clockBefore = 0;
    double m_secondsPlayed = 0;
    double m_graceLeft = 0;
    double m_freezeLeft = 0;
    double m_hopLeft = 0;
    double m_nextHopIn = 0;
    bool m_hasShield;
    bool m_isBraking = false;
    std::vector<Happening> m_happenings;
};

} // namespace gameverse::marble_maze
