// The rules inside a room: the ground, the dangers, the pickups, the boons and the guardian.
#pragma once

#include <QObject>

namespace gameverse::marble_maze {

class StageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dropsSwallowTheMarble();
    void crackedFloorGivesWayAndMends();
    void groundChangesHowTheMarbleRolls();
    void bumperThrowsTheMarbleBack();
    void sawsAndRaisedSpikesCut();
    void rotorPushesWithoutHarm();
    void chaserFindsItsWayInEveryRoom();
    void shieldTakesOneBlow();
    void hourglassStopsTheDangers();
    void boonsChangeTheRolling();
    void boonsChangeTheDangers();
    void magnetDrawsGemsButNotThroughWalls();
    void guardianKeepsToItsPattern();
    void guardianIsHurtOnlyWhileDazed();
    void randomPlayWithBoonsStaysSound();
};

} // namespace gameverse::marble_maze
