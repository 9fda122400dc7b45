#include "games/marble_maze/Nearness.h"

#include "games/marble_maze/Beacon.h"
#include "realtime/Bearings.h"

namespace gameverse::marble_maze {
namespace {

using namespace std::chrono_literals;
using solo::Sound;

constexpr double earshot = 2;
constexpr double chaserEarshot = 5;
constexpr double slowestRoll = 0.5;
constexpr std::size_t mostDangersNamed = 3;

struct Thing {
    Sound sound = Sound::None;
    Message name;
    Vector offset; ///< From the marble.

    /// 0 at the marble, and 1 where it is last heard.
    double farness() const
    {
        return offset.length() / (sound == Sound::NearChaser ? chaserEarshot : earshot);
    }
};

/// Nothing for ground that is safe to roll on.
std::optional<Thing> obstacleAt(std::size_t tile, const Stage &stage)
{
    const Vector offset = middleOf(tile) - stage.marble().now;
    const Ground ground = stage.room().ground[tile];
    if (ground == Ground::Wall)
        return Thing{Sound::NearWall, phrase("MarbleMaze", "wall"), offset};
    if (ground == Ground::Pit || ground == Ground::Chasm || stage.wearOf(tile) >= 1)
        return Thing{Sound::NearPit, phrase("MarbleMaze", "pit"), offset};
    if (hasSpikes(ground))
        return Thing{Sound::NearBlade, phrase("MarbleMaze", "spikes"), offset};
    if (std::ranges::count(stage.room().bumpers, middleOf(tile)) > 0)
        return Thing{Sound::NearWall, phrase("MarbleMaze", "bumper"), offset};
    return std::nullopt;
}

/// The rim is a wall, so there is always one.
Thing obstacleTowards(Vector direction, const Stage &stage)
{
    for (Vector place = stage.marble().now + direction.withLength(0.5);;
         place = place + direction.withLength(0.25)) {
        if (const std::optional<Thing> thing = obstacleAt(tileAt(place), stage))
            return *thing;
    }
}

/// The most pressing first, and of the ground only the nearest of each kind.
std::vector<Thing> dangersAround(const Stage &stage)
{
    std::vector<Thing> things;
    const auto add = [&](Sound sound, Message name, Vector place) {
        things.push_back({sound, std::move(name), place - stage.marble().now});
    };
    for (std::size_t tile = 0; tile < tileCount; ++tile) {
        const std::optional<Thing> thing = obstacleAt(tile, stage);
        if (!thing || thing->sound == Sound::NearWall)
            continue;
        if (const auto same = std::ranges::find(things, thing->sound, &Thing::sound);
            same == things.end())
            things.push_back(*thing);
        else if (thing->farness() < same->farness())
            *same = *thing;
    }
    for (const Saw &saw : stage.room().saws)
        add(Sound::NearBlade, phrase("MarbleMaze", "saw"), saw.placeAt(stage.clock()));
    for (const Rotor &rotor : stage.room().rotors)
        add(Sound::NearWall, phrase("MarbleMaze", "sails"), rotor.hub);
    for (const Chaser &chaser : stage.chasers())
        add(Sound::NearChaser, phrase("MarbleMaze", "chaser"), chaser.motion().now);
    if (const auto &guardian = stage.guardian()) {
        add(Sound::NearChaser, phrase("MarbleMaze", "guardian"), guardian->motion().now);
        for (const Spark &spark : guardian->sparks())
            add(Sound::NearBlade, phrase("MarbleMaze", "spark"), spark.motion.now);
    }
    std::ranges::stable_sort(things, {}, &Thing::farness);
    return things;
}

Message bearingOf(Vector offset)
{
    return solo::offsetOf(static_cast<int>(std::lround(offset.x)),
                          static_cast<int>(std::lround(offset.y)));
}

Message placed(const Message &name, Vector offset)
{
    //: What there is, and where, as in "pit 2 left".
    return phrase("MarbleMaze", "%1 %2").with(name).with(bearingOf(offset));
}

Message footingOf(Ground ground)
{
    if (beltDirection(ground) != Vector{})
        return phrase("MarbleMaze", "On a belt.");
    if (ground == Ground::Cracked)
        return phrase("MarbleMaze", "On cracked floor.");
    if (ground == Ground::Ice)
        return phrase("MarbleMaze", "On ice.");
    return ground == Ground::Sand ? phrase("MarbleMaze", "On sand.") : Message();
}

} // namespace

std::optional<solo::Event> Nearness::step(const Stage &stage)
{
    if (--m_stepsToWait > 0)
        return std::nullopt;
    std::vector<Thing> things = dangersAround(stage);
    if (stage.velocity().length() > slowestRoll)
        things.push_back(obstacleTowards(stage.velocity(), stage));
    const auto heard =
        std::ranges::find_if(things, [](const Thing &thing) { return thing.farness() < 1; });
    if (heard == things.end()) {
        m_stepsToWait = stepsIn(100ms);
        return std::nullopt;
    }
    m_stepsToWait = static_cast<int>(std::lerp(stepsIn(300ms), stepsIn(800ms), heard->farness()));
    return solo::Event{heard->sound, 0.5 + heard->offset.withLength(0.5).x};
}

std::vector<Message> surroundingsIn(const Stage &stage)
{
    const Vector marble = stage.marble().now;
    std::vector<Message> sides;
    for (const Vector side : {Vector{-1, 0}, Vector{1, 0}, Vector{0, -1}, Vector{0, 1}}) {
        const Thing thing = obstacleTowards(side, stage);
        sides.push_back(placed(thing.name, side * std::max(thing.offset.dot(side), 1.0)));
    }
    return {footingOf(stage.room().groundAt(marble)),
            phrase("MarbleMaze", "Around you: %1.").with(solo::listFrom(sides))};
}

std::vector<Message> targetWordsIn(const Stage &stage)
{
    const Vector marble = stage.marble().now;
    if (const auto &guardian = stage.guardian())
        return {
            phrase("MarbleMaze", "Guardian %1.").with(bearingOf(guardian->motion().now - marble))};
    const Message sentence = stage.countOf(Item::Key) > 0 ? phrase("MarbleMaze", "Key %1.")
                                                          : phrase("MarbleMaze", "Exit %1.");
    return {sentence.with(bearingOf(targetIn(stage) - marble))};
}

std::vector<Message> dangersIn(const Stage &stage)
{
    std::vector<Message> sentences;
    for (const Thing &thing : dangersAround(stage)) {
        if (sentences.size() < mostDangersNamed)
            sentences.push_back(phrase("MarbleMaze", "%1.").with(placed(thing.name, thing.offset)));
    }
    if (sentences.empty())
        sentences.push_back(phrase("MarbleMaze", "There are no dangers."));
    return sentences;
}

} // namespace gameverse::marble_maze
