#include "Players.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::brick_breaker;

class BrickBreakerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWatcherClearsTheFirstLevel()
    {
        BrickBreaker game({});
        Watcher watcher({}, 1);
        for (int step = 0; step < 180 * stepsPerSecond && game.standing().level == 1; ++step)
            game.step(watcher.inputFor(game));
        QCOMPARE(game.standing().level, 2);
    }
};

QTEST_APPLESS_MAIN(BrickBreakerTest)
#include "BrickBreakerTest.moc"
