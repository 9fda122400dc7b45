#include "games/marble_maze/Telling.h"

namespace gameverse::marble_maze {

solo::Event eventFor(const Happening &happening, const Stage &stage)
{
    using Kind = Happening::Kind;
    using solo::Sound;
    const double across = happening.place.x / columnCount;
    switch (happening.kind) {
    case Kind::Knock:
        return {Sound::Wall, across};
    case Kind::Bump:
        return {Sound::Bumper, across};
    case Kind::Hop:
        return {Sound::Launch, across};
    case Kind::Gem:
    case Kind::Heart:
        return {Sound::Pickup, across};
    case Kind::Key:
        return {Sound::Boost, across, goalOf(stage)};
    case Kind::Shield:
        return {Sound::Boost, across, phrase("MarbleMaze", "Shield.")};
    case Kind::Hourglass:
        return {Sound::Boost, across, phrase("MarbleMaze", "The dangers stand still.")};
    case Kind::ExitOpens:
        return {Sound::Select, across};
    case Kind::FloorGoes:
        return {Sound::Dig, across};
    case Kind::ShieldBreaks:
        return {Sound::Setback, across, phrase("MarbleMaze", "Shield lost.")};
    case Kind::ChaserRammed:
    case Kind::GuardianDazed:
        return {Sound::Knock, across};
    case Kind::GuardianPoised:
        return {Sound::Warning, across};
    case Kind::GuardianHit:
        return {Sound::Smash, across, goalOf(stage)};
    case Kind::Fall:
        return {Sound::Setback, across};
    case Kind::Shatter:
        return {Sound::Smash, across};
    case Kind::Cleared:
        return {Sound::Boost, across};
    }
    return {};
}

Message goalOf(const Stage &stage)
{
    if (stage.guardian())
        return phrase("MarbleMaze", "Hits to go: %1").with(stage.guardian()->hitsLeft());
    if (stage.countOf(Item::Key) > 0)
        return phrase("MarbleMaze", "Keys left: %1").with(stage.countOf(Item::Key));
    return phrase("MarbleMaze", "The exit is open");
}

} // namespace gameverse::marble_maze
