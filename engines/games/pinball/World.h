// The table's solid parts as Box2D bodies, in the table's own units.
#pragma once

#include "games/pinball/Hit.h"
#include "games/pinball/Table.h"

#include <box2d/box2d.h>

namespace gameverse::pinball {

Vector placeOf(const b2Body &body);
Vector velocityOf(const b2Body &body);
void setVelocity(b2Body &body, Vector velocity);

class World : private b2ContactListener {
public:
    struct Collision {
        Hit hit;
        b2Body *ball = nullptr;
        Vector away;      ///< Of length 1, from the part to the ball.
        double speed = 0; ///< With which the ball came at it.
    };

    explicit World(const TableLayout &table);

    /// The collisions that began in that time. They last until the next step.
    const std::vector<Collision> &step(double seconds);

    /// It passes through the guard, until it is shut in.
    b2Body *addBall(Vector place);
    static void shutIn(b2Body &ball);
    void remove(b2Body *ball) { m_world.DestroyBody(ball); }

    b2Body &flipper(std::size_t side) { return *m_flippers.at(side); }
    void setTargetUp(std::size_t index, bool isUp) { m_targets.at(index)->SetEnabled(isUp); }

private:
    void BeginContact(b2Contact *contact) override;

    b2Body &addBody(Part part, std::size_t index, Vector place = {});
    void addFlipper(const FlipperMount &mount);

    b2World m_world;
    std::vector<Hit> m_parts; ///< A body's user data is 1 more than its index here; a ball's is 0.
    std::vector<b2Body *> m_flippers;
    std::vector<b2Body *> m_targets;
    std::vector<Collision> m_collisions;
};

} // namespace gameverse::pinball
