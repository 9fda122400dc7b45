// The marble among a room's walls, bumpers and rotors, as Box2D moves it.
#pragma once

#include "games/marble_maze/Room.h"

#include <memory>

class b2Body;  // NOLINT(readability-identifier-naming): Box2D names it.
class b2World; // NOLINT(readability-identifier-naming): Box2D names it.

namespace gameverse::marble_maze {

class Physics {
public:
    static constexpr double topSpeed = 11;

    explicit Physics(const Room &room);
    ~Physics();

    Vector place() const;
    Vector velocity() const;
    void setVelocity(Vector velocity);
    /// At rest.
    void putAt(Vector place);

    /// The rotors turn to where they are at that time on the room's clock. Returns by how much
    /// collisions changed the marble's speed.
    double advance(double seconds, Vector acceleration, double clock);

private:
    std::unique_ptr<b2World> m_world;
    b2Body *m_marble = nullptr;
    std::vector<std::pair<Rotor, b2Body *>> m_rotors;
};

} // namespace gameverse::marble_maze
