#include "games/marble_maze/MarbleMaze.h"
#include "core/GameEntry.h"

#include <QTest>

namespace gameverse::marble_maze {

GameEntry entry();

class MarbleMazeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void entryNamesEveryRoom() { QCOMPARE(entry().solo->levels.size(), designedRooms().size()); }
};

} // namespace gameverse::marble_maze

QTEST_APPLESS_MAIN(gameverse::marble_maze::MarbleMazeTest)
#include "MarbleMazeTest.moc"
