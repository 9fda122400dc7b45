// Brick Breaker's suite. Its cases are in a file for each subject.
#pragma once

#include <QTest>

namespace gameverse::brick_breaker {

class BrickBreakerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // FlightCases.cpp
    static void eachKindOfBrickTakesItsHits();
    static void blastsSpreadAndSpareUnbreakableBricks();
    static void noSpeedTakesABallThroughABrick();
    static void aSeamBetweenBricksIsAFlatFace();
    static void aTrappedBallGetsOutAsAGhost();
    static void theForecastIsWhereTheBallArrives();
    static void theGuideTellsWhereAndHowSoon();
    static void theGuideFollowsTheMostUrgentBall();

    // RuleCases.cpp
    static void theBallWaitsForAKeyOrAClick();
    static void keysAndTheMouseSteer();
    static void theRelaxedPaceIsSlower();
    static void theBounceFollowsTheContactPoint();
    static void threeMissesEndARunButNotAPractice();
    static void theComboMultipliesAndLapses();
    static void widthAndSpeedChangeForAWhile();
    static void aPowerEndsItsOpposite();
    static void aStickyPaddleHoldsTheBall();
    static void onlyTheLastOfManyBallsCostsALife();
    static void aHeartGivesALife();
    static void lightningEndsTheHuntForTheLastBricks();
    static void lightningEndsADrought();
    static void levelsPayABonusAndFollowEachOther();

    // WholeGameCases.cpp
    static void theEntryNamesEveryLevel();
    static void aBadLevelIsRefused();
    static void aWatcherWinsARankedRunAtEachPace();
    static void aFlawedWatcherFindsLaterLevelsHarder();
    static void aLateListenerWinsByEarAlone();
    static void randomPlayNeverEscapesTunnelsOrSticks();
};

} // namespace gameverse::brick_breaker
