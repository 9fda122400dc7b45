#include "games/marble_maze/Physics.h"

#include <box2d/box2d.h>

namespace gameverse::marble_maze {
namespace {

b2Vec2 toBox2d(Vector vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

b2Body *addBody(b2World &world, b2BodyType type, Vector place)
{
    b2BodyDef body;
    body.type = type;
    body.position = toBox2d(place);
    body.allowSleep = false;
    return world.CreateBody(&body);
}

void attach(b2Body &body, const b2Shape &shape)
{
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 0.35F;
    body.CreateFixture(&fixture);
}

void attachDisc(b2Body &body, Vector middle, double radius)
{
    b2CircleShape disc;
    disc.m_p = toBox2d(middle);
    disc.m_radius = static_cast<float>(radius);
    attach(body, disc);
}

void attachBox(b2Body &body, Vector middle, Vector halfSize)
{
    b2PolygonShape box;
    box.SetAsBox(toBox2d(halfSize).x, toBox2d(halfSize).y, toBox2d(middle), 0);
    attach(body, box);
}

/// One box for each straight run of wall, so that a face has no seam to catch the marble.
void attachWalls(b2Body &body, const Room &room, Vector along)
{
    const auto isWall = [&room](Vector place) {
        return place.x > 0 && place.x < columnCount && place.y > 0 && place.y < rowCount
            && room.groundAt(place) == Ground::Wall;
    };
    const Vector across{along.y, along.x};
    for (std::size_t tile = 0; tile < tileCount; ++tile) {
        const Vector first = middleOf(tile);
        if (!isWall(first) || isWall(first - along))
            continue;
        Vector last = first;
        while (isWall(last + along))
            last = last + along;
        if (last != first || !(isWall(first + across) || isWall(first - across)))
            attachBox(body, (first + last) * 0.5, (last - first + Vector{1, 1}) * 0.5);
    }
}

} // namespace

Physics::Physics(const Room &room) : m_world(std::make_unique<b2World>(b2Vec2(0, 0)))
{
    b2Body *fixed = addBody(*m_world, b2_staticBody, {});
    attachWalls(*fixed, room, {1, 0});
    attachWalls(*fixed, room, {0, 1});
    for (const Vector bumper : room.bumpers)
        attachDisc(*fixed, bumper, bumperRadius);
    for (const Rotor &rotor : room.rotors) {
        b2Body *bar = addBody(*m_world, b2_kinematicBody, rotor.hub);
        attachBox(*bar, {}, {rotor.reach, Rotor::halfWidth});
        m_rotors.emplace_back(rotor, bar);
    }
    m_marble = addBody(*m_world, b2_dynamicBody, room.start);
    m_marble->SetFixedRotation(true);
    attachDisc(*m_marble, {}, marbleRadius);
}

Physics::~Physics() = default;

Vector Physics::place() const
{
    return {m_marble->GetPosition().x, m_marble->GetPosition().y};
}

Vector Physics::velocity() const
{
    return {m_marble->GetLinearVelocity().x, m_marble->GetLinearVelocity().y};
}

void Physics::setVelocity(Vector velocity)
{
    m_marble->SetLinearVelocity(
        toBox2d(velocity.length() > topSpeed ? velocity.withLength(topSpeed) : velocity));
}

void Physics::putAt(Vector place)
{
    m_marble->SetTransform(toBox2d(place), 0);
    setVelocity({});
}

double Physics::advance(double seconds, Vector acceleration, double clock)
{
    for (const auto &[rotor, bar] : m_rotors) {
        // Kept within one turn, as a float loses precision on a long visit.
        const double angle = std::remainder(bar->GetAngle(), fullTurn);
        const double turn = std::remainder(rotor.angleAt(clock) - angle, fullTurn);
        bar->SetTransform(bar->GetPosition(), static_cast<float>(angle));
        bar->SetAngularVelocity(static_cast<float>(turn / seconds));
    }
    setVelocity(velocity() + acceleration * seconds);
    const Vector unhindered = velocity();
    m_world->Step(static_cast<float>(seconds), 6, 3);
    return (velocity() - unhindered).length();
}

} // namespace gameverse::marble_maze
