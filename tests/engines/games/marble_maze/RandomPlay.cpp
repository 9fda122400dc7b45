#include "engines/games/marble_maze/RandomPlay.h"

namespace gameverse::marble_maze {
namespace {

constexpr double allowedOverlap = 0.06;

bool isInsideWalls(Vector place, double radius)
{
    return place.x >= 1 + radius && place.x <= columnCount - 1 - radius && place.y >= 1 + radius
        && place.y <= rowCount - 1 - radius;
}

bool sinksIntoSomething(const Room &room, Vector marble)
{
    const double radius = marbleRadius - allowedOverlap;
    for (int eighth = 0; eighth < 8; ++eighth) {
        if (room.groundAt(marble + heading(fullTurn * eighth / 8) * radius) == Ground::Wall)
            return true;
    }
    return std::ranges::any_of(room.bumpers, [&](Vector bumper) {
        return (bumper - marble).length() < radius + bumperRadius;
    });
}

/// The marble's middle moves less than a bar's width in a step, so it could not pass unseen.
bool isInsideRotor(const Stage &stage, const Rotor &rotor)
{
    const Vector along = heading(rotor.angleAt(stage.clock()));
    const Vector offset = stage.marble().now - rotor.hub;
    return (offset - along * std::clamp(along.dot(offset), -rotor.reach, rotor.reach)).length()
        < marbleRadius;
}

} // namespace

Input RandomHands::next()
{
    if (m_stepsLeft-- > 0)
        return m_input;
    m_stepsLeft = m_random.below(stepsPerSecond);
    m_input = {};
    if (m_random.chanceInHundred(30)) {
        m_input = m_input.pointingAt(Pointer{m_random.below(1001), m_random.below(1001)});
    } else {
        for (const Control control :
             {Control::ArrowUp, Control::LetterDown, Control::LetterLeft, Control::ArrowRight})
            m_input = m_input.with(control, m_random.chanceInHundred(45));
    }
    for (const Control control :
         {Control::Action, Control::Click, Control::LeftAction, Control::SecondChoice})
        m_input = m_input.with(control, m_random.chanceInHundred(8));
    return m_input;
}

std::string faultIn(const Stage &stage)
{
    const auto [before, now] = stage.marble();
    if (!isInsideWalls(now, marbleRadius - allowedOverlap))
        return "the marble escaped";
    if ((now - before).length() > 0.15)
        return "the marble jumped";
    if (sinksIntoSomething(stage.room(), now))
        return "the marble sank into a wall or a bumper";
    for (const Rotor &rotor : stage.room().rotors) {
        if (isInsideRotor(stage, rotor))
            return "the marble sank into a rotor";
    }
    for (const Chaser &chaser : stage.chasers()) {
        if (stage.room().groundAt(chaser.motion().now) == Ground::Wall)
            return "a chaser entered a wall";
    }
    for (const Pickup &pickup : stage.pickups()) {
        if (stage.room().groundAt(pickup.place) == Ground::Wall)
            return "a pickup entered a wall";
    }
    if (stage.guardian()
        && !isInsideWalls(stage.guardian()->motion().now, Guardian::radius - 0.001))
        return "the guardian escaped";
    return {};
}

std::string faultInRandomPlay(solo::Setup setup, int steps)
{
    RandomHands hands(setup.seed);
    std::optional<MarbleMaze> game;
    Vector anchor;
    int stepsNearAnchor = 0;
    for (int step = 0; step < steps; ++step) {
        if (!game || game->standing().fate != solo::Fate::Playing) {
            ++setup.seed;
            game.emplace(setup);
        }
        game->step(hands.next());
        if (const Vector marble = game->stage().marble().now; (marble - anchor).length() > 0.5) {
            anchor = marble;
            stepsNearAnchor = 0;
        }
        const std::string fault =
            ++stepsNearAnchor > 20 * stepsPerSecond ? "play is stuck" : faultIn(game->stage());
        if (!fault.empty())
            return fault + " in room " + std::to_string(game->standing().level) + " at step "
                + std::to_string(step);
    }
    return {};
}

} // namespace gameverse::marble_maze
