#include "core/GameEntry.h"
#include "engines/games/marble_maze/Fixtures.h"
#include "engines/games/marble_maze/GuideTest.h"
#include "engines/games/marble_maze/RandomPlay.h"
#include "engines/games/marble_maze/ScriptedPlayer.h"
#include "engines/games/marble_maze/StageTest.h"

#include <QTest>

#include <set>

namespace gameverse::marble_maze {

GameEntry entry();

namespace {

using Phase = MarbleMaze::Phase;

constexpr Input actionKey = Input().with(Control::Action);

std::vector<Room> shortRooms()
{
    return {8, laneRoom("S.E")};
}

/// Clears a first room with a seed that offers the boon, and takes it into the given room.
std::unique_ptr<MarbleMaze> gameWith(Boon boon, const Room &room)
{
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        auto game = std::make_unique<MarbleMaze>(solo::Setup{.seed = seed},
                                                 std::vector{laneRoom("SE"), room});
        if (rollUntil(*game, Phase::Choosing) && game->offer()->boons().front() == boon) {
            game->step(Input().with(Control::FirstChoice));
            return game;
        }
    }
    throw std::logic_error("the boon is never offered");
}

int pointsUntil(MarbleMaze &game, Phase phase)
{
    const int before = game.standing().score;
    return rollUntil(game, phase) ? game.standing().score - before : -1;
}

} // namespace

class MarbleMazeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void entryMatchesTheRooms()
    {
        const GameEntry game = entry();
        QCOMPARE(game.solo->levels.size(), designedRooms().size());
        QVERIFY(game.summary.text().size() <= 27);
        QVERIFY(designedRooms().back().guardian);
        std::vector<int> lives;
        for (const Variant &difficulty : game.solo->difficulties)
            lives.push_back(
                MarbleMaze({.difficulty = std::string(difficulty.key)}).standing().lives);
        QCOMPARE(lives, std::vector({6, 4, 3}));
    }

    void faultyRoomsAreRefused()
    {
        QVERIFY_THROWS_EXCEPTION(std::logic_error, laneRoom("no start"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, laneRoom("..."));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, laneRoom("S.E.G"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, laneRoom("S", "saw: 1 2 3\n"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, Room("par: 1\n\n###\n#S#\n###\n"));
    }

    void nothingMovesUntilThePlayerActs()
    {
        MarbleMaze game({.firstLevel = 3});
        hold(game, Input().pointingAt(Pointer{900, 900}), 600);
        QCOMPARE(game.stage().clock(), 0.0);
        QVERIFY(!game.notices().prompt.isEmpty());
        hold(game, Input().with(Control::Click), 2);
        QVERIFY(game.stage().clock() > 0);
        QVERIFY(game.notices().prompt.isEmpty());
    }

    void keysTiltNoFurtherOnADiagonal()
    {
        MarbleMaze game({}, {laneRoom("S")});
        hold(game, rightKey.with(Control::LetterUp), 90);
        QVERIFY(game.stage().velocity().x > 2 && game.stage().velocity().y < -2);
        QVERIFY(std::abs(game.stage().tilt().length() - 1) < 0.01);
    }

    void aStickTiltsByDegrees()
    {
        MarbleMaze game({}, {laneRoom("S")});
        game.step(Input().with(Control::Click));
        hold(game, rightKey.leaning({600, 0}), 90);
        QVERIFY(std::abs(game.stage().tilt().x - 0.6) < 0.01);
    }

    void marbleSettlesUnderThePointer()
    {
        MarbleMaze game({}, {laneRoom("S")});
        game.step(Input().with(Control::Click));
        hold(game, Input().pointingAt(Pointer{500, 800}), 600);
        QVERIFY((game.stage().marble().now - Vector{12, 12}).length() < 0.05);
    }

    void relaxedPaceIsTheSameGameSlower()
    {
        MarbleMaze normal({}, {laneRoom("S")});
        MarbleMaze relaxed({.pace = "relaxed"}, {laneRoom("S")});
        hold(normal, rightKey, 1 + 120);
        hold(relaxed, rightKey, 1 + 200);
        QCOMPARE(relaxed.stage().clock(), normal.stage().clock());
        QVERIFY((relaxed.stage().marble().now - normal.stage().marble().now).length() < 0.05);
    }

    void exitOpensOnlyWithEveryKey()
    {
        MarbleMaze game({}, {laneRoom("S.k.E.k")});
        QVERIFY(!rollUntil(game, Phase::Leaving));
        QVERIFY(rollUntil(game, Phase::Leaving, Input().with(Control::ArrowLeft)));
    }

    void mishapCostsALifeAndReturnsToTheLastKey()
    {
        MarbleMaze game({}, {laneRoom("S+k..o")});
        QVERIFY(rollUntil(game, Phase::Falling));
        QCOMPARE(game.standing().lives, 5);
        hold(game, rightKey, 600);
        QCOMPARE(game.standing().lives, 4);
        QCOMPARE(game.stage().marble().now, (Vector{3.5, 7.5}));
        QCOMPARE(game.phase(), Phase::Waiting);
    }

    void lastLifeEndsARunButNotAPractice()
    {
        for (const bool isPractice : {false, true}) {
            MarbleMaze game({.isPractice = isPractice}, {laneRoom("So")});
            for (int attempt = 0; attempt < 6; ++attempt)
                rollUntil(game, Phase::Waiting);
            QCOMPARE(game.livesLost(), isPractice ? 6 : 4);
            QCOMPARE(game.standing().fate, isPractice ? solo::Fate::Playing : solo::Fate::Lost);
        }
    }

    void scoreFollowsTheDifficulty()
    {
        int factor = 0;
        for (const char *difficulty : {"easy", "normal", "hard"}) {
            MarbleMaze game({.difficulty = difficulty}, {laneRoom("S***kE")});
            // A chain of gems, a key, the room, 29 seconds, every gem, and no harm.
            QCOMPARE(pointsUntil(game, Phase::Leaving),
                     ++factor * (120 + 100 + 500 + 580 + 500 + 300));
        }
    }

    void offersAreSeededAndNeverRepeatABoon()
    {
        std::set<std::vector<Boon>> runs;
        for (const std::uint64_t seed : {1U, 1U, 2U}) {
            MarbleMaze game({.seed = seed}, shortRooms());
            std::vector<Boon> taken;
            while (rollUntil(game, Phase::Choosing)) {
                QCOMPARE(game.notices().choices.size(), 3U);
                taken.push_back(game.offer()->boons()[2]);
                game.step(Input().with(Control::ThirdChoice));
                QVERIFY(game.stage().boons().has(taken.back()));
            }
            QCOMPARE(std::set(taken.begin(), taken.end()).size(), 7U);
            runs.insert(taken);
        }
        QCOMPARE(runs.size(), 2U);
    }

    void keysFromPlayTakeNoBoon()
    {
        MarbleMaze game({}, shortRooms());
        const Input held = rightKey.with(Control::Action).with(Control::FirstChoice);
        QVERIFY(rollUntil(game, Phase::Choosing, held));
        hold(game, held, 300);
        for (int tap = 0; tap < 10; ++tap) {
            hold(game, {}, 15);
            hold(game, actionKey, 10);
        }
        QCOMPARE(game.phase(), Phase::Choosing);
        QCOMPARE(game.notices().chosen, 0);

        hold(game, Input().with(Control::ArrowLeft), 40);
        QCOMPARE(game.notices().chosen, 2);
        const Boon marked = game.offer()->boons()[2];
        hold(game, actionKey, 40);
        QVERIFY(game.stage().boons().has(marked));
        QCOMPARE(game.standing().level, 2);
        QCOMPARE(game.phase(), Phase::Waiting);
    }

    void boonsChangeLivesAndPoints()
    {
        QCOMPARE(gameWith(Boon::SpareMarbles, laneRoom("S"))->standing().lives, 6);
        QCOMPARE(pointsUntil(*gameWith(Boon::Greed, laneRoom("S*o")), Phase::Falling), 80);
        QCOMPARE(pointsUntil(*gameWith(Boon::Quicksilver, laneRoom("SE")), Phase::Leaving),
                 2 * (1300 + 2 * 600));
        const auto game = gameWith(Boon::SafetyNet, laneRoom("So"));
        for (const int lost : {0, 1}) {
            QVERIFY(rollUntil(*game, Phase::Waiting));
            QCOMPARE(game->livesLost(), lost);
        }
    }

    void scriptedPlayerWinsRankedRuns()
    {
        for (const solo::Setup &setup : {solo::Setup{.seed = 1, .difficulty = "easy"},
                                         {.seed = 2, .difficulty = "normal"},
                                         {.seed = 3, .difficulty = "hard"},
                                         {.seed = 4, .pace = "relaxed", .difficulty = "hard"}}) {
            MarbleMaze game(setup);
            playOut(game, {});
            QCOMPARE(game.standing().fate, solo::Fate::Won);
            QCOMPARE(game.standing().level, 8);
            QCOMPARE(game.stage().guardian()->hitsLeft(), 0);
        }
    }

    void everyRoomCanBeWonWithoutBoons()
    {
        for (const Room &room : designedRooms()) {
            MarbleMaze game({.difficulty = "hard"}, {room});
            playOut(game, {});
            QCOMPARE(game.standing().fate, solo::Fate::Won);
        }
    }

    void everyPickupBeforeTheGuardianCanBeTaken()
    {
        for (const Room &room : designedRooms()) {
            if (room.guardian)
                continue;
            MarbleMaze game({.difficulty = "easy"}, {room});
            playOut(game, {.covetsGems = true});
            QCOMPARE(game.standing().fate, solo::Fate::Won);
            QVERIFY(game.stage().pickups().empty());
        }
    }

    void oneSeedAndInputListGiveOneRun()
    {
        const solo::Setup setup{.seed = 5, .firstLevel = 4, .isPractice = true};
        MarbleMaze first(setup);
        MarbleMaze second(setup);
        RandomHands hands(5);
        for (int step = 0; step < 60 * stepsPerSecond; ++step) {
            const Input input = hands.next();
            QCOMPARE(first.step(input).size(), second.step(input).size());
            QCOMPARE(first.stage().marble().now, second.stage().marble().now);
        }
        QVERIFY(first.livesLost() > 0);
    }

    void overAnHourOfRandomPlayStaysSound()
    {
        std::uint64_t seed = 0;
        for (int room = 1; room <= 8; ++room) {
            for (const char *pace : {"normal", "relaxed"}) {
                for (const char *difficulty : {"easy", "normal", "hard"}) {
                    seed += 1001;
                    QCOMPARE(faultInRandomPlay({seed, pace, difficulty, room, seed % 2 == 0},
                                               100 * stepsPerSecond),
                             "");
                }
            }
        }
    }
};

} // namespace gameverse::marble_maze

int main(int argumentCount, char **arguments)
{
    gameverse::marble_maze::StageTest stage;
    gameverse::marble_maze::MarbleMazeTest run;
    gameverse::marble_maze::GuideTest guide;
    return QTest::qExec(&stage, argumentCount, arguments)
        + QTest::qExec(&guide, argumentCount, arguments)
        + QTest::qExec(&run, argumentCount, arguments);
}

#include "MarbleMazeTest.moc"
