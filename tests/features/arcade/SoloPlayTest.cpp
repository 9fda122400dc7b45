// Games for one player in the real-time host: what is said, and what is kept of them.
#include "features/arcade/HeldKeys.h"
#include "features/arcade/solo/SoloGame.h"
#include "support/AppSupport.h"

#include <QKeyEvent>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

/// The program, on a clock that the test turns.
struct Arcade : RunningApp {
    explicit Arcade(const QString &path) : RunningApp(path)
    {
        context().seeds = Random(1);
        clock().driveSteady([this] { return now; });
        QObject::connect(voice(), &VoiceModel::announced, &lifetime,
                         [this](const QString &text) { spoken << text; });
        QObject::connect(&mixer(), &Mixer::played, &lifetime, [this](Cue cue) { heard << cue; });
    }

    void pass(std::chrono::milliseconds time)
    {
        for (const auto end = now + time; now < end;) {
            now += 10ms;
            arcade()->advance();
        }
    }

    void open(const QString &key, const QString &pace = "normal")
    {
        openSetup(key);
        setup()->variant()->chooseKey(pace);
    }

    void launch()
    {
        for (const bool held : {true, false})
            arcade()->hold(Control::Action, held);
    }

    void endGame() const
    {
        solo()->pause();
        solo()->askToEnd();
        if (solo()->isAtStake())
            solo()->confirmEnd();
    }

    SoloRun run() { return solo()->game().run(); }
    ArcadeRun details() { return std::get<ArcadeRun>(run().details); }
    int level() { return details().level; }

    /// Brick Breaker, with a paddle that stays in a corner.
    void neglect(const std::function<bool()> &isDone)
    {
        for (int seconds = 0; seconds < 3000 && !isDone(); ++seconds) {
            launch();
            arcade()->point(seconds % 7 == 0 ? 0.5 : 0, 1);
            pass(1s);
        }
        QVERIFY(isDone());
        settle();
    }

    void lose()
    {
        neglect([this] { return arcade()->state() == ArcadeSession::Over; });
    }

    void clearALevelByEar()
    {
        const int before = level();
        playByEar([&] { return level() == before + 1; });
    }

    /// Brick Breaker, by nothing but the Audio Guide.
    void playByEar(const std::function<bool()> &isDone)
    {
        settings()->audioGuide->setOn(true);
        for (int moment = 0; moment < 1'000'000 && !isDone(); ++moment) {
            if (arcade()->state() == ArcadeSession::Over)
                arcade()->restart();
            if (!arcade()->caption().isEmpty())
                launch();
            for (const Cue cue : std::exchange(heard, {})) {
                if (cue < Cue::GuideFarAbove || cue > Cue::GuideFarBelow)
                    continue;
                arcade()->hold(Control::ArrowRight, cue < Cue::GuideOn);
                arcade()->hold(Control::ArrowLeft, cue > Cue::GuideOn);
            }
            pass(20ms);
        }
        QVERIFY(isDone());
        settle();
    }

    QStringList stored(const QString &sql)
    {
        QStringList rows;
        onStore([&](Database &database) { rows = rowsOf(database, sql); });
        return rows;
    }

    std::chrono::nanoseconds now{};
    QStringList spoken;
    QList<Cue> heard;
    QObject lifetime;
};

} // namespace

class SoloPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLostGameIsToldAndKeptApartFromTheHistory()
    {
        Arcade app(DataPlace::inMemory);
        app.open("brick_breaker", "relaxed");
        app.setup()->start();
        app.lose();
        QVERIFY(app.spoken.first().startsWith("Level 1: "));
        QVERIFY(!app.spoken.filter("Lost. Lives: 1. Score: ").isEmpty());
        QVERIFY(app.heard.contains(Cue::PointLost) && !app.heard.contains(Cue::GuideOn));
        QCOMPARE(app.arcade()->resultHeadline(), "Game over");
        QCOMPARE(app.arcade()->resultDetails().endsWith("That is your best."), app.run().score > 0);
        QCOMPARE(app.recorder()->status(), "Saved to the scores of Player 1.");
        QCOMPARE(app.stored("SELECT game_key, variant, score FROM solo_scores"),
                 QStringList{QStringLiteral("brick_breaker|relaxed|%1").arg(app.run().score)});
        QCOMPARE(app.stored("SELECT count(*) FROM matches"), QStringList{"0"});
    }

    void aPracticeNeverEndsAndKeepsNothing()
    {
        Arcade app(DataPlace::inMemory);
        app.open("brick_breaker", "relaxed");
        app.setup()->practise();
        app.neglect([&] { return app.spoken.filter("Lost.").size() > 4; });
        app.clearALevelByEar();
        app.endGame();
        QVERIFY(app.arcade()->resultDetails().endsWith("A practice is not ranked."));
        QCOMPARE(app.stored("SELECT uid FROM solo_scores UNION SELECT key FROM solo_progress"),
                 QStringList());
    }

    void aLevelIsUnlockedAtOnceAndOnlyForItsProfile()
    {
        const ScratchFile file;
        {
            Arcade app(file.path());
            app.open("brick_breaker", "relaxed");
            app.setup()->start();
            app.clearALevelByEar();
            QVERIFY(!app.spoken.filter(QRegularExpression("^Level 2: .* Score: ")).isEmpty());
        }
        Arcade app(file.path());
        app.open("brick_breaker");
        QCOMPARE(app.soloSetup()->firstLevel()->names().size(), 2);
        app.setup()->start();
        QCOMPARE(app.level(), 2);

        app.openMenu();
        app.profiles()->create("Bo");
        app.settle();
        app.open("brick_breaker");
        QCOMPARE(app.soloSetup()->firstLevel()->names().size(), 1);
        QCOMPARE(app.soloSetup()->topTen()->rowCount(), 0);
    }

    void aLostGameCanBeRetriedAtItsLevel()
    {
        Arcade app(DataPlace::inMemory);
        app.open("brick_breaker", "relaxed");
        app.setup()->start();
        app.clearALevelByEar();
        app.endGame();
        QCOMPARE(app.solo()->retryText(), "Retry Level 2");
        app.solo()->retryLevel();
        QCOMPARE(std::pair(app.level(), app.run().score), std::pair(2, 0));
        app.arcade()->restart();
        QCOMPARE(app.level(), 1);
    }

    void quittingAsTheLastLevelIsClearedIsAWin()
    {
        const ScratchFile file;
        const auto database = DataFile::open(file.path());
        SoloRepository(*database).noteLevel(ProfileRepository(*database).list().active,
                                            "brick_breaker", 12, 1);
        {
            Arcade app(file.path());
            app.open("brick_breaker", "relaxed");
            app.setup()->start();
            app.playByEar([&] { return app.arcade()->notes().contains("Bricks left: 0"); });
            QMetaObject::invokeMethod(QCoreApplication::instance(), "aboutToQuit");
        }
        Arcade app(file.path());
        app.open("brick_breaker");
        QCOMPARE(app.soloSetup()->firstLevel()->key(), "1");
        QCOMPARE(app.stored("SELECT value FROM solo_progress WHERE key = 'won'"), QStringList{"1"});
    }

    void aPauseDoesNotLetGoOfThePlunger()
    {
        Arcade app(DataPlace::inMemory);
        app.open("pinball");
        app.setup()->start();
        app.arcade()->hold(Control::Action, true);
        app.pass(500ms);
        app.arcade()->pause();
        app.arcade()->resume();
        app.pass(500ms);
        QVERIFY(!app.heard.contains(Cue::Serve));
    }

    void keysGoByTheirPlacesOnOtherLayouts()
    {
        const auto controlFor = [](Qt::Key key, quint32 scanCode) {
            return controlOf(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier, scanCode, 0, 0));
        };
        QCOMPARE(controlFor(Qt::Key_W, 52), Control::LeftAction); // AZERTY
        QCOMPARE(controlFor(Qt::Key_Z, 25), Control::LetterUp);
        QCOMPARE(controlFor(Qt::Key_Ampersand, 10), Control::FirstChoice);
        QCOMPARE(controlFor(Qt::Key_Z, 29), Control::LeftAction); // QWERTZ
    }

    void aRankedMazeAlwaysBeginsInItsFirstRoom()
    {
        const ScratchFile file;
        const auto database = DataFile::open(file.path());
        SoloRepository(*database).noteLevel(ProfileRepository(*database).list().active,
                                            "marble_maze", 99, 1);
        Arcade app(file.path());
        app.open("marble_maze");
        QCOMPARE(app.soloSetup()->difficulty()->key(), "normal");
        app.soloSetup()->difficulty()->chooseKey("hard");
        app.setup()->practise();
        QCOMPARE(app.level(), 8);
        app.setup()->start();
        QCOMPARE(app.level(), 1);
        QCOMPARE(app.details().difficulty, "hard");
    }

    void aScoreIsKeptWhenItsGameIsLeftOrRestarted()
    {
        Arcade app(DataPlace::inMemory);
        app.open("brick_breaker");
        app.setup()->start();
        app.arcade()->restart();
        const auto hasScored = [&] {
            return app.run().score > 0 || app.arcade()->state() == ArcadeSession::Over;
        };
        app.neglect(hasScored);
        app.arcade()->restart();
        app.neglect(hasScored);
        app.openMenu();
        QCOMPARE(app.stored("SELECT count(*) FROM solo_scores"), QStringList{"2"});
    }

    void aScoreThatCannotBeSavedWaitsForARetry()
    {
        const ScratchFile file;
        Arcade app(file.path());
        Database other(file.path());
        other.run("CREATE TRIGGER full BEFORE INSERT ON solo_scores BEGIN SELECT raise(FAIL, 'no "
                  "room'); END");
        app.open("brick_breaker");
        app.setup()->start();
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("no room"));
        app.lose();
        QVERIFY(app.recorder()->hasFailed());
        other.run("DROP TRIGGER full");
        app.recorder()->retry();
        QCOMPARE(app.stored("SELECT count(*) FROM solo_scores"), QStringList{"1"});
    }

    void theTopTenIsInOrderAndInTheStatistics()
    {
        const ScratchFile file;
        const auto database = DataFile::open(file.path());
        const Profile owner = ProfileRepository(*database).list().active;
        int level = 0;
        for (const int score : {50, 90, 0, 70, 90, 10, 20, 30, 40, 60, 80, 5}) {
            const SoloRun run{.uid = QString::number(++level),
                              .gameKey = "pinball",
                              .score = score,
                              .details = ArcadeRun{.pace = "normal", .level = level}};
            SoloRepository(*database).add(owner, run);
            SoloRepository(*database).add(owner, run);
        }
        SoloRepository(*database).noteLevel(owner, "pinball", 9, 1);
        QCOMPARE(rowsOf(*database, "SELECT value FROM solo_progress"), QStringList{"12"});

        const Arcade app(file.path());
        app.openStatistics(0);
        app.settle();
        StatisticsModel &statistics = *app.statistics();
        QVERIFY(statistics.rows()->get(0).toMap()["spoken"].toString().contains("not played"));
        statistics.chooseKey("pinball");
        QVERIFY(statistics.rows()
                    ->get(statistics.chosenRow())
                    .toMap()["spoken"]
                    .toString()
                    .startsWith("Pinball: played 12, best score 90, furthest Rank 12"));
        const auto cellsAt = [&](int row) {
            return statistics.topTen()->get(row).toMap()["cells"].toStringList().join('|');
        };
        QCOMPARE(statistics.topTen()->rowCount(), 10);
        QCOMPARE((QStringList{cellsAt(0), cellsAt(1), cellsAt(9)}),
                 (QStringList{"1|90|Rank 2", "2|90|Rank 5", "10|10|Rank 6"}));
    }
};

QTEST_MAIN(SoloPlayTest)
#include "SoloPlayTest.moc"
