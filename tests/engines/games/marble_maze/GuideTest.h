// What the audio guide sounds in a room, and what a player is told on asking.
#pragma once

#include <QObject>

namespace gameverse::marble_maze {

class GuideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBeaconComesFromTheSideOfTheKey();
    void eachDangerHasItsSoundAndItsSide();
    void aWallIsHeardOnlyWhenNearAndAhead();
    void questionsAreAnsweredInTiles();
};

} // namespace gameverse::marble_maze
