// The server's event loop does what Qt's objects expect of one.
#include "services/system/ManySockets.h"

#include <QAbstractEventDispatcher>
#include <QSignalSpy>
#include <QSocketNotifier>
#include <QTest>
#include <QTimer>

#include <thread>

#include <sys/socket.h>
#include <unistd.h>

using namespace std::chrono_literals;

namespace {

struct SocketPair {
    Q_DISABLE_COPY_MOVE(SocketPair)

    SocketPair() { socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()); }
    ~SocketPair()
    {
        for (const int end : ends)
            close(end);
    }

    bool ring() const { return write(ends[1], "x", 1) == 1; }

    std::array<int, 2> ends{};
};

} // namespace

class EpollDispatcherTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { gameverse::prepareForManySockets(); }

private Q_SLOTS:
    void itIsTheOneInUse()
    {
        const QAbstractEventDispatcher &dispatcher = *QAbstractEventDispatcher::instance();
        QVERIFY(QByteArray(typeid(dispatcher).name()).contains("Epoll"));
    }

    void timersFireInOrderAndNeverEarly()
    {
        QEventLoop loop;
        QElapsedTimer running;
        running.start();
        QList<int> fired;
        QTimer stopped;
        connect(&stopped, &QTimer::timeout, [&] { fired << -1; });
        stopped.start(25);
        QVERIFY(stopped.remainingTime() <= 25);
        for (const int length : {10, 20, 30})
            QTimer::singleShot(length, &loop, [&, length] {
                stopped.stop();
                fired << (running.elapsed() >= length ? length : 0);
            });
        QTimer::singleShot(40, &loop, &QEventLoop::quit);
        loop.exec();
        QCOMPARE(fired, (QList{10, 20, 30}));
    }

    void aTimerIsNotFiredAgainFromWithinItself()
    {
        QTimer timer;
        int depth = 0;
        int deepest = 0;
        int count = 0;
        connect(&timer, &QTimer::timeout, [&] {
            deepest = std::max(deepest, ++depth);
            QCoreApplication::processEvents();
            --depth;
            ++count;
        });
        timer.start(0);
        QTRY_VERIFY(count > 3);
        QCOMPARE(deepest, 1);
    }

    void anotherThreadWakesIt()
    {
        for (int count = 0; count < 200; ++count) {
            QEventLoop loop;
            const std::jthread other([&] {
                QMetaObject::invokeMethod(
                    &loop, [&] { loop.exit(7); }, Qt::QueuedConnection);
            });
            QCOMPARE(loop.exec(), 7);
        }
    }

    void aNotifierHearsOnlyWhileItIsEnabled()
    {
        const SocketPair pair;
        const QSocketNotifier reading(pair.ends[0], QSocketNotifier::Read);
        QSocketNotifier writing(pair.ends[0], QSocketNotifier::Write);
        const QSignalSpy reads(&reading, &QSocketNotifier::activated);
        const QSignalSpy writes(&writing, &QSocketNotifier::activated);
        QCoreApplication::processEvents();
        QVERIFY(reads.isEmpty() && writes.size() == 1);
        writing.setEnabled(false);
        QVERIFY(pair.ring());
        QCoreApplication::processEvents();
        QVERIFY(reads.size() == 1 && writes.size() == 1);
    }

    void oneNotifierMayDeleteAnotherAndItsNumberBeUsedAgain()
    {
        int heard = 0;
        for (int round = 1; round <= 2; ++round) {
            const std::array<SocketPair, 2> pairs;
            std::vector<std::unique_ptr<QSocketNotifier>> notifiers;
            for (const SocketPair &pair : pairs) {
                QVERIFY(pair.ring());
                const QSocketNotifier *own = notifiers
                                                 .emplace_back(std::make_unique<QSocketNotifier>(
                                                     pair.ends[0], QSocketNotifier::Read))
                                                 .get();
                connect(own, &QSocketNotifier::activated, [&, own] {
                    ++heard;
                    std::erase_if(notifiers, [&](const auto &each) { return each.get() != own; });
                });
            }
            QCoreApplication::processEvents();
            QCOMPARE(heard, round);
        }
    }
};

QTEST_GUILESS_MAIN(EpollDispatcherTest)
#include "EpollDispatcherTest.moc"
