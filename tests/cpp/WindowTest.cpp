// The real window: it remembers its size, and draws nothing while it is idle.
#include "App.h"
#include "StorageSupport.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QScreen>
#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

struct Program {
    explicit Program(const QString &path)
    {
        engine.addImportPath("qrc:/qt/qml");
        App &app = App::of(engine);
        app.start({.databasePath = path, .silentAudio = true});
        engine.load(QUrl("qrc:/qt/qml/GameVerse/qml/Main.qml"));
        window = qobject_cast<QQuickWindow *>(engine.rootObjects().first());
        if (!QTest::qWaitFor([&] { return window->isActive() && app.dataFile()->isReady(); },
                             20'000))
            qFatal("The window did not open");
    }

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

    void anIdleMenuDrawsNoFrames()
    {
        const Program program(DataFile::inMemory);
        QSignalSpy frames(program.window, &QQuickWindow::frameSwapped);
        QTest::keyClick(program.window, Qt::Key_Down);
        QTRY_VERIFY(!frames.isEmpty());
        QTest::qWait(1000);
        QVERIFY(!frames.wait(1000));
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
