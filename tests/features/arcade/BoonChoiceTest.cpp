// A solo game's choice in the real window: Marble Maze's boons, by ear, by key, mouse and touch.
#include "engines/games/marble_maze/ScriptedPlayer.h"
#include "features/arcade/solo/SoloGame.h"
#include "support/PlayerWindow.h"
#include "support/Touchscreen.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

struct Maze {
    SoloSession &start()
    {
        player.app().context().seeds = Random(1);
        player.app().clock().driveSteady([this] {
            return std::chrono::ceil<std::chrono::nanoseconds>(steps * FixedStepLoop::stepLength);
        });
        player.app().openSetup("marble_maze");
        player.app().setup()->practise();
        player.keys().awaitFocusOn("Field");
        player.keys().press(Qt::Key_Shift); // Ends the wait of speech for the new screen.
        return *player.app().solo();
    }

    void pass(int count)
    {
        for (int step = 0; step < count; ++step) {
            ++steps;
            host.advance();
        }
    }

    void finishTheRoom()
    {
        marble_maze::ScriptedPlayer script(
            dynamic_cast<const marble_maze::MarbleMaze &>(host.game().simulation()), {});
        for (int step = 0; step < 600 * stepsPerSecond && host.choices()->rowCount() == 0; ++step) {
            hold(script.next());
            pass(1);
        }
        hold({});
        pass(2 * stepsPerSecond);
    }

    void hold(Input input)
    {
        for (int control = 0; control <= static_cast<int>(Control::Action); ++control)
            host.hold(static_cast<Control>(control), input.holds(static_cast<Control>(control)));
    }

    QString boon(int index) { return host.choices()->get(index).toMap()["name"].toString(); }

    ScratchFile file;
    qint64 steps = 0;
    PlayerWindow player{file.path(), "Ada"};
    SoloSession &host = start();
};

} // namespace

class BoonChoiceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoonIsSpokenAndTakenInAnyWay()
    {
        QTest::failOnWarning(QRegularExpression("qml|Error"));
        Maze maze;
        Touchscreen screen(maze.player);
        int room = 1;
        for (const QString way : {"arrows", "digit", "mouse", "touch"}) {
            maze.finishTheRoom();
            QCOMPARE(maze.host.choices()->rowCount(), 3);
            const QString last = maze.boon(2);
            QVERIFY(maze.player.shows(last));
            if (way == "arrows") {
                for (int press = 0; press < 2 && !maze.player.spoken.last().startsWith(last);
                     ++press) {
                    for (const bool down : {true, false}) {
                        maze.player.keys().hold(Qt::Key_Right, down);
                        maze.pass(15);
                    }
                }
                QVERIFY(maze.player.spoken.last().startsWith(last + ": "));
                maze.player.keys().press(Qt::Key_Return);
            } else if (way == "digit") {
                maze.player.keys().press(Qt::Key_3);
            } else if (way == "mouse") {
                maze.player.keys().clickText(last);
            } else {
                screen.tapText(last);
            }
            maze.pass(stepsPerSecond);
            QCOMPARE(maze.host.choices()->rowCount(), 0);
            QCOMPARE(maze.host.standingNow().level, ++room);
            QVERIFY(maze.host.notes().last().contains(last));
        }
    }
};

QTEST_MAIN(BoonChoiceTest)
#include "BoonChoiceTest.moc"
