// Scripted listeners earn each game its "Playable by ear", and take its lesson.
#include "listeners/MazeListener.h"
#include "listeners/MineListener.h"
#include "listeners/PinballListener.h"
#include "support/AppSupport.h"
#include "support/Headphones.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::listeners;
using namespace gameverse::testing;

namespace {

/// What a person can keep up with, on average, in a second.
constexpr double mostChangesOfKeys = 2;

struct ListeningApp : RunningApp {
    ListeningApp() : RunningApp(DataPlace::inMemory) {}

    void start(const QString &key, const QString &pace, int seed = 1)
    {
        openMenu();
        settings()->audioGuide->setOn(true);
        openSetup(key);
        setup()->variant()->chooseKey(pace);
        context().seeds = Random(static_cast<std::uint64_t>(seed));
        setup()->start();
    }

    Headphones::Tally playThreeLevels(Listener &listener)
    {
        return headphones.play(listener, 3600,
                               [game = solo()] { return game->standingNow().level > 3; });
    }

    int livesLost() const { return solo()->game().simulation().livesLost(); }

    Headphones headphones{*this};
};

/// Taps Right, whatever it hears.
class Runner : public Listener {
public:
    void hear(Cue /*cue*/, int /*pan*/) override {}
    void hear(const std::string & /*words*/) override {}
    Keys act(bool /*isSpeaking*/) override
    {
        return {Input().with(Control::ArrowRight, ++m_steps % 30 < 15)};
    }

private:
    int m_steps = 0;
};

std::unique_ptr<Listener> listenerFor(const QString &key)
{
    if (key == "pinball")
        return std::make_unique<PinballListener>();
    if (key == "marble_maze")
        return std::make_unique<MazeListener>();
    return std::make_unique<MineListener>();
}

/// A quick run keeps to the harder one.
void addPaces()
{
    QTest::addColumn<QString>("pace");
    QTest::newRow("normal") << "normal";
    if (repetitions(1, 2) == 2)
        QTest::newRow("relaxed") << "relaxed";
}

} // namespace

class ByEarTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListenerFinishesThreeLevelsOfGoldRunner()
    {
        ListeningApp app;
        app.start("gold_runner", "step");
        MineListener listener;
        const Headphones::Tally tally = app.playThreeLevels(listener);
        qInfo("%d keys, %d questions, %d lives lost", tally.changesOfKeys / 2, tally.questions,
              app.livesLost());
        QCOMPARE(app.solo()->standingNow().level, 4);
        QVERIFY(!gameCalled("gold_runner").traits.needsSight);
    }

    void aListenerFinishesThreeRoomsOfMarbleMaze_data() { addPaces(); }
    void aListenerFinishesThreeRoomsOfMarbleMaze()
    {
        QFETCH(const QString, pace);
        ListeningApp app;
        const int runs = repetitions(4, 20);
        int livesLost = 0;
        double seconds = 0;
        int cues = 0;
        int changes = 0;
        for (int seed = 1; seed <= runs; ++seed) {
            app.start("marble_maze", pace, seed);
            MazeListener listener;
            const Headphones::Tally tally = app.playThreeLevels(listener);
            QCOMPARE(app.solo()->standingNow().level, 4);
            livesLost += app.livesLost();
            seconds += tally.seconds();
            cues += tally.cues;
            changes += tally.changesOfKeys;
        }
        qInfo("%d runs, %d lives lost, %.0f s a run; %.1f cues and %.1f changes of keys a second",
              runs, livesLost, seconds / runs, cues / seconds, changes / seconds);
        QVERIFY(changes / seconds < mostChangesOfKeys);
        QVERIFY(!gameCalled("marble_maze").traits.needsSight);
    }

    void aListenerScoresThreeTimesBlindFlippingInPinball_data() { addPaces(); }
    void aListenerScoresThreeTimesBlindFlippingInPinball()
    {
        QFETCH(const QString, pace);
        ListeningApp app;
        const int games = repetitions(8, 20);
        double seconds = 0;
        int changes = 0;
        const auto meanScoreOf = [&](const auto &player) {
            seconds = changes = 0;
            double total = 0;
            for (int seed = 1; seed <= games; ++seed) {
                app.start("pinball", pace, seed);
                auto fresh = player;
                const Headphones::Tally tally = app.headphones.play(fresh, 900);
                total += app.solo()->standingNow().score;
                seconds += tally.seconds();
                changes += tally.changesOfKeys;
            }
            return total / games;
        };
        // The strongest come first, and a quick run tries only those.
        const QList<Rhythm> rhythms{{20, 10}, {30, 15}, {24, 12},       {16, 8},
                                    {12, 6},  {40, 20}, {20, 10, true}, {30, 15, true},
                                    {60, 15}, {60, 45}, {120, 20},      {1, 0}};
        double blind = 0;
        for (const Rhythm rhythm :
             rhythms.first(repetitions(2, static_cast<int>(rhythms.size())))) {
            const double mean = meanScoreOf(BlindFlipper(rhythm));
            qInfo("Blind, %d steps in %d%s: %.0f", rhythm.held, rhythm.period,
                  rhythm.alternates ? " by turns" : "", mean);
            blind = std::max(blind, mean);
        }
        const double byEar = meanScoreOf(PinballListener());
        qInfo("By ear: %.0f, or %.1f times the best; %.1f changes of keys a second", byEar,
              byEar / blind, changes / seconds);
        QVERIFY(byEar >= 3 * blind);
        QVERIFY(changes / seconds < mostChangesOfKeys);
        QVERIFY(!gameCalled("pinball").traits.needsSight);

        app.headphones.setDelay(std::chrono::milliseconds(400));
        const double slowly = meanScoreOf(PinballListener());
        qInfo("By ear, 400 ms late: %.0f", slowly);
        QVERIFY(slowly > blind);
    }

    void withoutTheGuideTheMazeListenerGetsNowhere()
    {
        ListeningApp app;
        app.start("marble_maze", "normal");
        app.settings()->audioGuide->setOn(false);
        MazeListener listener;
        app.headphones.play(listener, 60);
        QCOMPARE(app.solo()->standingNow().score, 0);
    }

    void aLessonCanBeFinishedByEarAndIsNotRecorded_data()
    {
        QTest::addColumn<QString>("key");
        for (const char *key : {"gold_runner", "marble_maze", "pinball"})
            QTest::newRow(key) << key;
    }
    void aLessonCanBeFinishedByEarAndIsNotRecorded()
    {
        QFETCH(const QString, key);
        ListeningApp app;
        app.openSetup(key);
        QVERIFY(app.soloSetup()->hasLesson() && !app.settings()->audioGuide->isOn());
        app.soloSetup()->startLesson();
        const Headphones::Tally tally = app.headphones.play(*listenerFor(key), 600);
        qInfo("%.0f s", tally.seconds());
        QCOMPARE(app.solo()->resultHeadline(), "The lesson is over");
        QVERIFY(app.solo()->resultDetails().startsWith("To play like this"));
        app.settle();
        QStringList stored;
        app.onStore([&](Database &database) {
            stored =
                rowsOf(database,
                       "SELECT game_key FROM solo_scores UNION SELECT game_key FROM solo_progress");
        });
        QCOMPARE(stored, QStringList());
        QCOMPARE(app.context().scores.of(key).runs, 0);
    }

    void aGameInStepsIsRankedOnlyAgainstItsLike()
    {
        ListeningApp app;
        const auto finishWith = [&app](const QString &pace, int score) {
            app.start("gold_runner", pace);
            SoloSession &game = *app.solo();
            Runner runner;
            app.headphones.play(runner, 60, [&] { return game.standingNow().score == score; });
            game.pause();
            game.askToEnd();
            game.confirmEnd();
            app.settle();
            return game.resultDetails().endsWith("That is your best.")
                && game.topTen()->rowCount() == 1;
        };
        QVERIFY(finishWith("step", 200));
        QVERIFY(finishWith("normal", 100));
        app.openMenu();
        app.openSetup("gold_runner");
        for (const auto &[pace, score] : {std::pair("step", "200"), std::pair("brisk", "100")}) {
            app.setup()->variant()->chooseKey(pace);
            QCOMPARE(app.setup()->topTen()->rowCount(), 1);
            QCOMPARE(app.setup()->topTen()->get(0).toMap()["cells"].toStringList().at(1), score);
        }
    }
};

QTEST_MAIN(ByEarTest)
#include "ByEarTest.moc"
