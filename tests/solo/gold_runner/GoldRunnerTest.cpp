#include "Solver.h"

#include <QTest>

using namespace gameverse::gold_runner;

class GoldRunnerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void firstLevelCanBeFinished()
    {
        const Level level = levelNumbered(1);
        QVERIFY(solve(Mine(level), questToEscape()));
    }
};

QTEST_APPLESS_MAIN(GoldRunnerTest)
#include "GoldRunnerTest.moc"
