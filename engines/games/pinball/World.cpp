#include "games/pinball/World.h"

#include <array>

namespace gameverse::pinball {
namespace {

/// Box2D's tolerances suit bodies of about half a metre.
constexpr double metresInUnit = 0.2;
constexpr double gravity = 66;
constexpr float rollingResistance = 0.1F;
/// A ball that comes at a wall more slowly than this rolls along it.
constexpr double slowestBounce = 11;

constexpr float wallBounce = 0.3F;
constexpr float rubberBounce = 0.55F;
constexpr float flipperBounce = 0.2F;
constexpr float gateBounce = 0.15F;

constexpr std::uint16_t guardCategory = 2;

float inMetres(double length)
{
    return static_cast<float>(length * metresInUnit);
}

b2Vec2 inMetres(Vector vector)
{
    return {inMetres(vector.x), inMetres(vector.y)};
}

Vector inUnits(b2Vec2 vector)
{
    return Vector{vector.x, vector.y} * (1 / metresInUnit);
}

/// Without friction a ball has no spin that the player cannot see, and no slope holds it.
b2Fixture *addShape(b2Body &body, const b2Shape &shape, float bounce)
{
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = bounce;
    fixture.restitutionThreshold = inMetres(slowestBounce);
    return body.CreateFixture(&fixture);
}

b2Fixture *addCircle(b2Body &body, Circle circle, float bounce)
{
    b2CircleShape shape;
    shape.m_p = inMetres(circle.centre);
    shape.m_radius = inMetres(circle.radius);
    return addShape(body, shape, bounce);
}

void addLine(b2Body &body, const Outline &line, float bounce)
{
    for (std::size_t end = 1; end < line.size(); ++end) {
        b2EdgeShape shape;
        shape.SetTwoSided(inMetres(line[end - 1]), inMetres(line[end]));
        shape.m_radius = inMetres(wallRadius);
        addShape(body, shape, bounce);
    }
}

void addLoop(b2Body &body, Outline outline)
{
    outline.push_back(outline.front());
    addLine(body, outline, wallBounce);
}

void addGate(b2Body &body, Segment gate)
{
    const Vector along = gate.to - gate.from;
    b2EdgeShape shape;
    shape.SetOneSided(inMetres(gate.from - along), inMetres(gate.from), inMetres(gate.to),
                      inMetres(gate.to + along));
    addShape(body, shape, gateBounce);
}

} // namespace

Vector placeOf(const b2Body &body)
{
    return inUnits(body.GetPosition());
}

Vector velocityOf(const b2Body &body)
{
    return inUnits(body.GetLinearVelocity());
}

void setVelocity(b2Body &body, Vector velocity)
{
    body.SetLinearVelocity(inMetres(velocity));
}

World::World(const TableLayout &table) : m_world(inMetres({0, gravity}))
{
    m_world.SetAllowSleeping(false);
    m_world.SetContactListener(this);

    b2Body &walls = addBody(Part::Wall, 0);
    addLoop(walls, table.floor);
    for (const Outline &block : table.blocks)
        addLoop(walls, block);
    for (const Outline &wall : table.walls)
        addLine(walls, wall, wallBounce);
    addGate(walls, table.gate);
    const Vector plungerTip = table.plunger.place + Vector{0, ballRadius + wallRadius};
    addLine(walls, {plungerTip - Vector{ballRadius, 0}, plungerTip + Vector{ballRadius, 0}}, 0);

    b2Body &guard = addBody(Part::Wall, 0);
    addLine(guard, table.guard, wallBounce);
    b2Filter filter;
    filter.categoryBits = guardCategory;
    for (b2Fixture *piece = guard.GetFixtureList(); piece != nullptr; piece = piece->GetNext())
        piece->SetFilterData(filter);

    for (std::size_t index = 0; index < table.bumpers.size(); ++index)
        addCircle(addBody(Part::Bumper, index), table.bumpers[index], rubberBounce);
    for (std::size_t index = 0; index < table.slingshots.size(); ++index) {
        const auto &[face, back] = table.slingshots[index];
        addLine(addBody(Part::Slingshot, index), {face.from, face.to}, rubberBounce);
        addLine(walls, {face.from, back, face.to}, wallBounce);
    }
    for (const Segment &target : table.targets) {
        m_targets.push_back(&addBody(Part::Target, m_targets.size()));
        addLine(*m_targets.back(), {target.from, target.to}, wallBounce);
    }
    for (const FlipperMount &mount : table.flippers)
        addFlipper(mount);
}

const std::vector<World::Collision> &World::step(double seconds)
{
    m_collisions.clear();
    m_world.Step(static_cast<float>(seconds), 6, 3);
    return m_collisions;
}

b2Body *World::addBall(Vector place)
{
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = inMetres(place);
    definition.bullet = true;
    definition.fixedRotation = true;
    definition.linearDamping = rollingResistance;
    b2Body *ball = m_world.CreateBody(&definition);
    b2Filter filter;
    filter.maskBits ^= guardCategory;
    addCircle(*ball, {{}, ballRadius}, 0)->SetFilterData(filter);
    return ball;
}

void World::shutIn(b2Body &ball)
{
    ball.GetFixtureList()->SetFilterData({});
}

void World::BeginContact(b2Contact *contact)
{
    b2Body *part = contact->GetFixtureA()->GetBody();
    b2Body *ball = contact->GetFixtureB()->GetBody();
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    Vector away{manifold.normal.x, manifold.normal.y};
    if (part->GetUserData().pointer == 0) {
        std::swap(part, ball);
        away = away * -1;
    }
    if (part->GetUserData().pointer == 0) {
        contact->SetRestitution(rubberBounce); // Two balls.
        return;
    }
    Hit hit = m_parts[part->GetUserData().pointer - 1];
    hit.place = placeOf(*ball);
    m_collisions.push_back({hit, ball, away, -velocityOf(*ball).dot(away)});
}

b2Body &World::addBody(Part part, std::size_t index, Vector place)
{
    m_parts.push_back({part, index, place});
    b2BodyDef definition;
    definition.type = part == Part::Flipper ? b2_kinematicBody : b2_staticBody;
    definition.position = inMetres(place);
    definition.userData.pointer = m_parts.size();
    return *m_world.CreateBody(&definition);
}

void World::addFlipper(const FlipperMount &mount)
{
    b2Body &body = addBody(Part::Flipper, m_flippers.size(), mount.pivot);
    m_flippers.push_back(&body);
    body.SetTransform(body.GetPosition(),
                      static_cast<float>(mount.direction * FlipperMount::restAngle));
    const double tip = mount.direction * mount.length;
    addCircle(body, {{}, FlipperMount::pivotRadius}, flipperBounce);
    addCircle(body, {{tip, 0}, FlipperMount::tipRadius}, flipperBounce);
    const std::array corners{
        inMetres({0, -FlipperMount::pivotRadius}), inMetres({0, FlipperMount::pivotRadius}),
        inMetres({tip, FlipperMount::tipRadius}), inMetres({tip, -FlipperMount::tipRadius})};
    b2PolygonShape blade;
    blade.Set(corners.data(), static_cast<int>(corners.size()));
    addShape(body, blade, flipperBounce);
}

} // namespace gameverse::pinball
