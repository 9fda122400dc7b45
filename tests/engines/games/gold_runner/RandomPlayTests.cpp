#include "core/Random.h"
#include "engines/games/gold_runner/GoldRunnerTest.h"
#include "games/gold_runner/Speeds.h"
#include "tools/gold_runner/Moves.h"

#include <QTest>

#include <map>

using namespace gameverse;
using namespace gameverse::gold_runner;

namespace {

/// Watches one attempt tick by tick, and names the first thing that is wrong.
class Watch {
public:
    explicit Watch(Mine mine) : m_last(std::move(mine)) {}

    std::string_view faultIn(const Mine &mine)
    {
        std::string_view fault = runnerFault(mine);
        for (std::size_t index = 0; fault.empty() && index < mine.guards().size(); ++index)
            fault = guardFault(mine, index);
        if (fault.empty())
            fault = goldFault(mine);
        m_last = mine;
        return fault;
    }

private:
    /// Counts the ticks for which something has been so, without a break.
    bool outlasts(int limit, bool isSo, std::string_view what, std::size_t who = 0)
    {
        int &ticks = m_spells[{what, who}];
        ticks = isSo ? ticks + 1 : 0;
        return ticks > limit;
    }

    std::string_view runnerFault(const Mine &mine)
    {
        const Walker &walker = mine.runner().walker();
        const int moved = (walker.finePlace() - m_last.runner().walker().finePlace()).length();
        const Hole *hole = mine.ground().holeAt(walker.nearest());
        if (moved > runnerPace)
            return "the runner jumped";
        if (isSolid(mine.level().at(walker.nearest())) && hole == nullptr
            && mine.ending() != Ending::Buried)
            return "the runner is in the ground, or off the map";
        if (outlasts(1, moved == 0 && !walker.isStanding(), "between"))
            return "the runner is stuck between cells";
        if (outlasts(digTicks + 1, moved == 0 && !givesFooting(mine.ground(), walker.from), "air"))
            return "the runner hangs in the air";
        return {};
    }

    std::string_view guardFault(const Mine &mine, std::size_t index)
    {
        const Guard &guard = mine.guards()[index];
        const Walker &walker = guard.walker;
        const bool isAbout = guard.state != Guard::State::Buried;
        const int moved = (walker.finePlace() - m_last.guards()[index].walker.finePlace()).length();
        const bool hasWayToGo =
            mine.level().stepTowards(walker.from, mine.runner().walker().nearest()) != Spot{};
        const auto isNear = [&](const Guard &other) {
            return &other != &guard && (other.walker.to - walker.to).length() <= 1;
        };
        if (isAbout && moved != 0 && moved != guardPace)
            return "a guard is off his pace";
        if (isSolid(mine.level().at(walker.nearest()))
            && mine.ground().holeAt(walker.nearest()) == nullptr)
            return "a guard is in the ground, or off the map";
        if (outlasts(holeTicks, guard.state == Guard::State::Trapped, "trapped", index))
            return "a guard is stuck in a hole";
        if (outlasts(carryTicks + strideLength / guardPace, guard.loot.has_value(), "loot", index))
            return "a guard keeps his gold";
        if (outlasts(2,
                     guard.state == Guard::State::Chasing && moved == 0 && hasWayToGo
                         && std::ranges::none_of(mine.guards(), isNear),
                     "idle", index))
            return "a guard has stopped chasing";
        return {};
    }

    static std::string_view goldFault(const Mine &mine)
    {
        int left = 0;
        for (std::size_t index = 0; const Nugget &nugget : mine.nuggets()) {
            const auto carriers = std::ranges::count_if(mine.guards(), [index](const Guard &guard) {
                return guard.loot == index && guard.state == Guard::State::Chasing;
            });
            if (carriers != (nugget.state == Nugget::State::Carried ? 1 : 0))
                return "gold is lost, or held twice";
            if (nugget.spot != nugget.home && !mine.level().isOnTheRound(nugget.spot))
                return "gold is out of reach";
            left += nugget.state == Nugget::State::Taken ? 0 : 1;
            ++index;
        }
        return left == mine.goldLeft() ? "" : "the gold is miscounted";
    }

    Mine m_last;
    std::map<std::pair<std::string_view, std::size_t>, int> m_spells;
};

Input randomKeys(Random &random)
{
    Order order{random.among(directions), random.chanceInHundred(45) ? random.below(3) - 1 : 0};
    if (random.chanceInHundred(25))
        order.steer = {random.below(3) - 1, random.below(3) - 1};
    return keysFor(order).with(Control::Action, random.chanceInHundred(3));
}

} // namespace

void GoldRunnerTest::survivesAnHourOfRandomPlay()
{
    constexpr int stepsInEachRun = 2 * 60 * stepsPerSecond;
    Random random(1);
    std::map<Happening::Kind, int> seen;
    // Every level at every speed and then in steps, which makes two hours.
    for (int run = 0; run < levelCount() * (std::ssize(speeds) + 1); ++run) {
        const auto speed = static_cast<std::size_t>(run / levelCount());
        GoldRunner game(
            {.pace = std::string(speed < speeds.size() ? speeds.at(speed).key : stepPace),
             .firstLevel = 1 + run % levelCount(),
             .isPractice = true});
        Watch watch(game.mine());
        Input keys;
        for (int step = 0; step < stepsInEachRun; ++step) {
            if (random.below(40) == 0)
                keys = randomKeys(random);
            const int ticksBefore = game.mine().ticks();
            game.step(keys);
            QVERIFY(game.stepsSinceEnding() <= endingSteps);
            if (game.mine().ticks() < ticksBefore) {
                watch = Watch(game.mine());
            } else if (game.mine().ticks() > ticksBefore) {
                const std::string fault(watch.faultIn(game.mine()));
                QVERIFY2(fault.empty(), (fault + " in run " + std::to_string(run)).c_str());
            }
            for (const Trace &trace : game.traces())
                seen[trace.happening.kind] += trace.age == 0 ? 1 : 0;
        }
    }
    using enum Happening::Kind;
    for (const Happening::Kind kind : {Closed, Taken, Stolen, Dropped, Trapped, Buried, Returned})
        QVERIFY2(seen[kind] > 0, "the play was too tame to show anything");
}
