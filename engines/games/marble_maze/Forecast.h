// A rough idea of what some keys would lead to, which is quick to copy and to run.
#pragma once

#include "games/marble_maze/Route.h"
#include "games/marble_maze/Stage.h"

namespace gameverse::marble_maze {

class Forecast {
public:
    /// How far off a player's judgement is.
    struct Errors {
        Vector place;
        Vector velocity;
        double clock = 0;
    };

    Forecast(const Stage &stage, const Route &route, const Errors &errors);

    void advance(double seconds, Input input);
    /// The keys that keep to the route, heedless of danger.
    Input keysForRoute() const;
    /// The lower the better.
    double cost() const;
    bool isFatal() const { return m_isFatal; }

private:
    void roll(double seconds, Input input);
    /// From the nearest thing that would cost a life. Negative once it would.
    double clearance() const;
    double clearanceOfGround(Vector place) const;

    const Stage *m_stage;
    const Route *m_route;
    Vector m_place;
    Vector m_velocity;
    Vector m_tilt;
    double m_clock;
    double m_elapsed = 0;
    double m_cost = 0;
    double m_secondsOnTile = 0;
    bool m_hasArrived = false;
    bool m_isFatal = false;
    std::optional<Vector> m_chaser;
    std::optional<Guardian> m_guardian;
};

/// The arrow keys nearest to a direction. A component under a half is none.
Input arrowsFor(Vector direction);

} // namespace gameverse::marble_maze
