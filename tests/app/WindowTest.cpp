// The real window: its size, quitting, and drawing nothing while it is idle.
#include "support/AppParts.h"
#include "support/StorageSupport.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QScreen>
#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

struct Program {
    explicit Program(const QString &path, bool awaitsData = true)
    {
        engine.addImportPath("qrc:/qt/qml");
        App::of(engine).start({.databasePath = path, .silentAudio = true});
        engine.load(QUrl("qrc:/qt/qml/GameVerse/qml/Main.qml"));
        window = qobject_cast<QQuickWindow *>(engine.rootObjects().first());
        const auto isOpen = [&] {
            return window->isActive() && (!awaitsData || app().dataFile()->isReady());
        };
        if (!QTest::qWaitFor(isOpen, 20'000))
            qFatal("The window did not open");
    }

    AppParts app() { return AppParts(App::of(engine)); }

    QQmlApplicationEngine engine;
    QQuickWindow *window = nullptr;
};

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itRemembersItsSizeAsFarAsTheScreenAllows()
    {
        const ScratchFile file;
        const QSize screen = QGuiApplication::primaryScreen()->size();
        QVERIFY(screen.height() > 600 && screen.height() < 5000);
        for (const int height : {600, 5000}) {
            {
                const Program first(file.path());
                first.window->resize(960, height);
                QTRY_COMPARE(first.window->height(), height);
                first.window->close();
            }
            const Program second(file.path());
            QCOMPARE(second.window->size(), QSize(960, std::min(height, screen.height())));
        }
    }

    void aSlowFileKeepsItsSizeAndWhatThePlayerHasTyped()
    {
        const ScratchFile file;
        const auto holder = DataFile::open(file.path());
        SettingsRepository(*holder).put({{"window.height", "600"}}, 1);
        holder->run("BEGIN EXCLUSIVE");
        Program program(file.path(), false);
        program.app().openSetup("sus");
        program.app().chooseGuest();
        program.app().seat(1).setGuestName("Alice");
        QTest::qWait(700);
        holder->run("ROLLBACK");
        QTRY_COMPARE_WITH_TIMEOUT(program.window->height(), 600, 20'000);
        QCOMPARE(program.app().seat(1).guestName(), "Alice");
    }

    void itAsksBeforeQuittingWithAnUnsavedMatch()
    {
        const ScratchFile file;
        Program program(file.path());
        Database(file.path())
            .run("CREATE TRIGGER no BEFORE INSERT ON matches BEGIN SELECT RAISE(FAIL, 'refused'); "
                 "END");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("refused"));
        program.app().recorder()->add(
            program.app().profiles()->active(),
            FinishedMatch{finishedMatch("sus", Verdict::Win), {{"Ada", ProfileKey()}, {"Bo"}}});
        QTRY_VERIFY(program.app().recorder()->hasFailed());

        program.window->close();
        QVERIFY(program.window->isVisible());
        QTest::keyClick(program.window, Qt::Key_Right);
        QTest::keyClick(program.window, Qt::Key_Return);
        QTRY_VERIFY(!program.window->isVisible());
    }

    void anIdleMenuDrawsNoFrames()
    {
        const Program program(DataPlace::inMemory);
        QSignalSpy frames(program.window, &QQuickWindow::frameSwapped);
        QTest::keyClick(program.window, Qt::Key_Down);
        QTRY_VERIFY(!frames.isEmpty());
        QTest::qWait(1000);
        QVERIFY(!frames.wait(1000));
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
