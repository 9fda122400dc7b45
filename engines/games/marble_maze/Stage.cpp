#include "games/marble_maze/Stage.h"

namespace gameverse::marble_maze {
namespace {

constexpr double tiltResponse = 16; // The share of the way to the wanted tilt, for each second.
constexpr double graceSeconds = 1.5;
constexpr double secondsBetweenHops = 1.3;
constexpr double reboundSpeed = 7;
constexpr double audibleKnock = 1.8;
constexpr double pickupRadius = 0.3;
constexpr double exitRadius = 0.25;
constexpr double magnetReach = 2.6;
constexpr double magnetSpeed = 8;
constexpr double crumbleSeconds = 1.1;
constexpr double wearWhenMended = 3;
constexpr double knockOutSeconds = 5;
constexpr double forgivenOverlap = 0.08; // A graze looks like a miss, so it counts as one.

} // namespace

Stage::Stage(Room room, Difficulty difficulty, Boons boons)
    : m_room(std::move(room))
    , m_difficulty(difficulty)
    , m_boons(boons)
    , m_physics(m_room)
    , m_marble{m_room.start, m_room.start}
    , m_checkpoint(m_room.start)
    , m_pickups(m_room.pickups)
    , m_chasers(m_room.lairs.begin(), m_room.lairs.end())
    , m_hasShield(boons.has(Boon::Armour))
{
    if (m_room.guardian)
        m_guardian.emplace(*m_room.guardian,
                           difficulty.guardianHits - (boons.has(Boon::Ram) ? 1 : 0));
}

std::span<const Happening> Stage::advance(double seconds, Steering steering)
{
    m_happenings.clear();
    m_secondsPlayed += seconds;
    for (double *timer : {&m_graceLeft, &m_freezeLeft, &m_hopLeft, &m_nextHopIn})
        *timer = std::max(*timer - seconds, 0.0);

    const double dangerSeconds = seconds * dangerSpeed();
    moveDangers(dangerSeconds);
    roll(seconds, steering);
    wearFloor(dangerSeconds);
    gather(seconds);
    strike();
    decideOutcome();
    return m_happenings;
}

void Stage::holdStill()
{
    m_marble.jumpTo(m_marble.now);
    m_clockBefore = m_clock;
    for (Chaser &chaser : m_chasers)
        chaser.holdStill();
    if (m_guardian)
        m_guardian->holdStill();
}

void Stage::restore()
{
    m_physics.putAt(m_checkpoint);
    m_marble.jumpTo(m_checkpoint);
    m_tilt = {};
    m_wear = {};
    m_chasers = {m_room.lairs.begin(), m_room.lairs.end()};
    if (m_guardian)
        m_guardian->startOver();
    m_graceLeft = graceSeconds;
    m_freezeLeft = m_hopLeft = m_nextHopIn = 0;
    m_isBraking = false;
}

double Stage::dangerSpeed() const
{
    if (m_freezeLeft > 0)
        return 0;
    return m_difficulty.dangerSpeed * (m_boons.has(Boon::SlowTime) ? 0.8 : 1)
        * (m_boons.has(Boon::Greed) ? 1.1 : 1);
}

int Stage::countOf(Item item) const
{
    return static_cast<int>(std::ranges::count(m_pickups, item, &Pickup::item));
}

bool Stage::touches(Vector place, double radius) const
{
    return (place - m_marble.now).length() < marbleRadius + radius;
}

void Stage::roll(double seconds, Steering steering)
{
    if (steering.hops && m_boons.has(Boon::Spring) && m_nextHopIn <= 0) {
        m_hopLeft = hopSeconds;
        m_nextHopIn = secondsBetweenHops;
        note(Kind::Hop, m_marble.now);
    }
    m_tilt = m_tilt + (steering.tilt - m_tilt) * (tiltResponse * seconds);
    m_isBraking = steering.brakes;
    const Vector acceleration = m_hopLeft > 0
        ? Vector{}
        : accelerationOn(m_room.groundAt(m_marble.now), velocity(), {m_tilt, m_isBraking}, m_boons);
    const double impact = m_physics.advance(seconds, acceleration, m_clock);
    m_marble.moveTo(m_physics.place());

    for (const Vector bumper : m_room.bumpers) {
        const Vector away = (m_marble.now - bumper).withLength(1);
        if (touches(bumper, bumperRadius + 0.02) && velocity().dot(away) < reboundSpeed * 0.7) {
            m_physics.setVelocity(velocity() + away * (reboundSpeed - velocity().dot(away)));
            note(Kind::Bump, bumper);
            return;
        }
    }
    if (impact > audibleKnock)
        note(Kind::Knock, m_marble.now);
}

void Stage::moveDangers(double seconds)
{
    m_clockBefore = std::exchange(m_clock, m_clock + seconds);
    for (Chaser &chaser : m_chasers)
        chaser.advance(seconds, m_room, m_marble.now);
    if (!m_guardian)
        return;
    const Guardian::Move before = m_guardian->move();
    m_guardian->advance(seconds, m_marble.now);
    if (m_guardian->move() == before)
        return;
    if (m_guardian->move() == Guardian::Move::Poised)
        note(Kind::GuardianPoised, m_guardian->motion().now);
    else if (m_guardian->move() == Guardian::Move::Dazed)
        note(Kind::GuardianDazed, m_guardian->motion().now);
}

void Stage::wearFloor(double seconds)
{
    const std::size_t beneath = tileAt(m_marble.now);
    const bool cracks = m_room.ground[beneath] == Ground::Cracked && m_hopLeft <= 0;
    for (std::size_t tile = 0; tile < tileCount; ++tile) {
        double &wear = m_wear[tile];
        if (wear <= 0 && (!cracks || tile != beneath))
            continue;
        const bool wasThere = wear < 1;
        wear += seconds / crumbleSeconds;
        if (wasThere && wear >= 1)
            note(Kind::FloorGoes, middleOf(tile));
        if (wear >= wearWhenMended)
            wear = 0;
    }
}

void Stage::gather(double seconds)
{
    const bool wasShut = countOf(Item::Key) > 0;
    for (auto pickup = m_pickups.begin(); pickup != m_pickups.end();) {
        const Vector way = m_marble.now - pickup->place;
        if (m_boons.has(Boon::Magnet) && pickup->item == Item::Gem && way.length() < magnetReach) {
            const Vector drawn = pickup->place + way.withLength(magnetSpeed * seconds);
            if (m_room.groundAt(drawn + way.withLength(pickupRadius)) != Ground::Wall)
                pickup->place = drawn;
        }
        if (touches(pickup->place, pickupRadius)) {
            take(*pickup);
            pickup = m_pickups.erase(pickup);
        } else {
            ++pickup;
        }
    }
    if (wasShut && countOf(Item::Key) == 0 && m_room.exit)
        note(Kind::ExitOpens, *m_room.exit);
}

void Stage::take(const Pickup &pickup)
{
    switch (pickup.item) {
    case Item::Gem:
        return note(Kind::Gem, pickup.place);
    case Item::Heart:
        return note(Kind::Heart, pickup.place);
    case Item::Key:
        m_checkpoint = pickup.place;
        return note(Kind::Key, pickup.place);
    case Item::Shield:
        m_hasShield = true;
        return note(Kind::Shield, pickup.place);
    case Item::Hourglass:
        m_freezeLeft = freezeSeconds;
        return note(Kind::Hourglass, pickup.place);
    }
}

void Stage::strike()
{
    for (Chaser &chaser : m_chasers) {
        if (m_boons.has(Boon::Ram) && chaser.isAwake() && velocity().length() >= ramSpeed
            && touches(chaser.motion().now, Chaser::radius)) {
            chaser.knockOut(knockOutSeconds);
            note(Kind::ChaserRammed, chaser.motion().now);
        }
    }
    if (m_guardian && m_guardian->move() == Guardian::Move::Dazed
        && touches(m_guardian->motion().now, Guardian::radius)) {
        m_guardian->takeHit();
        m_physics.setVelocity((m_marble.now - m_guardian->motion().now).withLength(reboundSpeed));
        note(Kind::GuardianHit, m_guardian->motion().now);
    }
}

std::optional<Vector> Stage::dropBeneath() const
{
    const std::size_t tile = tileAt(m_marble.now);
    const Vector offset = m_marble.now - middleOf(tile);
    const bool drops = m_room.ground[tile] == Ground::Chasm || m_wear[tile] >= 1
        || (m_room.ground[tile] == Ground::Pit && offset.length() < m_difficulty.pitReach);
    return drops ? std::optional(middleOf(tile)) : std::nullopt;
}

bool Stage::touchesDanger() const
{
    const auto cuts = [this](Vector place, double radius) {
        return touches(place, radius - forgivenOverlap);
    };
    const Ground ground = m_room.groundAt(m_marble.now);
    if (hasSpikes(ground) && spikesAt(m_clock, ground == Ground::LateSpikes) == Spikes::Up)
        return true;
    const auto saws = [&](const Saw &saw) { return cuts(saw.placeAt(m_clock), Saw::radius); };
    const auto bites = [&](const Chaser &chaser) {
        return chaser.isAwake() && cuts(chaser.motion().now, Chaser::radius);
    };
    const auto burns = [&](const Spark &spark) { return cuts(spark.motion.now, Spark::radius); };
    if (std::ranges::any_of(m_room.saws, saws) || std::ranges::any_of(m_chasers, bites))
        return true;
    return m_guardian
        && ((m_guardian->blades() >= 1 && cuts(m_guardian->motion().now, Guardian::radius))
            || std::ranges::any_of(m_guardian->sparks(), burns));
}

void Stage::decideOutcome()
{
    if (m_guardian && m_guardian->hitsLeft() == 0)
        return note(Kind::Cleared, m_guardian->motion().now);
    if (m_hopLeft > 0)
        return;
    if (m_room.exit && countOf(Item::Key) == 0 && touches(*m_room.exit, exitRadius))
        return note(Kind::Cleared, *m_room.exit);
    if (const auto drop = dropBeneath())
        return note(Kind::Fall, *drop);
    if (isUntouchable() || !touchesDanger())
        return;
    if (!std::exchange(m_hasShield, false))
        return note(Kind::Shatter, m_marble.now);
    m_graceLeft = graceSeconds;
    note(Kind::ShieldBreaks, m_marble.now);
}

} // namespace gameverse::marble_maze
