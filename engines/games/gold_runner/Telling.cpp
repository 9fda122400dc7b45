#include "games/gold_runner/Telling.h"

#include "games/gold_runner/Survey.h"
#include "realtime/Bearings.h"

namespace gameverse::gold_runner {
namespace {

using solo::Sound;

/// A guard is named after each turn once his way to the runner is this short.
constexpr int alarmCells = 6;
constexpr int nearCells = 2;

Spot placeIn(const Mine &mine)
{
    return mine.runner().walker().nearest();
}

Message newsOf(Happening happening, const Mine &mine)
{
    using enum Happening::Kind;
    const Message bearing = bearingOf(happening.spot, mine);
    switch (happening.kind) {
    case Dug:
        return phrase("GoldRunner", "Dug.");
    case Taken:
        return mine.goldLeft() > 0 ? phrase("GoldRunner", "Gold! %1 to go.").with(mine.goldLeft())
                                   : Message();
    case Stolen:
        return phrase("GoldRunner", "A guard takes gold.");
    case Dropped:
        return phrase("GoldRunner", "Gold is dropped %1.").with(bearing);
    case Buried:
        return phrase("GoldRunner", "A guard is buried.");
    case Returned:
        return phrase("GoldRunner", "A guard is back.");
    case Closing:
        if ((happening.spot - placeIn(mine)).length() <= nearCells)
            return phrase("GoldRunner", "Hole closing, %1.").with(bearing);
        break;
    case Closed:
    case Trapped:
    case ExitShown:
        break;
    }
    return {};
}

bool isClosingIn(const Guard &guard, const Mine &mine)
{
    Spot spot = guard.walker.nearest();
    for (int cells = 0; cells < alarmCells; ++cells)
        spot = spot + mine.level().stepTowards(spot, placeIn(mine));
    return spot == placeIn(mine) || (guard.walker.nearest() - placeIn(mine)).length() <= nearCells;
}

Message alarmOf(const Guard &guard, const Mine &mine)
{
    const Spot spot = guard.walker.to;
    if (guard.state == Guard::State::Trapped) {
        const bool isNews = guard.ticksLeft > trappedTicks - strideTicks;
        if (isNews || (spot - placeIn(mine)).length() <= nearCells)
            return pluralPhrase("GoldRunner", "Guard trapped for %n step(s).")
                .counting(stepsTrapped(guard));
    } else if (guard.state != Guard::State::Buried && isClosingIn(guard, mine)) {
        return phrase("GoldRunner", "Guard %1.").with(bearingOf(guard.walker.nearest(), mine));
    }
    return {};
}

Message landingAt(Spot spot, const Ground &ground)
{
    const auto opens = [&](Spot side) {
        return allowsStep(ground, spot, side) && givesFooting(ground, spot + side);
    };
    if (opens({-1, 0}))
        return opens({1, 0}) ? phrase("GoldRunner", "Ways left and right.")
                             : phrase("GoldRunner", "Way left.");
    return opens({1, 0}) ? phrase("GoldRunner", "Way right.") : Message();
}

std::vector<Message> landmarksAfter(const Turn &turn, const Mine &mine)
{
    const Ground &ground = mine.ground();
    const Spot here = placeIn(mine);
    const Spot step = turn.order.steer;
    std::vector<Message> marks;
    if (here == turn.from)
        return marks;
    const bool hasFallen = mine.runner().walker().isFalling;
    if (hasFallen)
        marks.push_back(phrase("GoldRunner", "Fell %1.").with(here.y - turn.from.y));
    if (ground.at(here) == Tile::Bar && (hasFallen || ground.at(turn.from) != Tile::Bar))
        marks.push_back(phrase("GoldRunner", "Bar."));
    if (step.y != 0 && !hasFallen) {
        if (step == upward && !allowsStep(ground, here, upward))
            marks.push_back(phrase("GoldRunner", "Top."));
        marks.push_back(landingAt(here, ground));
        return marks;
    }
    if (const Message ladder = ladderAt(here, ground); !ladder.isEmpty())
        marks.push_back(phrase("GoldRunner", "At a %1.").with(ladder));
    if (step.x != 0 && allowsStep(ground, here, step) && !givesFooting(ground, here + step))
        marks.push_back(ground.isOpenHole(here + step + downward)
                            ? phrase("GoldRunner", "Hole ahead.")
                            : phrase("GoldRunner", "Drop ahead."));
    return marks;
}

bool isStuck(const Mine &mine)
{
    return std::ranges::none_of(directions, [&mine](Spot direction) {
        return allowsStep(mine.ground(), placeIn(mine), direction);
    });
}

Sound soundOf(const Turn &turn, const Mine &mine)
{
    if (turn.order.dig != 0)
        return Sound::None;
    if (placeIn(mine) == turn.from)
        return Sound::Select;
    const Tile tile = mine.ground().at(placeIn(mine));
    return tile == Tile::Ladder || tile == Tile::Bar ? Sound::Rung : Sound::Footstep;
}

} // namespace

solo::Event outcomeOf(const Turn &turn, const Mine &mine)
{
    if (mine.ending() != Ending::None)
        return {.words = bannerFor(mine.ending())};
    // The most urgent first, as the next key cuts speech off.
    std::vector<Message> words;
    for (const Guard &guard : mine.guards())
        words.push_back(alarmOf(guard, mine));
    for (const Happening happening : turn.happenings)
        words.push_back(newsOf(happening, mine));
    std::ranges::copy(landmarksAfter(turn, mine), std::back_inserter(words));
    if (isStuck(mine) && placeIn(mine) != turn.from)
        words.push_back(phrase("GoldRunner", "You are stuck. Hold {Space} to give up a life."));
    return {soundOf(turn, mine), placeIn(mine).centre().x / columns, solo::paragraphFrom(words)};
}

solo::Event refusalOf(const Turn &turn, const Mine &mine)
{
    Message reason = phrase("GoldRunner", "Wall.");
    if (turn.order.dig != 0)
        reason = phrase("GoldRunner", "Nothing to dig.");
    else if (turn.order.steer.y != 0)
        reason = turn.order.steer == upward ? phrase("GoldRunner", "No way up.")
                                            : phrase("GoldRunner", "No way down.");
    return {Sound::Blocked, placeIn(mine).centre().x / columns, reason};
}

Message bannerFor(Ending ending)
{
    switch (ending) {
    case Ending::Escaped:
        return phrase("GoldRunner", "Escaped!");
    case Ending::Caught:
        return phrase("GoldRunner", "Caught!");
    case Ending::Buried:
        return phrase("GoldRunner", "Buried!");
    case Ending::GaveUp:
        return phrase("GoldRunner", "Given up");
    case Ending::None:
        break;
    }
    return {};
}

} // namespace gameverse::gold_runner
