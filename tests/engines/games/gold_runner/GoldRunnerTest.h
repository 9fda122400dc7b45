// Gold Runner's tests. They are defined in a file for each subject.
#pragma once

#include <QObject>

class GoldRunnerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // RunnerTests.cpp
    void runnerGoesWhereTheMapAllows();
    void runnerForgivesImpreciseKeys();
    void digsOnlyUncoveredBricks();
    void remembersADigButDoesNotStumbleOverOne();
    void holeWarnsThenClosesAndBuries();
    void allTheGoldRevealsTheExit();

    // GuardTests.cpp
    void guardChasesAtFourFifthsOfTheRunnersPace();
    void guardFindsTheWayOverLaddersAndBars();
    void guardFallsInDropsHisGoldAndCanBeWalkedOver();
    void guardClimbsOutInTime();
    void guardCatchesARunnerInTheHoleHeFallsInto();
    void guardIsBuriedAndComesBackWhenTheRunnerIsClear();
    void guardCannotTakeGoldOutOfReach();

    // GoldRunnerTest.cpp
    void entryMatchesTheLevelsAndSpeeds();
    void theMouseLeadsAndDigs();
    void refusesBrokenLevels();
    void everyLevelNeedsDigging();
    void everyNuggetCanBeFetchedAndTheExitReached();
    void recordedRunWinsAtEverySpeed();
    void recordedRunWinsInSteps();
    void speedSpacesOutTicksAndMotionStaysEven();
    void waitsForThePlayer();
    void holdingActionGivesUpALife();
    void goldPaysOnlyOnce();

    // StepTests.cpp
    void inStepsTheMineMovesOnlyForAKeyThatDoesSomething();
    void inStepsQuickPressesAllCountAndAHeldKeyStopsAtNews();
    void inStepsAHoleIsAnnouncedAndCanBeGivenUp();
    void answersQuestionsAboutTheMine();

    // RandomPlayTests.cpp
    void survivesAnHourOfRandomPlay();
};
