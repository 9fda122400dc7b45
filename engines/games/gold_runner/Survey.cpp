#include "games/gold_runner/Survey.h"

#include "games/gold_runner/Way.h"
#include "realtime/Bearings.h"

#include <utility>

namespace gameverse::gold_runner {
namespace {

/// No more than can be kept in mind.
constexpr std::size_t mostLegs = 4;

Spot placeIn(const Mine &mine)
{
    return mine.runner().walker().nearest();
}

bool hasGold(const Mine &mine, Spot spot)
{
    return std::ranges::any_of(mine.nuggets(), [spot](const Nugget &nugget) {
        return nugget.state == Nugget::State::Lying && nugget.spot == spot;
    });
}

/// Empty where there is neither a guard nor gold.
Message thingAt(Spot spot, const Mine &mine)
{
    for (const Guard &guard : mine.guards()) {
        if (guard.state != Guard::State::Buried && guard.walker.nearest() == spot)
            return phrase("GoldRunner", "guard");
    }
    return hasGold(mine, spot) ? phrase("GoldRunner", "gold") : Message();
}

Message tileAt(Spot spot, const Ground &ground)
{
    if (!isOnMap(spot))
        return phrase("GoldRunner", "edge");
    if (ground.isOpenHole(spot))
        return phrase("GoldRunner", "hole");
    switch (ground.at(spot)) {
    case Tile::Brick:
        return phrase("GoldRunner", "brick");
    case Tile::Rock:
        return phrase("GoldRunner", "rock");
    case Tile::Ladder:
        return phrase("GoldRunner", "ladder");
    case Tile::Bar:
        return phrase("GoldRunner", "bar");
    case Tile::Air:
    case Tile::Exit:
        break;
    }
    return phrase("GoldRunner", "air");
}

Message contentOf(Spot spot, const Mine &mine)
{
    const Message thing = thingAt(spot, mine);
    return thing.isEmpty() ? tileAt(spot, mine.ground()) : thing;
}

/// What a step sideways to there would meet.
Message footingAt(Spot spot, const Ground &ground)
{
    if (isSolid(ground.at(spot)))
        return phrase("GoldRunner", "wall");
    if (const Message ladder = ladderAt(spot, ground); !ladder.isEmpty())
        return ladder;
    if (ground.at(spot) == Tile::Bar)
        return phrase("GoldRunner", "bar");
    if (ground.isOpenHole(spot + downward))
        return phrase("GoldRunner", "hole");
    if (!givesFooting(ground, spot))
        return phrase("GoldRunner", "drop");
    return ground.at(spot + downward) == Tile::Rock ? phrase("GoldRunner", "rock floor")
                                                    : phrase("GoldRunner", "floor");
}

Message diggingIn(const Mine &mine)
{
    const bool left = mine.ground().allowsDigging(placeIn(mine) + Spot{-1, 1});
    const bool right = mine.ground().allowsDigging(placeIn(mine) + Spot{1, 1});
    if (left == right)
        return left ? phrase("GoldRunner", "You can dig on both sides.")
                    : phrase("GoldRunner", "You cannot dig here.");
    return left ? phrase("GoldRunner", "You can dig left.")
                : phrase("GoldRunner", "You can dig right.");
}

Message alongFloor(const Mine &mine, Spot direction)
{
    const Ground &ground = mine.ground();
    std::vector<Message> marks;
    Spot spot = placeIn(mine);
    // A floor or a bar is named only where it begins.
    std::string last = ladderAt(spot, ground).isEmpty() ? footingAt(spot, ground).text()
                                                        : phrase("GoldRunner", "floor").text();
    for (int distance = 1;; ++distance) {
        spot = spot + direction;
        const auto mark = [&](const Message &what) {
            //: What there is, and how many cells away.
            marks.push_back(phrase("GoldRunner", "%1 at %2").with(what).with(distance));
        };
        if (const Message thing = thingAt(spot, mine); !thing.isEmpty())
            mark(thing);
        const Message footing = footingAt(spot, ground);
        if (!ladderAt(spot, ground).isEmpty()
            || std::exchange(last, footing.text()) != footing.text())
            mark(footing);
        if (isSolid(ground.at(spot)) || !givesFooting(ground, spot))
            return solo::listFrom(marks);
    }
}

Message wordsFor(const Way &way)
{
    std::vector<Message> legs;
    for (const auto &[order, times] : way.legs) {
        if (legs.size() == mostLegs)
            return phrase("GoldRunner", "The way begins: %1.").with(solo::listFrom(legs));
        if (order.dig == 0)
            legs.push_back(solo::offsetOf(order.steer.x * times, order.steer.y * times));
        else
            legs.push_back(order.dig < 0 ? phrase("GoldRunner", "dig left")
                                         : phrase("GoldRunner", "dig right"));
    }
    return legs.empty() ? Message()
                        : phrase("GoldRunner", "The way: %1.").with(solo::listFrom(legs));
}

/// The sentence is given the bearing of the goal that has the shortest way, or else of the nearest.
std::vector<Message> directionsTo(const Message &sentence, Spot nearest, const Mine &mine,
                                  const std::function<bool(Spot)> &isGoal)
{
    if (const std::optional<Way> way = wayTo(mine.ground(), placeIn(mine), isGoal))
        return {sentence.with(bearingOf(way->goal, mine)), wordsFor(*way)};
    if (const std::optional<Way> later = wayTo(mine.ground().mended(), placeIn(mine), isGoal))
        return {sentence.with(bearingOf(later->goal, mine)),
                phrase("GoldRunner", "A hole is in the way.")};
    return {sentence.with(bearingOf(nearest, mine)),
            phrase("GoldRunner", "There is no simple way there and back.")};
}

Message wordsFor(const Guard &guard, const Mine &mine)
{
    const Message bearing = bearingOf(guard.walker.nearest(), mine);
    if (guard.state == Guard::State::Buried)
        return phrase("GoldRunner", "Buried guard, to come back %1.").with(bearing);
    if (guard.state == Guard::State::Trapped)
        return pluralPhrase("GoldRunner", "Guard %1, trapped for %n step(s).")
            .with(bearing)
            .counting(stepsTrapped(guard));
    return (guard.loot ? phrase("GoldRunner", "Guard %1, with gold.")
                       : phrase("GoldRunner", "Guard %1."))
        .with(bearing);
}

} // namespace

Message bearingOf(Spot spot, const Mine &mine)
{
    const Spot offset = spot - placeIn(mine);
    return solo::offsetOf(offset.x, offset.y);
}

Message ladderAt(Spot spot, const Ground &ground)
{
    const bool up = ground.at(spot) == Tile::Ladder;
    const bool down = ground.at(spot + downward) == Tile::Ladder;
    if (isSolid(ground.at(spot)) || (!up && !down))
        return {};
    if (up && down)
        return phrase("GoldRunner", "ladder up and down");
    return up ? phrase("GoldRunner", "ladder up") : phrase("GoldRunner", "ladder down");
}

int stepsTrapped(const Guard &guard)
{
    return guard.ticksLeft / strideTicks;
}

std::vector<Message> surroundingsIn(const Mine &mine)
{
    const Spot here = placeIn(mine);
    const auto beside = [&](int side) {
        const Spot spot = here + Spot{side, 0};
        return solo::listFrom({thingAt(spot, mine), footingAt(spot, mine.ground())});
    };
    return {phrase("GoldRunner", "Column %1, row %2: %3.")
                .with(here.x + 1)
                .with(rows - here.y)
                .with(footingAt(here, mine.ground())),
            phrase("GoldRunner", "Left: %1.").with(beside(-1)),
            phrase("GoldRunner", "Right: %1.").with(beside(1)),
            phrase("GoldRunner", "Above: %1.").with(contentOf(here + upward, mine)),
            phrase("GoldRunner", "Below: %1.").with(contentOf(here + downward, mine)),
            diggingIn(mine)};
}

std::vector<Message> floorIn(const Mine &mine)
{
    return {phrase("GoldRunner", "Left: %1.").with(alongFloor(mine, {-1, 0})),
            phrase("GoldRunner", "Right: %1.").with(alongFloor(mine, {1, 0}))};
}

std::vector<Message> goldIn(const Mine &mine)
{
    if (mine.goldLeft() == 0)
        return exitIn(mine);
    const Nugget &nearest =
        *std::ranges::min_element(mine.nuggets(), {}, [&mine](const Nugget &nugget) {
            return std::pair(nugget.state != Nugget::State::Lying,
                             (nugget.spot - placeIn(mine)).length());
        });
    if (nearest.state != Nugget::State::Lying)
        return {phrase("GoldRunner", "Guards carry all the gold that is left.")};
    return directionsTo(phrase("GoldRunner", "Gold %1."), nearest.spot, mine,
                        [&mine](Spot spot) { return hasGold(mine, spot); });
}

std::vector<Message> exitIn(const Mine &mine)
{
    const Spot exit = mine.level().exit();
    const Message sentence = phrase("GoldRunner", "Exit %1.");
    if (!mine.ground().showsExit)
        return {sentence.with(bearingOf(exit, mine)),
                phrase("GoldRunner", "It opens with the last gold.")};
    return directionsTo(sentence, exit, mine, [exit](Spot spot) { return spot == exit; });
}

std::vector<Message> guardsIn(const Mine &mine)
{
    if (mine.guards().empty())
        return {phrase("GoldRunner", "There are no guards.")};
    std::vector<Guard> guards = mine.guards();
    std::ranges::stable_sort(guards, {}, [&mine](const Guard &guard) {
        return (guard.walker.nearest() - placeIn(mine)).length();
    });
    std::vector<Message> sentences;
    sentences.reserve(guards.size());
    for (const Guard &guard : guards)
        sentences.push_back(wordsFor(guard, mine));
    return sentences;
}

Message rowIn(const Mine &mine, int y)
{
    const auto nameAt = [&](int x) {
        const Spot spot{x, y};
        const Message tile = mine.ground().at(spot) == Tile::Air && !mine.ground().isOpenHole(spot)
            ? Message()
            : tileAt(spot, mine.ground());
        return solo::listFrom(
            {spot == placeIn(mine) ? phrase("GoldRunner", "you") : thingAt(spot, mine), tile});
    };
    std::vector<Message> runs;
    for (int first = 0, last = 0; first < columns; first = ++last) {
        const Message name = nameAt(first);
        while (last + 1 < columns && nameAt(last + 1).text() == name.text())
            ++last;
        if (name.isEmpty())
            continue;
        //: What there is, and its first and last columns.
        const Message run =
            phrase("GoldRunner", "%1 from %2 to %3").with(name).with(first + 1).with(last + 1);
        runs.push_back(first == last ? phrase("GoldRunner", "%1 at %2").with(name).with(first + 1)
                                     : run);
    }
    return phrase("GoldRunner", "Row %1: %2.")
        .with(rows - y)
        .with(runs.empty() ? phrase("GoldRunner", "air") : solo::listFrom(runs));
}

} // namespace gameverse::gold_runner
