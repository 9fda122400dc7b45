// When the announcer speaks, and what it keeps.
#include "services/access/Announcer.h"
#include "services/access/WaitNotice.h"

#include <QSignalSpy>
#include <QTest>
#include <QWindow>

using namespace gameverse;

namespace {

struct Listener {
    Listener()
    {
        announcer.speakFrom(&window);
        QObject::connect(&announcer, &Announcer::announced, &window,
                         [this](const QString &text) { heard << text; });
    }

    bool activate()
    {
        window.show();
        window.requestActivate();
        return QTest::qWaitForWindowActive(&window);
    }

    QStringList heard;
    QWindow window;
    Announcer announcer;
};

} // namespace

class AnnouncerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsSaidOnceIsNotRepeated()
    {
        Announcer announcer;
        announcer.say("kept");
        announcer.sayOnce("fleeting");
        const QSignalSpy spoken(&announcer, &Announcer::announced);
        announcer.repeat();
        QCOMPARE(spoken.first().first(), "kept");
        QCOMPARE(announcer.history(), QStringList{"kept"});
    }

    void onlyAWaitThatLastsIsSpokenOf()
    {
        Announcer announcer;
        const QSignalSpy spoken(&announcer, &Announcer::announced);
        WaitNotice brief(announcer, [] { return "brief"; });
        WaitNotice lasting(announcer, [] { return "lasting"; });
        brief.setWaiting(true);
        lasting.setWaiting(true);
        brief.setWaiting(false);
        QCOMPARE(spoken.size(), 0);
        QTRY_COMPARE(spoken.size(), 1);
        QCOMPARE(spoken.first().first(), "lasting");
    }

    void speechWaitsForTheWindowAndKeepsItsOrder()
    {
        Listener listener;
        listener.announcer.say("first");
        listener.announcer.sayOnce("second");
        listener.announcer.introduce(&listener.window, "place");
        QCoreApplication::processEvents();
        QCOMPARE(listener.heard, QStringList());
        QVERIFY(listener.activate());
        QTRY_COMPARE(listener.heard, (QStringList{"place", "first", "second"}));
        listener.announcer.say("third");
        QCOMPARE(listener.heard.last(), "third");
    }

    void afterALongWaitOnlyTheLatestNewsIsSaid()
    {
        Listener listener;
        for (int number = 1; number <= 1000; ++number)
            listener.announcer.say(QString::number(number));
        QVERIFY(listener.activate());
        QTRY_VERIFY(!listener.heard.isEmpty());
        QCOMPARE(listener.heard.size(), 10);
        QCOMPARE(listener.heard.first(), "991");
        QCOMPARE(listener.heard.last(), "1000");
    }

    void aKeyEndsTheWaitForANewScreen()
    {
        Listener listener;
        QVERIFY(listener.activate());
        listener.announcer.waitForScreens();
        listener.announcer.introduce(&listener.window, "place");
        listener.announcer.say("news");
        QCOMPARE(listener.heard, QStringList());
        QTest::keyClick(&listener.window, Qt::Key_Down);
        QCOMPARE(listener.heard, QStringList{"news"});
    }

    void aPlaceThatHasGoneIsNotIntroduced()
    {
        Listener listener;
        QVERIFY(listener.activate());
        QWindow hidden;
        listener.announcer.introduce(&hidden, "hidden");
        listener.announcer.introduce(std::make_unique<QObject>().get(), "deleted");
        listener.announcer.say("news");
        QTRY_COMPARE(listener.heard, QStringList{"news"});
    }
};

QTEST_MAIN(AnnouncerTest)
#include "AnnouncerTest.moc"
