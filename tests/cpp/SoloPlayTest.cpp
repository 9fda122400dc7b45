// Games for one player in the real-time host: what is said, and what is kept of them.
#include "AppSupport.h"
#include "KeyMap.h"
#include "SoloGame.h"

#include <QKeyEvent>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

/// The program, on a clock that the test turns.
struct Arcade : RunningApp {
    explicit Arcade(const QString &path) : RunningApp(path)
    {
        arcade()->seedWith(1);
        arcade()->useClock([this] { return now; });
        connect(voice(), &VoiceModel::announced, this,
                [this](const QString &text) { spoken << text; });
        connect(&mixer(), &Mixer::played, this, [this](Cue cue) { heard << cue; });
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
        library()->choose(key);
        setup()->variant()->chooseKey(pace);
    }

    void launch()
    {
        for (const bool held : {true, false})
            arcade()->hold(Control::Action, held);
    }

    SoloRun run() { return arcade()->soloGame()->run(); }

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
        neglect([this] { return arcade()->state() == ArcadeHost::Over; });
    }

    void clearALevelByEar()
    {
        const int level = run().level;
        playByEar([&] { return run().level == level + 1; });
    }

    /// Brick Breaker, by nothing but the Audio Guide.
    void playByEar(const std::function<bool()> &isDone)
    {
        settings()->audioGuide->setOn(true);
        for (int moment = 0; moment < 1'000'000 && !isDone(); ++moment) {
            if (arcade()->state() == ArcadeHost::Over)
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
        app.arcade()->pause();
        app.arcade()->endGame();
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
        QCOMPARE(app.run().level, 2);

        app.navigator()->go(Navigator::Menu);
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
        app.arcade()->pause();
        app.arcade()->endGame();
        QCOMPARE(app.arcade()->continueText(), "Retry Level 2");
        app.arcade()->continueGame();
        QCOMPARE(std::pair(app.run().level, app.run().score), std::pair(2, 0));
        app.arcade()->restart();
        QCOMPARE(app.run().level, 1);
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
        QCOMPARE(app.run().level, 8);
        app.setup()->start();
        QCOMPARE(app.run().level, 1);
        QCOMPARE(app.run().difficulty, "hard");
    }

    void aScoreIsKeptWhenItsGameIsLeftOrRestarted()
    {
        Arcade app(DataPlace::inMemory);
        app.open("brick_breaker");
        app.setup()->start();
        app.arcade()->restart();
        const auto hasScored = [&] {
            return app.run().score > 0 || app.arcade()->state() == ArcadeHost::Over;
        };
        app.neglect(hasScored);
        app.arcade()->restart();
        app.neglect(hasScored);
        app.navigator()->go(Navigator::Menu);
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
            const SoloRun run{QString::number(++level), "pinball", "normal", {}, score, level};
            SoloRepository(*database).add(owner, run);
            SoloRepository(*database).add(owner, run);
        }
        SoloRepository(*database).noteLevel(owner, "pinball", 9, 1);
        QCOMPARE(rowsOf(*database, "SELECT value FROM solo_progress"), QStringList{"12"});

        Arcade app(file.path());
        app.profiles()->viewStatistics(0);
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
