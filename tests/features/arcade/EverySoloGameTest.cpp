// What must hold for each game for one player, whatever its rules.
#include "features/arcade/painting/FieldRenderer.h"
#include "features/arcade/painting/SoloGames.h"
#include "realtime/LevelText.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::solo;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

const Look dark{"#1A2233", "#6F7F9F", "#F2F5FA", "#6CB8FF", "#FF9C94"};

QImage pictureOf(const Run &run, const Look &look = dark)
{
    QImage image(320, 240, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderStill(painter, image.size(), *run.painter, look);
    return image;
}

struct Trace {
    std::vector<std::pair<int, Sound>> sounds; ///< With their steps.
    Standing standing;
    QImage lastPicture;

    bool operator==(const Trace &) const = default;
};

/// A minute of keys, taps and mouse moves at odd moments, read at frames of the given lengths.
Trace play(const QString &key, const Setup &setup,
           const std::function<std::chrono::microseconds()> &nextFrame)
{
    constexpr int steps = 60 * stepsPerSecond;
    const Run run = newRun(key.toStdString(), setup);
    FixedStepLoop loop;
    Random hands(5);
    Input input;
    Trace trace;
    int step = 0;
    std::chrono::microseconds nextChange{};
    for (std::chrono::microseconds now{}; step < steps;) {
        now += nextFrame();
        for (; nextChange <= now;
             nextChange += std::chrono::microseconds(1 + hands.below(150'000))) {
            const auto control =
                static_cast<Control>(hands.below(static_cast<int>(Control::ThirdChoice) + 1));
            input = input.with(control, !input.holds(control)).pointingAt(std::nullopt);
            if (hands.chanceInHundred(20))
                input = input.pointingAt(Pointer{hands.below(1001), hands.below(1001)});
            loop.changeInput(nextChange, input);
        }
        loop.advanceTo(now, [&](Input held) {
            for (const Event &event : run.simulation->step(held))
                trace.sounds.emplace_back(step, event.sound);
            return ++step < steps;
        });
    }
    trace.standing = run.simulation->standing();
    trace.lastPicture = pictureOf(run);
    return trace;
}

void addEverySoloGame()
{
    QTest::addColumn<QString>("key");
    for (const GameEntry &game : catalogue()) {
        if (game.solo)
            QTest::newRow(std::string(game.key).c_str()) << text(game.key);
    }
}

} // namespace

class EverySoloGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBackdropComesLaterAndIsThenKept_data() { addEverySoloGame(); }
    void aBackdropComesLaterAndIsThenKept()
    {
        QFETCH(const QString, key);
        const Run run = newRun(key.toStdString(), {});
        FieldRenderer renderer;
        QImage image(320, 240, QImage::Format_ARGB32_Premultiplied);
        const auto render = [&](const Run &shown) {
            image.fill(Qt::transparent);
            QPainter painter(&image);
            return renderer.render(painter, image.size(), *shown.painter, dark, 1);
        };
        QVERIFY(!render(run));
        QTRY_VERIFY(render(run));
        QCOMPARE(image, pictureOf(run));

        if (gameCalled(key.toStdString()).solo->levels.empty())
            return;
        QTRY_VERIFY(renderer.isIdle());
        const Run next = newRun(key.toStdString(), {.firstLevel = 2});
        QVERIFY(render(next));
        QCOMPARE(image, pictureOf(next));
    }

    void oneSeedAndInputGiveOneRunAtAnyFrameRate_data() { addEverySoloGame(); }
    void oneSeedAndInputGiveOneRunAtAnyFrameRate()
    {
        QFETCH(const QString, key);
        const Setup setup{.seed = 3, .isPractice = true};
        const Trace usual = play(key, setup, [] { return 16'667us; });
        QVERIFY(usual.lastPicture != pictureOf(newRun(key.toStdString(), setup)));
        QVERIFY(play(key, setup, [] { return 83'333us; }) == usual);
        QVERIFY(play(key, setup, [] { return 4'167us; }) == usual);
        Random jitter(1);
        QVERIFY(
            play(key, setup, [&] { return std::chrono::microseconds(1 + jitter.below(90'000)); })
            == usual);
        QVERIFY(
            play(key, {.seed = 3, .pace = "relaxed", .isPractice = true}, [] { return 16'667us; })
            != usual);
    }

    void listeningAndAskingChangeNothingInPlay_data() { addEverySoloGame(); }
    void listeningAndAskingChangeNothingInPlay()
    {
        QFETCH(const QString, key);
        const Run seen = newRun(key.toStdString(), {.seed = 3, .isPractice = true});
        const Run heard = newRun(key.toStdString(), {.seed = 3, .isPractice = true});
        heard.simulation->setGuided(true);
        Random hands(5);
        Input input;
        for (int step = 0; step < 30 * stepsPerSecond; ++step) {
            if (step % 20 == 0) {
                const auto control =
                    static_cast<Control>(hands.below(static_cast<int>(Control::Click)));
                input = input.with(control, !input.holds(control));
                for (const QuestionHelp &help : byEarOf(key.toStdString()).questions)
                    QVERIFY(!heard.simulation->ask(help.question).empty());
            }
            seen.simulation->step(input);
            heard.simulation->step(input);
        }
        QVERIFY(seen.simulation->standing() == heard.simulation->standing());
        QVERIFY(pictureOf(seen) == pictureOf(heard));
    }

    void everyLevelWaitsForItsPlayer_data() { addEverySoloGame(); }
    void everyLevelWaitsForItsPlayer()
    {
        QFETCH(const QString, key);
        const GameEntry &game = gameCalled(key.toStdString());
        QVERIFY(game.findVariant("relaxed") != nullptr);
        for (int level = 1; level <= std::max<qsizetype>(1, std::ssize(game.solo->levels));
             ++level) {
            const Run run = newRun(game.key, {.firstLevel = level});
            const Standing start = run.simulation->standing();
            for (int step = 0; step < 20 * stepsPerSecond; ++step)
                run.simulation->step({});
            QCOMPARE(start.level, level);
            QVERIFY(run.simulation->standing() == start);
            QVERIFY(!run.simulation->notices().prompt.isEmpty());
        }
    }

    void itsPictureFollowsTheThemeAndReducedMotion_data() { addEverySoloGame(); }
    void itsPictureFollowsTheThemeAndReducedMotion()
    {
        QFETCH(const QString, key);
        const Run run = showcaseOf(key.toStdString());
        QVERIFY(run.simulation->notices().prompt.isEmpty());
        Look still = dark;
        still.reducesMotion = true;
        Look contrasting = dark;
        contrasting.isHighContrast = true;
        const Look light{"#FFFFFF", "#66738F", "#141B2B", "#0B54AA", "#A3221A"};
        for (const Look &look : {still, contrasting, light})
            QVERIFY(pictureOf(run, look) != pictureOf(run));
    }

    void tapsBetweenTwoStepsAreNotLost()
    {
        for (const Control control : {Control::Action, Control::ArrowLeft}) {
            FixedStepLoop loop;
            for (int change = 1; change <= 4; ++change)
                loop.changeInput(change * 1ms, Input().with(control, change % 2 == 1));
            QList<bool> held;
            loop.advanceTo(34ms, [&](Input input) {
                held << input.holds(control);
                return true;
            });
            QCOMPARE(held, (QList{true, false, true, false}));
        }
    }

    void aLevelIsSettingsAndAMap()
    {
        const LevelText level("; A comment\r\nsaw: 1 2.5\nsaw: 3\n\n#.\r\n.#\n");
        QCOMPARE(level.numbers("saw"), (std::vector<std::vector<double>>{{1, 2.5}, {3}}));
        QCOMPARE(level.rows, (std::vector<std::string>{"#.", ".#"}));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, LevelText("\n##\n#"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, LevelText("saw: 1 x").numbers("saw"));
    }
};

QTEST_APPLESS_MAIN(EverySoloGameTest)
#include "EverySoloGameTest.moc"
