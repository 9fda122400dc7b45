// The machine under the glass: balls, flippers, kickers and switches. It knows of no score.
#pragma once

#include "core/Random.h"
#include "games/pinball/Hit.h"
#include "games/pinball/Table.h"

#include <array>
#include <memory>

class b2Body; // NOLINT(readability-identifier-naming): Box2D names it.

namespace gameverse::pinball {

class World;

struct Ball {
    int number = 0; ///< Each ball that is served has its own.
    solo::Motion place;
    Vector velocity;
    std::array<Vector, 8> trail{}; ///< Its places at the last steps, the latest first.
    bool isInPlay = false;         ///< It has left the plunger's lane for good.
    double secondsInHole = 0;      ///< Those that are left.
    b2Body *body = nullptr;
};

struct Flipper {
    bool isHeld = false;
    double angleBefore = FlipperMount::restAngle;
    double angle = FlipperMount::restAngle;
    double turningSpeed = 0;
};

class Playfield {
public:
    Playfield(const TableLayout &table, Random random);
    ~Playfield();

    /// The hits last until the next call.
    const std::vector<Hit> &advance(double seconds);

    /// Puts everything where it is on that table, so that this one can run ahead of it.
    void imitate(const Playfield &other);

    /// Puts a new ball on the plunger.
    void serve();
    /// Pull is from 0 to 1.
    void launch(double pull);
    void holdFlipper(std::size_t side, bool isHeld) { m_flippers.at(side).isHeld = isHeld; }
    /// Jolts each ball up the table, and towards the nearer flipper.
    void nudge();
    /// Without power, bumpers and slingshots do not kick and targets do not drop.
    void setPowered(bool isPowered) { m_isPowered = isPowered; }

    const std::vector<Ball> &balls() const { return m_balls; }
    const std::array<Flipper, 2> &flippers() const { return m_flippers; }
    bool isTargetUp(std::size_t index) const { return m_targetsUp.at(index); }
    bool isOnPlunger(const Ball &ball) const;
    bool hasBallOnPlunger() const;
    bool isPlungerLaneEmpty() const;

private:
    void turnFlipper(std::size_t side, double seconds);
    void collide(double seconds);
    void kick(b2Body &ball, Vector away, double speed);
    void grip(Ball &ball, double seconds);
    void follow(Ball &ball);
    void rollOverSwitches(Ball &ball);
    void visitHole(Ball &ball, double seconds);
    void raiseTargets(double seconds);

    const TableLayout &m_table;
    std::unique_ptr<World> m_world;
    Random m_random;
    std::vector<Ball> m_balls;
    int m_ballsServed = 0;
    std::array<Flipper, 2> m_flippers;
    std::vector<bool> m_targetsUp;
    double m_secondsBankDown = 0;
    bool m_isPowered = true;
    std::vector<Hit> m_hits;
};

} // namespace gameverse::pinball
