// Pinball, played through its keys.
#include "Player.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::pinball;

class PinballTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameScoresAndEnds()
    {
        Pinball game({});
        Player player(novice, 1);
        for (int step = 0; step < 1200 * stepsPerSecond; ++step)
            game.step(player.decide(game));
        QCOMPARE(game.standing().fate, solo::Fate::Lost);
        QVERIFY(game.standing().score > 0);
    }
};

QTEST_APPLESS_MAIN(PinballTest)
#include "PinballTest.moc"
