// Pinball: its physics, its rules hit by hit, and whole games played through its keys.
#include "core/GameEntry.h"
#include "engines/games/pinball/Scenes.h"
#include "engines/games/pinball/Watchdog.h"

#include <QTest>

namespace gameverse::pinball {
GameEntry entry();
}

using namespace gameverse;
using namespace gameverse::pinball;

class PinballTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTableHasWhatTheEntryAndTheRulesExpect()
    {
        QVERIFY(entry().solo->levels.empty() && !entry().solo->unlocksLevels);
        QVERIFY(entry().traits.hasAudioGuide && entry().summary.text().size() <= 27);
        const TableLayout &table = starfall();
        QCOMPARE(table.flippers.size(), 2U);
        QCOMPARE(table.bumpers.size(), 3U);
        QCOMPARE(table.slingshots.size(), 2U);
        QCOMPARE(table.lanes.size(), Rules::laneCount);
        QCOMPARE(std::ssize(table.targets), Rules::targetCount);
        QCOMPARE(table.arrows.size(), static_cast<std::size_t>(Shot::RightOrbit) + 1);
    }

    void theGuidesPulseFollowsTheBallAcrossAndDown()
    {
        Sitting sitting({.seed = 2});
        sitting.game.setGuided(true);
        sitting.plunge();
        std::set<solo::Sound> pitches;
        for (int step = 0; step < 10 * stepsPerSecond; ++step) {
            for (const solo::Event &event : sitting.game.step({})) {
                if (event.sound < solo::Sound::BallHigh || event.sound > solo::Sound::BallLow)
                    continue;
                const Vector ball = sitting.game.playfield().balls().front().place.now;
                QCOMPARE(event.across, ball.x / starfall().size.x);
                QCOMPARE(event.sound == solo::Sound::BallLow, ball.y >= starfall().size.y * 2 / 3);
                pitches.insert(event.sound);
            }
        }
        QCOMPARE(pitches.size(), 3U);
    }

    void theBallWaitsUntilThePlungerIsDrawnAndLetGo()
    {
        for (const Control key : {Control::Action, Control::ArrowDown, Control::Click}) {
            Sitting sitting({});
            sitting.hold({}, 600);
            sitting.hold(Input().with(key), 300);
            QCOMPARE(sitting.game.pull(), 1.0);
            QVERIFY(sitting.game.playfield().hasBallOnPlunger());
            QVERIFY(!sitting.game.notices().prompt.isEmpty());
            sitting.hold({}, 30);
            QVERIFY(sitting.game.playfield().balls().front().place.now.y < 55);
            QVERIFY(sitting.game.notices().prompt.isEmpty());
        }
    }

    void eachMarkOnTheGaugeReachesItsLaneAtAnySpeed()
    {
        for (const double speed : {0.6, 0.74, 1.0, 1.1, 1.24}) {
            for (std::size_t lane = 0; lane < Rules::laneCount; ++lane) {
                int reached = 0;
                for (int error = -5; error <= 5; ++error) {
                    Playfield playfield(starfall(), Random(1));
                    playfield.serve();
                    playfield.launch(starfall().lanes[lane].pull + error / 100.0);
                    const Hit hit = nextHit(playfield, speed).value();
                    reached += hit.part == Part::Lane && hit.index == lane ? 1 : 0;
                }
                QCOMPARE_GE(reached, 9);
            }
        }
    }

    void eachFlipperHasThreeKeys()
    {
        using enum Control;
        const std::array keys{ArrowLeft,  LetterLeft,  LeftAction,
                              ArrowRight, LetterRight, RightAction};
        for (std::size_t index = 0; index < keys.size(); ++index) {
            Sitting sitting({});
            sitting.hold(Input().with(keys.at(index)), 12);
            const auto &flippers = sitting.game.playfield().flippers();
            QCOMPARE(flippers.at(index / 3).angle, FlipperMount::raisedAngle);
            QCOMPARE(flippers.at(1 - index / 3).angle, FlipperMount::restAngle);
        }
    }

    void theMousesButtonFlipsOnceItHasLaunched()
    {
        Sitting sitting({});
        const auto &flippers = sitting.game.playfield().flippers();
        const Input click = Input().with(Control::Click);
        sitting.hold(click, 60);
        QCOMPARE(flippers.at(0).angle, FlipperMount::restAngle);
        sitting.hold({}, 12);
        sitting.hold(click, 12);
        QCOMPARE(flippers.at(0).angle, FlipperMount::raisedAngle);
    }

    void aFlipperCradlesTheBallAndAimsItByTiming()
    {
        for (const std::size_t side : {0U, 1U}) {
            QCOMPARE_LT(cradledOn(side)->balls().at(0).velocity.length(), 0.5);
            const auto shot = [&](int steps) {
                return shootAfter(*cradledOn(side), side, steps).value().part;
            };
            for (const int steps : {64, 68})
                QCOMPARE(shot(steps), side == 0 ? Part::Hole : Part::Target);
            for (const int steps : {74, 77})
                QCOMPARE(shot(steps), Part::Orbit);
        }
    }

    void kickersKickAndTargetsDropAndRise()
    {
        Sitting sitting({.isPractice = true});
        Player player(regular, 1);
        const Pinball &game = sitting.game;
        const auto playUntilHit = [&](Part part) {
            const auto isHit = [&] {
                return !game.flashes().empty() && game.flashes().back().hit.part == part;
            };
            return sitting.playUntil(isHit, &player);
        };
        for (const Part kicker : {Part::Bumper, Part::Slingshot}) {
            QVERIFY(playUntilHit(kicker));
            QCOMPARE_GT(game.playfield().balls().front().velocity.length(), 34);
        }
        QVERIFY(playUntilHit(Part::Target));
        const std::size_t target = game.flashes().back().hit.index;
        QVERIFY(!game.playfield().isTargetUp(target));
        QVERIFY(sitting.playUntil([&] { return game.playfield().isTargetUp(target); }, &player));
        QVERIFY(sitting.hasSaid("Storm is lit"));
    }

    void theSkillShotMustBeTheFirstThingHit()
    {
        Rules rules(1);
        rules.startBall(1);
        QCOMPARE(rules.award({Part::Lane, 1}).points, 5250);
        rules.startBall(1);
        QCOMPARE(rules.award({Part::Lane, 0}).points, 250);
        QCOMPARE(rules.award({Part::Lane, 1}).points, 250);
    }

    void theTopLanesMoveAndRaiseTheMultiplierForOneBall()
    {
        Rules rules(1);
        rules.award({Part::Lane, 0});
        rules.changeLanes(-1);
        QCOMPARE(rules.litLanes(), (std::array{false, false, true}));
        hitTimes(rules, Part::Lane, 2);
        QCOMPARE(rules.multiplier(), 2);
        hitTimes(rules, Part::Lane, 30);
        QCOMPARE(rules.multiplier(), Rules::highestMultiplier);
        rules.startBall(0);
        QCOMPARE(rules.multiplier(), 1);
    }

    void theStormTriplesPointsForItsTime()
    {
        Rules rules(4);
        hitTimes(rules, Part::Target, Rules::targetCount - 1);
        QVERIFY(!rules.holdsPrize(Shot::Hole));
        rules.award({Part::Target});
        QVERIFY(rules.holdsPrize(Shot::Hole) && !rules.isStorm());
        rules.award({Part::Hole});
        rules.pass(Rules::stormSeconds - 1);
        QCOMPARE(rules.award({Part::Bumper}).points, 300);
        hitTimes(rules, Part::Target, Rules::targetCount);
        QCOMPARE(rules.stormSecondsLeft(), 11.0);
        rules.pass(11);
        QCOMPARE(rules.award({Part::Bumper}).points, 100);
    }

    void orbitsLightMultiballAndThenWinJackpots()
    {
        Rules rules(1);
        hitTimes(rules, Part::Orbit, Rules::orbitsForMultiball - 1);
        QCOMPARE(rules.advice().text(), "Orbits to multiball: 1");
        QCOMPARE(rules.award({Part::Hole}).ballsToAdd, 0);
        hitTimes(rules, Part::Orbit, 3);
        QCOMPARE(rules.award({Part::Hole}).ballsToAdd, 2);
        QCOMPARE(rules.award({Part::Orbit}).points, 5000);
        QCOMPARE(hitTimes(rules, Part::Orbit, 6).points, 20'000);
        rules.endMultiball();
        QCOMPARE(rules.award({Part::Orbit}).points, 1000);
    }

    void goalsRaiseTheRankAndGrow()
    {
        Rules rules(1);
        QVERIFY(!hitTimes(rules, Part::Target, 3).raisesRank);
        QCOMPARE(rules.goal().words().text(), "Drop targets: 3 of 4");
        QVERIFY(rules.award({Part::Target}).raisesRank);
        QVERIFY(rules.servesGoal(Shot::Hole) && !rules.servesGoal(Shot::Targets));
        QCOMPARE(Goal::atRank(7).words().text(), "Drop targets: 0 of 8");
        QCOMPARE(Pinball({.firstLevel = 11}).speed(), 1.2);
        QCOMPARE(Pinball({.pace = "relaxed"}).speed(), solo::relaxedPace);
    }

    void anEarlyDrainIsSavedOnceAndTheNextPaysTheBonus()
    {
        int saves = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Sitting sitting({.seed = seed});
            const Pinball &game = sitting.game;
            const auto hasDrained = [&] { return game.playfield().balls().empty(); };
            sitting.plunge();
            QVERIFY(sitting.playUntil(hasDrained));
            if (game.time() > Pinball::saverSeconds)
                continue;
            ++saves;
            QVERIFY(sitting.hasSaid("Ball saved"));
            sitting.hold({}, 1);
            int scoreBefore = 0;
            QVERIFY(sitting.playUntil([&] {
                scoreBefore = hasDrained() ? scoreBefore : game.standing().score;
                return hasDrained();
            }));
            QCOMPARE_GT(game.rules().bonus(), 0);
            QCOMPARE(game.standing().score - scoreBefore,
                     game.rules().bonus() * game.rules().multiplier());
            QVERIFY(sitting.playUntil([&] { return game.awaitsLaunch(); }));
            QCOMPARE(game.standing().lives, 2);
        }
        QCOMPARE_GT(saves, 0);
    }

    void aNudgeMovesTheBallAndTooManyTilt()
    {
        Sitting sitting({});
        const Pinball &game = sitting.game;
        const auto nudge = [&] {
            sitting.hold({}, 1);
            sitting.hold(Input().with(Control::LetterUp), 1);
        };
        sitting.plunge();
        QVERIFY(sitting.playUntil([&] { return game.standing().score > 0; }));
        const double fall = game.playfield().balls().front().velocity.y;
        nudge();
        QCOMPARE_LT(game.playfield().balls().front().velocity.y, fall - 10);
        sitting.hold({}, 310);
        nudge();
        QCOMPARE(game.tiltBob().warnings(), 0);
        nudge();
        nudge();
        QVERIFY(sitting.hasSaid("Tilt warning 2") && !game.tiltBob().isTilted());
        nudge();
        QVERIFY(sitting.hasSaid("Tilt!"));
        const int score = game.standing().score;
        sitting.hold(Input().with(Control::ArrowLeft), 20);
        QCOMPARE(game.playfield().flippers().front().angle, FlipperMount::restAngle);
        QVERIFY(sitting.playUntil([&] { return game.awaitsLaunch(); }));
        QCOMPARE(game.standing(), (solo::Standing{.score = score, .lives = 2}));
        QCOMPARE(game.tiltBob().warnings(), 0);
    }

    void aFlawedPlayerReachesEveryFeatureInRankedGames()
    {
        for (const char *pace : {"normal", "relaxed"}) {
            std::set<std::string> unseen{
                "Skill shot!",       "Meteor storm!", "The storm is over",   "Jackpot!",
                "Multiball is over", "Bonus times 2", "Drop targets: 0 of 8"};
            bool hasWonBall = false;
            // A game is chaotic, so another compiler may need other seeds to get as far.
            for (std::uint64_t seed = 0; !unseen.empty() || !hasWonBall; ++seed) {
                QCOMPARE_LT(seed, 40U);
                Sitting sitting({.seed = seed, .pace = pace});
                Player player(regular, seed);
                const Pinball &game = sitting.game;
                std::size_t mostAtOnce = 0;
                const auto isOver = [&] {
                    mostAtOnce = std::max(mostAtOnce, game.playfield().balls().size());
                    return game.standing().fate == solo::Fate::Lost;
                };
                QVERIFY(sitting.playUntil(isOver, &player));
                QCOMPARE(mostAtOnce, sitting.hasSaid("Multiball is over") ? 3U : 1U);
                const std::array extraBallScores{100'000, 300'000, 900'000, 2'700'000};
                const auto isReached = [&](int score) { return game.standing().score >= score; };
                QCOMPARE(game.livesLost(), 3 + std::ranges::count_if(extraBallScores, isReached));
                hasWonBall = hasWonBall || game.livesLost() > 3;
                std::erase_if(unseen, [&](const auto &news) { return sitting.hasSaid(news); });
            }
        }
    }

    void aPracticeOutlastsItsBalls()
    {
        Sitting sitting({.isPractice = true});
        for (int ball = 0; ball < 5; ++ball) {
            sitting.plunge();
            QVERIFY(sitting.playUntil([&] { return sitting.game.awaitsLaunch(); }));
        }
        QCOMPARE(sitting.game.livesLost(), 5);
        QCOMPARE(sitting.game.standing().fate, solo::Fate::Playing);
    }

    /// Where a top is nearly level, two neighbouring corners can hold a ball between them.
    void noBallBalancesOnTopOfAnIsland()
    {
        for (const Outline &island : std::span(starfall().blocks).first(2)) {
            const Vector top = std::ranges::min(island, {}, &Vector::y);
            for (int offset = -100; offset < 100; ++offset)
                QVERIFY(rollsAwayFrom(top + Vector{offset * 0.03 + 0.01, -1.88}));
        }
    }

    void theWatchdogCanBark()
    {
        QCOMPARE(Watchdog::faultIn({{28, 50}, {28, 51}}), "");
        QCOMPARE(Watchdog::faultIn({{3, 30}, {1, 30}}), "escaped");
        QCOMPARE(Watchdog::faultIn({{5, 56}, {7, 56}}), "tunnelled");
        Playfield frozen(starfall(), Random(1));
        frozen.serve();
        frozen.launch(1);
        nextHit(frozen);
        QVERIFY(Watchdog().inspect(frozen, 4).starts_with("stuck"));
    }

    void inAnHourOfRandomPlayNoBallEscapesTunnelsOrSticks()
    {
        int randomSteps = 0;
        for (int seed = 0; randomSteps < 3600 * stepsPerSecond; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Pinball game({.seed = random.next(),
                          .pace = seed % 3 == 0 ? "relaxed" : "normal",
                          .firstLevel = 1 + seed % 14});
            // Besides the hour, some games are the scripted player's, who has more multiballs.
            const bool isScripted = seed % 20 == 1;
            Player player(expert, random.next());
            Watchdog watchdog;
            Input input;
            for (int step = 0; game.standing().fate == solo::Fate::Playing; ++step) {
                input = isScripted ? player.decide(game) : randomAfter(input, random);
                randomSteps += isScripted ? 0 : 1;
                game.step(input);
                QCOMPARE(watchdog.inspect(game.playfield(), game.speed() * stepSeconds), "");
                QCOMPARE_LT(step, 1800 * stepsPerSecond);
            }
        }
    }
};

QTEST_APPLESS_MAIN(PinballTest)
#include "PinballTest.moc"
