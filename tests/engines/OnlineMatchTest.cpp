// The life cycle of a network game, with a clock that the test turns by hand.
#include "online/OnlineMatch.h"
#include "online/RecordLimits.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;
using enum Side;
using State = OnlineMatch::State;

namespace {

OnlineMatch waitingFor(const OnlineSetup &setup, std::uint64_t seed = 1)
{
    OnlineMatch onlineMatch({std::get<Match>(setup.newMatch(seed)), {{"Ada", "a"}, {}}}, 60s, 0s);
    onlineMatch.comeBack(First, 0s);
    return onlineMatch;
}

OnlineMatch activeAt(const OnlineSetup &setup, std::uint64_t seed = 1)
{
    OnlineMatch onlineMatch = waitingFor(setup, seed);
    onlineMatch.join({"Bo", "b"}, 0s);
    return onlineMatch;
}

QString codeOf(const std::optional<ProtocolError> &ruling)
{
    return ruling ? text(ruling->key()) : QString();
}

void playOut(OnlineMatch &onlineMatch, std::string_view moves, OnlineMatch::Time now = 0s)
{
    for (const std::string &move : splitIntoWords(moves))
        QCOMPARE(
            codeOf(onlineMatch.move(*moverOf(onlineMatch.match().position().turn()), move, now)),
            "");
}

/// Both have moved, at the time zero.
OnlineMatch begunAt(const OnlineSetup &setup)
{
    OnlineMatch onlineMatch = activeAt(setup);
    playOut(onlineMatch, "c3 c2");
    return onlineMatch;
}

/// Between two players who have shown their identities.
OnlineMatch between(const OnlineSetup &setup, bool isRated, bool isInTournament = false)
{
    OnlineMatch onlineMatch({.match = std::get<Match>(setup.newMatch(1)),
                             .occupants = {{"Ada", "a", "ada"}, {}},
                             .isRated = isRated,
                             .isInTournament = isInTournament},
                            60s, 0s);
    onlineMatch.comeBack(First, 0s);
    onlineMatch.join({"Bo", "b", "bo"}, 0s);
    return onlineMatch;
}

QString stepsOf(const OnlineMatch &onlineMatch)
{
    return text(joined(onlineMatch.match().record().rounds.back(), " "));
}

QString verdictOf(const OnlineMatch &onlineMatch)
{
    const Outcome outcome = onlineMatch.match().position().outcome();
    return text(keyOf(outcome.result)) + ": " + text(outcome.reason.text());
}

const OnlineSetup draughts{"draughts"};
const OnlineSetup noughts{"classic_tic_tac_toe"};
const OnlineSetup timedNoughts{.gameKey = "classic_tic_tac_toe", .clock = "3+2"};

} // namespace

class OnlineMatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWaitingGameCanOnlyBeJoinedOrCancelled()
    {
        OnlineMatch onlineMatch = waitingFor(draughts);
        QCOMPARE(codeOf(onlineMatch.move(First, "11-15", 0s)), "not_started");
        QCOMPARE(codeOf(onlineMatch.concede(First, 0s)), "not_started");
        QCOMPARE(codeOf(onlineMatch.offerDraw(First)), "not_started");
        QCOMPARE(codeOf(onlineMatch.askRematch(First, 0, 0s)), "no_rematch");
        QVERIFY(!onlineMatch.advance(24h));
        QCOMPARE(codeOf(onlineMatch.leave(First)), "");
        QCOMPARE(onlineMatch.leaveReason(), LeaveReason::Cancelled);
        QCOMPARE(codeOf(onlineMatch.join({"Bo", "b"}, 0s)), "game_full");
    }

    void nobodyJoinsACreatorWhoIsAway()
    {
        OnlineMatch onlineMatch = waitingFor(draughts);
        onlineMatch.drop(First, 5s);
        QCOMPARE(codeOf(onlineMatch.join({"Bo", "b"}, 6s)), "creator_away");
        QVERIFY(!onlineMatch.advance(64s));
        QVERIFY(onlineMatch.advance(65s));
        QCOMPARE(onlineMatch.leaveReason(), LeaveReason::Deserted);
    }

    void whatIsRefusedChangesNothing()
    {
        OnlineMatch onlineMatch = activeAt(draughts);
        playOut(onlineMatch, "11-15");
        const MatchRecord before = onlineMatch.match().record();
        QCOMPARE(codeOf(onlineMatch.join({"Cy", "c"}, 0s)), "game_full");
        QCOMPARE(codeOf(onlineMatch.move(First, "9-13", 0s)), "out_of_turn");
        QCOMPARE(codeOf(onlineMatch.move(Second, "22-15", 0s)), "illegal_move");
        QCOMPARE(codeOf(onlineMatch.answerDraw(Second, true, 0s)), "no_draw");
        QCOMPARE(codeOf(onlineMatch.leave(First)), "match_started");
        QCOMPARE(onlineMatch.match().record(), before);
        QCOMPARE(onlineMatch.state(), State::Active);
        QCOMPARE(onlineMatch.sideOf("c"), std::nullopt);
    }

    void eitherSideCanConcedeAndTheRecordSaysWhich()
    {
        for (const Side side : bothSides) {
            OnlineMatch onlineMatch = activeAt(draughts);
            QCOMPARE(codeOf(onlineMatch.concede(side, 0s)), "");
            QCOMPARE(codeOf(onlineMatch.concede(opposite(side), 0s)), "match_over");
            const auto again = std::get<Match>(Match::fromRecord(onlineMatch.match().record()));
            QCOMPARE(again.result(), winFor(opposite(side)));
            QCOMPARE(again.endedBy(), side);
            QCOMPARE(again.record(), onlineMatch.match().record());
        }
    }

    void aDrawOfferStandsUntilItIsAnsweredOrPlayedPast()
    {
        OnlineMatch onlineMatch = activeAt(draughts);
        QCOMPARE(codeOf(onlineMatch.offerDraw(Second)), "out_of_turn");
        QCOMPARE(codeOf(onlineMatch.offerDraw(First)), "");
        QCOMPARE(codeOf(onlineMatch.answerDraw(First, true, 0s)), "no_draw");
        QCOMPARE(codeOf(onlineMatch.answerDraw(Second, false, 0s)), "");
        QCOMPARE(codeOf(onlineMatch.offerDraw(First)), "no_draw");
        playOut(onlineMatch, "11-15");
        QCOMPARE(codeOf(onlineMatch.offerDraw(Second)), "");
        playOut(onlineMatch, "24-20");
        QCOMPARE(onlineMatch.drawOfferedBy(), Second);
        playOut(onlineMatch, "8-11");
        QCOMPARE(onlineMatch.drawOfferedBy(), std::nullopt);
        onlineMatch.offerDraw(Second);
        onlineMatch.answerDraw(First, true, 0s);
        QCOMPARE(verdictOf(onlineMatch), "draw: The players agreed to a draw.");
        QCOMPARE(codeOf(activeAt(noughts).offerDraw(First)), "no_draw");
    }

    void aPlayerHasSixtySecondsEachTime()
    {
        OnlineMatch onlineMatch = begunAt(noughts);
        onlineMatch.drop(Second, 10s);
        QVERIFY(!onlineMatch.advance(69s));
        QCOMPARE(onlineMatch.graceLeft(Second, 69s), 1s);
        onlineMatch.comeBack(Second, 69s);
        onlineMatch.drop(Second, 100s);
        QVERIFY(!onlineMatch.advance(159s));
        QVERIFY(onlineMatch.advance(160s));
        QCOMPARE(verdictOf(onlineMatch),
                 "first: O lost the connection and did not come back in time.");
    }

    void whenBothAreAwayItDependsOnWhoComesBack()
    {
        OnlineMatch away = begunAt(noughts);
        away.drop(First, 0s);
        away.drop(Second, 50s);
        QVERIFY(!away.advance(109s));
        for (const Side returner : bothSides) {
            OnlineMatch onlineMatch = away;
            onlineMatch.comeBack(returner, 109s);
            QCOMPARE(onlineMatch.match().result(), Result::SecondWins);
        }
        QVERIFY(away.advance(110s));
        QCOMPARE(away.leaveReason(), LeaveReason::Deserted);
    }

    void theClockAddsTheIncrement()
    {
        OnlineMatch onlineMatch = begunAt(timedNoughts);
        playOut(onlineMatch, "a1", 30s);
        QCOMPARE(onlineMatch.clock()->left(40s), (GameClock::TimeLeft{152s, 170s}));
        QVERIFY(!onlineMatch.advance(209s));
        QVERIFY(onlineMatch.advance(210s));
        QCOMPARE(verdictOf(onlineMatch), "first: O ran out of time.");
        QCOMPARE(onlineMatch.played(300s), 210s);
    }

    void theClocksStartOnceEachSideHasMoved()
    {
        OnlineMatch onlineMatch = between(timedNoughts, false);
        playOut(onlineMatch, "a1", 10min);
        QVERIFY(!onlineMatch.advance(20min));
        playOut(onlineMatch, "b1", 20min);
        QCOMPARE(onlineMatch.clock()->left(20min + 5s), (GameClock::TimeLeft{175s, 180s}));
    }

    void untilThenItCanBeCalledOff()
    {
        OnlineMatch onlineMatch = activeAt(noughts);
        playOut(onlineMatch, "a1");
        OnlineMatch absent = onlineMatch;
        absent.drop(Second, 0s);
        QVERIFY(absent.advance(60s));
        QCOMPARE(absent.leaveReason(), LeaveReason::CalledOff);
        QCOMPARE(codeOf(onlineMatch.callOff()), "");
        QCOMPARE(onlineMatch.leaveReason(), LeaveReason::CalledOff);
        QCOMPARE(onlineMatch.match().result(), Result::Ongoing);
        QCOMPARE(codeOf(begunAt(noughts).callOff()), "no_call_off");
        QCOMPARE(codeOf(waitingFor(noughts).callOff()), "not_started");
    }

    void aTournamentsGameWaitsTwoMinutesForEachFirstMove()
    {
        OnlineMatch onlineMatch = between(timedNoughts, true, true);
        QCOMPARE(codeOf(onlineMatch.callOff()), "no_call_off");
        QVERIFY(onlineMatch.isWarned());
        playOut(onlineMatch, "a1", 119s);
        QVERIFY(!onlineMatch.advance(238s));
        QVERIFY(onlineMatch.advance(239s));
        QCOMPARE(verdictOf(onlineMatch), "first: O was warned, and still did not move.");
        QCOMPARE(codeOf(onlineMatch.askRematch(First, 0, 240s)), "no_rematch");
    }

    void aStallerIsWarnedAndThenClaimedAgainst()
    {
        OnlineMatch onlineMatch = between(noughts, false);
        playOut(onlineMatch, "c3 c2");
        QCOMPARE(codeOf(onlineMatch.warn(Second, 179s)), "no_claim");
        QCOMPARE(codeOf(onlineMatch.warn(First, 1h)), "no_claim");
        QCOMPARE(codeOf(onlineMatch.claim(Second, 1h)), "no_claim");
        QCOMPARE(codeOf(onlineMatch.warn(Second, 1h)), "");
        QCOMPARE(codeOf(onlineMatch.claim(Second, 1h + 59s)), "no_claim");
        onlineMatch.drop(First, 1h + 10s);
        onlineMatch.comeBack(First, 1h + 20s);
        QVERIFY(!onlineMatch.advance(2h));

        OnlineMatch answered = onlineMatch;
        playOut(answered, "a1 b1", 2h);
        QCOMPARE(answered.waitLeft(2h), 3min);
        QCOMPARE(codeOf(answered.claim(Second, 3h)), "no_claim");
        QCOMPARE(codeOf(onlineMatch.claim(Second, 2h)), "");
        QCOMPARE(verdictOf(onlineMatch), "second: X was warned, and still did not move.");
    }

    void nobodyIsWarnedWhoHasAClockOrCannotHearIt()
    {
        QCOMPARE(codeOf(begunAt({"classic_tic_tac_toe", "", "30+20"}).warn(Second, 10min)),
                 "no_claim");
        OnlineMatch away = begunAt(noughts);
        away.drop(First, 10min);
        QCOMPARE(codeOf(away.warn(Second, 10min)), "no_claim");
    }

    void aTakebackNeedsConsentAndReachesTheAskersLastMove()
    {
        OnlineMatch onlineMatch = between(noughts, false);
        QCOMPARE(codeOf(onlineMatch.askTakeback(First)), "no_takeback");
        playOut(onlineMatch, "a1 b1 a2 b2");
        QCOMPARE(codeOf(onlineMatch.askTakeback(First)), "");
        QCOMPARE(codeOf(onlineMatch.answerTakeback(First, true, 0s)), "no_takeback");
        QCOMPARE(codeOf(onlineMatch.answerTakeback(Second, false, 0s)), "");
        QCOMPARE(stepsOf(onlineMatch), "a1 b1 a2 b2");
        onlineMatch.askTakeback(First);
        onlineMatch.answerTakeback(Second, true, 0s);
        QCOMPARE(stepsOf(onlineMatch), "a1 b1");
        QCOMPARE(onlineMatch.number(), 2);
        onlineMatch.askTakeback(Second);
        playOut(onlineMatch, "c3");
        QCOMPARE(codeOf(onlineMatch.answerTakeback(First, true, 0s)), "no_takeback");
    }

    void takebacksAreForCasualGamesAndAreLimited()
    {
        for (OnlineMatch onlineMatch : {between(noughts, true), activeAt(noughts)}) {
            playOut(onlineMatch, "a1");
            QCOMPARE(codeOf(onlineMatch.askTakeback(First)), "no_takeback");
        }
        OnlineMatch counted = between({"go"}, false);
        playOut(counted, "e5 c3 pass pass resume");
        QCOMPARE(codeOf(counted.askTakeback(First)), "no_takeback");

        OnlineMatch pestered = between(noughts, false);
        playOut(pestered, "a1");
        for (int count = 0; count < OnlineMatch::mostTakebackRequests; ++count) {
            QCOMPARE(codeOf(pestered.askTakeback(First)), "");
            pestered.answerTakeback(Second, false, 0s);
        }
        pestered.drop(First, 0s);
        pestered.comeBack(First, 0s);
        QCOMPARE(codeOf(pestered.askTakeback(First)), "no_takeback");
    }

    void aTakebackDoesNotDrawOtherObstacles()
    {
        OnlineMatch onlineMatch = between({"obstacle_tic_tac_toe"}, false);
        playOut(onlineMatch, "a1 f6");
        const QString before = stepsOf(onlineMatch);
        onlineMatch.askTakeback(Second);
        onlineMatch.answerTakeback(First, true, 0s);
        QCOMPARE(stepsOf(onlineMatch), "a1");
        playOut(onlineMatch, "f6");
        QCOMPARE(stepsOf(onlineMatch), before);
    }

    void theScoreFollowsThePlayersThroughRematches()
    {
        OnlineMatch onlineMatch = activeAt(noughts);
        for (const char *moves :
             {"a1 b1 a2 b2 a3", "a1 b1 a2 b2 c3 b3", "b2 a1 a3 c1 b1 b3 a2 c2 c3"}) {
            playOut(onlineMatch, moves);
            for (const Side side : bothSides)
                QCOMPARE(codeOf(onlineMatch.askRematch(side, 0, 0s)), "");
        }
        QCOMPARE(onlineMatch.occupant(*onlineMatch.sideOf("a")).wins, 2);
        QCOMPARE(onlineMatch.occupant(*onlineMatch.sideOf("b")).wins, 0);
        QCOMPARE(onlineMatch.draws(), 1);
    }

    void ofTwoDeadlinesTheEarlierCounts()
    {
        for (const auto dropsAt : {110s, 130s}) {
            OnlineMatch onlineMatch = begunAt(timedNoughts);
            onlineMatch.drop(Second, dropsAt);
            QVERIFY(onlineMatch.advance(200s));
            QCOMPARE(onlineMatch.match().result(),
                     dropsAt == 110s ? Result::FirstWins : Result::SecondWins);
        }
    }

    void afterARestartTheClockWaitsForItsPlayer()
    {
        OnlineMatch onlineMatch(begunAt(timedNoughts).record(20s), 60s, 1000s);
        onlineMatch.comeBack(Second, 1010s);
        onlineMatch.comeBack(First, 1030s);
        QCOMPARE(onlineMatch.clock()->left(1035s), (GameClock::TimeLeft{155s, 180s}));
    }

    void onlyALongOutageExcusesAbsence()
    {
        OnlineMatch brief(begunAt(noughts).record(0s), 60s, 0s);
        OnlineMatch lengthy = brief;
        lengthy.excuseAbsence();
        for (OnlineMatch *onlineMatch : {&brief, &lengthy}) {
            onlineMatch->comeBack(First, 1s);
            QVERIFY(onlineMatch->advance(60s));
        }
        QCOMPARE(brief.match().result(), Result::FirstWins);
        QCOMPARE(lengthy.leaveReason(), LeaveReason::Interrupted);
    }

    void anExcusedPlayersClockStands()
    {
        OnlineMatch onlineMatch(begunAt(timedNoughts).record(0s), 10min, 0s);
        onlineMatch.excuseAbsence();
        onlineMatch.comeBack(First, 1s);
        playOut(onlineMatch, "a1", 2s);
        QVERIFY(!onlineMatch.advance(9min));
        onlineMatch.comeBack(Second, 9min);
        QVERIFY(onlineMatch.advance(12min));
    }

    void aFinishedGameStaysUntilBothHaveLeft()
    {
        OnlineMatch onlineMatch = activeAt(noughts);
        playOut(onlineMatch, "a1 b1 a2 b2 a3");
        onlineMatch.leave(First);
        QCOMPARE(codeOf(onlineMatch.askRematch(Second, 0, 0s)), "no_rematch");
        OnlineMatch unseen = onlineMatch;
        unseen.drop(Second, 0s);
        QVERIFY(!unseen.advance(24h * 6));
        QVERIFY(unseen.advance(24h * 7));
        QCOMPARE(onlineMatch.state(), State::Finished);
        onlineMatch.leave(Second);
        QCOMPARE(onlineMatch.leaveReason(), LeaveReason::Over);
    }

    void aRematchNeedsBothAndExchangesTheSides()
    {
        OnlineMatch onlineMatch = activeAt(timedNoughts);
        onlineMatch.concede(First, 9s);
        onlineMatch.askRematch(First, 0, 10s);
        onlineMatch.drop(First, 11s);
        onlineMatch.askRematch(Second, 0, 12s);
        QCOMPARE(onlineMatch.state(), State::Finished);
        onlineMatch.comeBack(First, 13s);
        onlineMatch.askRematch(First, 0, 14s);
        QCOMPARE(onlineMatch.state(), State::Active);
        QCOMPARE(onlineMatch.number(), 2);
        QCOMPARE(onlineMatch.sideOf("b"), First);
        QCOMPARE(onlineMatch.clock()->left(15s), (GameClock::TimeLeft{180s, 180s}));
    }

    void aHandicapStaysWithItsPlayerInARematch()
    {
        OnlineMatch onlineMatch = activeAt({.gameKey = "go", .handicap = "4", .komi = "3.5"});
        onlineMatch.concede(Second, 0s);
        for (const Side side : bothSides)
            onlineMatch.askRematch(side, 0, 0s);
        QCOMPARE(onlineMatch.number(), 2);
        QCOMPARE(onlineMatch.sideOf("a"), First);
        QCOMPARE(OnlineSetup::of(onlineMatch.match().record()).komi, "3.5");
    }

    void markingStonesEarnsNoTime()
    {
        OnlineMatch onlineMatch = activeAt({.gameKey = "go", .clock = "3+2"});
        playOut(onlineMatch, "e5 c3 pass pass");
        onlineMatch.takeGuess(5s);
        playOut(onlineMatch, "c3 agree c3 agree resume", 6s);
        QCOMPARE(onlineMatch.clock()->left(6s), (GameClock::TimeLeft{181s, 182s}));
    }

    void oneSideCannotFillTheRecordWithMarks()
    {
        OnlineMatch onlineMatch = activeAt({"go"});
        playOut(onlineMatch, "e5 c3 pass pass");
        for (int mark = 0; mark < record_limits::mostStepsAhead; ++mark)
            playOut(onlineMatch, "c3");
        QCOMPARE(codeOf(onlineMatch.move(First, "c3", 0s)), "illegal_move");
        playOut(onlineMatch, "agree agree");
        QCOMPARE(onlineMatch.state(), State::Finished);
    }

    void endlessInsistingEndsInAResult()
    {
        OnlineMatch onlineMatch = activeAt({"go"});
        playOut(onlineMatch, "e5 c3");
        for (int step = 0; step < 40 && onlineMatch.state() == State::Active; ++step) {
            const Position &position = onlineMatch.match().position();
            const char *claim = position.turn() == Turn::First ? "agree:c3" : "agree:e5";
            playOut(onlineMatch, position.isBeingCounted() ? claim : "pass");
        }
        QCOMPARE(verdictOf(onlineMatch), "second: Black has 1 and White has 7.5, with komi.");
    }

    void marksThatHaveBeenDisputedEnoughStand()
    {
        OnlineMatch onlineMatch = activeAt({"go"});
        playOut(onlineMatch, "e5 c3 pass pass c3 agree c3 agree c3 agree c3 agree c3 agree");
        QCOMPARE(codeOf(onlineMatch.move(Second, "c3", 0s)), "illegal_move");
        playOut(onlineMatch, "agree");
        QCOMPARE(onlineMatch.match().result(), Result::FirstWins);
    }

    void numbersAreWrittenInTheShortestWay()
    {
        const auto match = std::get<Match>(OnlineSetup{"go", "", "0005+03", "00"}.newMatch(0));
        QCOMPARE(OnlineSetup::of(match.record()), (OnlineSetup{"go", "9", "5+3", ""}));
    }

    void everyGameIsRefereedToItsEnd_data() { addEveryBoardGame(); }
    void everyGameIsRefereedToItsEnd()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, variant);
        OnlineMatch onlineMatch = activeAt({key.toStdString(), variant.toStdString(), "5+3"});
        Random random(7);
        for (int move = 0; move < 100 && onlineMatch.state() == State::Active; ++move)
            playOut(onlineMatch,
                    random.among(onlineMatch.match().position().legalMoves()).notation);
        onlineMatch.concede(Second, 0s);
        QCOMPARE(onlineMatch.state(), State::Finished);
        const auto again = std::get<Match>(Match::fromRecord(onlineMatch.match().record()));
        QCOMPARE(again.result(), onlineMatch.match().result());
    }
};

QTEST_APPLESS_MAIN(OnlineMatchTest)
#include "OnlineMatchTest.moc"
