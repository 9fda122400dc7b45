// No slip of the hand does harm, on any screen: a double click acts once, and no single key or
// click throws play away.
#include "support/Scenes.h"
#include "support/Showing.h"

#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

/// Every button, and a few of each kind of cell, card or row.
QList<QQuickItem *> targetsIn(const QQuickWindow &window)
{
    QHash<QByteArray, int> seen;
    QList<QQuickItem *> targets = itemsInFront(window);
    targets.removeIf([&](const QQuickItem *item) {
        if (item->inherits("QQuickAbstractButton"))
            return reachesTheNetwork(*item);
        const bool takesClicks = item->inherits("QQuickMouseArea")
            || std::ranges::any_of(item->children(), [](const QObject *child) {
                                     return child->inherits("QQuickTapHandler");
                                 });
        return !takesClicks || ++seen[item->parentItem()->metaObject()->className()] > 3;
    });
    return targets;
}

const Scene &sceneCalled(QAnyStringView name)
{
    return *std::ranges::find(everyScene(), name.toString(), &Scene::name);
}

} // namespace

class SlipTest : public QObject {
    Q_OBJECT

    /// The scene is entered afresh for each, though a game's chance may then have made fewer.
    void forEachTarget(const Scene &scene, const std::function<void(const QQuickItem &)> &use)
    {
        enter(*m_window, scene);
        const qsizetype count = targetsIn(window()).size();
        QVERIFY(count > 0);
        for (qsizetype index = 0; index < count && !QTest::currentTestFailed(); ++index) {
            enter(*m_window, scene);
            if (const QQuickItem *target = targetsIn(window()).value(index))
                use(*target);
        }
    }

    void expectIntact(const Scene &scene, const QString &slip, const std::function<void()> &act)
    {
        bool hasRestarted = false;
        const QObject lifetime;
        if (const auto *game = app().navigator()->find<ArcadeSession>())
            connect(game, &Session::started, &lifetime, [&] { hasRestarted = true; });
        QVERIFY(scene.isPlayIntact(app()));
        act();
        Robot::pause({});
        QVERIFY2(scene.isPlayIntact(app()) && !hasRestarted, qPrintable(slip));
    }

    static void addScenes(bool onlyWithPlay)
    {
        QTest::addColumn<QString>("name");
        for (const Scene &scene : everyScene()) {
            if (scene.isPlayIntact || !onlyWithPlay)
                QTest::newRow(qPrintable(scene.name)) << scene.name;
        }
    }

    const AppParts &app() { return m_window->app(); }
    QQuickWindow &window() { return m_window->window(); }

    QTemporaryDir m_home;
    std::unique_ptr<PlayerWindow> m_window;

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("HOME", m_home.path().toUtf8());
        QGuiApplication::setQuitOnLastWindowClosed(false);
    }
    void init() { m_window = std::make_unique<PlayerWindow>(DataPlace::inMemory, "Ada"); }
    void cleanup() { m_window.reset(); }

    void aDoubleClickActsOnce_data() { addScenes(false); }
    void aDoubleClickActsOnce()
    {
        forEachTarget(sceneCalled(QTest::currentDataTag()), [this](const QQuickItem &target) {
            // For a row of a list, the double click is the one act.
            if (target.property("takesDoubleClicks").toBool())
                return;
            const QString label = labelOf(target);
            const QPointF place = middleOf(target);
            Robot &hand = m_window->keys();
            hand.clickAt(place);
            m_window->settle();
            const QStringList afterOne = whatShows(window());
            const QSignalSpy sounds(&app().mixer(), &Mixer::played);
            hand.clickAt(place, Robot::Click::Again);
            QVERIFY2(whatShows(window()) == afterOne && sounds.isEmpty(), qPrintable(label));
        });
    }

    void noClickDiscardsPlay_data() { addScenes(true); }
    void noClickDiscardsPlay()
    {
        const Scene &scene = sceneCalled(QTest::currentDataTag());
        forEachTarget(scene, [&](const QQuickItem &target) {
            expectIntact(scene, labelOf(target),
                         [&] { m_window->keys().clickAt(middleOf(target)); });
        });
    }

    void noKeyDiscardsPlay_data() { addScenes(true); }
    void noKeyDiscardsPlay()
    {
        const Scene &scene = sceneCalled(QTest::currentDataTag());
        QList<QKeyCombination> keys{Qt::Key_Return,           Qt::Key_Space,
                                    Qt::Key_Escape,           Qt::Key_Delete,
                                    Qt::Key_Backspace,        Qt::SHIFT | Qt::Key_Return,
                                    Qt::CTRL | Qt::Key_Return};
        for (int key = Qt::Key_F2; key <= Qt::Key_F10; ++key)
            keys << static_cast<Qt::Key>(key);
        for (int key = Qt::Key_A; key <= Qt::Key_Z; ++key)
            keys << static_cast<Qt::Key>(key) << (Qt::CTRL | static_cast<Qt::Key>(key));
        QStringList shown;
        for (const QKeyCombination key : keys) {
            if (shown != whatShows(window()))
                enter(*m_window, scene);
            shown = whatShows(window());
            expectIntact(scene, QKeySequence(key).toString(),
                         [&] { QTest::keyClick(&window(), key.key(), key.keyboardModifiers()); });
        }
    }

    void theFirstAnswerToAQuestionIsTheSafeOne()
    {
        for (const char *name : {"leave", "resign", "restart", "replace", "end game"}) {
            enter(*m_window, sceneCalled(name));
            m_window->keys().press(Qt::Key_Return);
            const auto *game = app().navigator()->find<ArcadeSession>();
            QVERIFY2(game ? game->isAtStake() : !app().kept()->latestKey().isEmpty(), name);
        }
    }

    void theSystemsOwnDoubleClickOnSaveReplacesNothing()
    {
        enter(*m_window, sceneCalled("save"));
        const QString path = app().match()->saver()->suggestedPath();
        writeBytes(path, "precious");
        const QPoint save = middleOf(*m_window->keys().itemWhere("text", "Save")).toPoint();
        QTest::mouseDClick(&window(), Qt::LeftButton, {}, save);
        QVERIFY(m_window->shows("Replace"));
        QCOMPARE(bytesOf(path), "precious");
    }

    void aTapWorksAfterADoubleClickAndADoubleTapActsOnce()
    {
        enter(*m_window, sceneCalled("counting"));
        const auto placeOf = [&](const char *cell) {
            return middleOf(*m_window->keys().itemWhere("objectName", cell)).toPoint();
        };
        QTest::mouseDClick(&window(), Qt::LeftButton, {}, placeOf("cell 2 2"));
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint place = placeOf("cell 4 4");
        for (int tap = 0; tap < 2; ++tap) {
            QTest::touchEvent(&window(), screen.get(), false).press(0, place).commit(false);
            QTest::touchEvent(&window(), screen.get(), false).release(0, place).commit(false);
        }
        QCOMPARE(joined(app().match()->match().record().rounds.back(), " "),
                 "e5 c3 pass pass dead:c3 dead:e5");
    }

    void aRowOpensByADoubleClickAndAStepperTakesARun()
    {
        enter(*m_window, sceneCalled("history"));
        const QList<QQuickItem *> targets = targetsIn(window());
        const auto row = std::ranges::find_if(targets, [](const QQuickItem *item) {
            return item->property("takesDoubleClicks").toBool();
        });
        QTest::mouseDClick(&window(), Qt::LeftButton, {}, middleOf(**row).toPoint());
        QCOMPARE(app().navigator()->current(), "Replay");

        m_window->settle();
        const QPointF next = middleOf(*m_window->keys().itemWhere("text", "Next"));
        for (int click = 0; click < 4; ++click)
            m_window->keys().clickAt(next, click == 0 ? Robot::Click::Single : Robot::Click::Again);
        QCOMPARE(app().replay()->property("index"), 3);
    }

    void closingTheWindowAsksOnlyForAGameThatCannotBeKept()
    {
        enter(*m_window, sceneCalled("ping pong"));
        window().close();
        m_window->awaitDialog("End this game?");
        QVERIFY(window().isVisible());
        m_window->activate("End It and Quit");
        QVERIFY(!window().isVisible());
    }
};

QTEST_MAIN(SlipTest)
#include "SlipTest.moc"
