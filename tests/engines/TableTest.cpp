// The life cycle of a network game, with a clock that the test turns by hand.
#include "match/Table.h"
#include "TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;
using enum Side;
using State = Table::State;
using Closure = Table::Closure;

namespace {

Table waitingFor(const TableSetup &setup, std::uint64_t seed = 1)
{
    Table table({std::get<Match>(setup.newMatch(seed)), {{"Ada", "a"}, {}}}, 60s, 0s);
    table.comeBack(First, 0s);
    return table;
}

Table activeAt(const TableSetup &setup, std::uint64_t seed = 1)
{
    Table table = waitingFor(setup, seed);
    table.join({"Bo", "b"}, 0s);
    return table;
}

QString codeOf(const Ruling &ruling)
{
    return ruling ? text(ruling->key()) : QString();
}

void playOut(Table &table, std::string_view moves, Table::Time now = 0s)
{
    for (const std::string &move : splitIntoWords(moves))
        QCOMPARE(codeOf(table.move(*moverOf(table.match().position().turn()), move, now)), "");
}

QString verdictOf(const Table &table)
{
    const Outcome outcome = table.match().position().outcome();
    return text(keyOf(outcome.result)) + ": " + text(outcome.reason.text());
}

const TableSetup draughts{"draughts"};
const TableSetup noughts{"classic_tic_tac_toe"};
const TableSetup timedNoughts{.gameKey = "classic_tic_tac_toe", .clock = "3+2"};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWaitingGameCanOnlyBeJoinedOrCancelled()
    {
        Table table = waitingFor(draughts);
        QCOMPARE(codeOf(table.move(First, "11-15", 0s)), "not_started");
        QCOMPARE(codeOf(table.concede(First, 0s)), "not_started");
        QCOMPARE(codeOf(table.offerDraw(First)), "not_started");
        QCOMPARE(codeOf(table.askRematch(First, 0, 0s)), "no_rematch");
        QVERIFY(!table.advance(24h));
        QCOMPARE(codeOf(table.leave(First)), "");
        QCOMPARE(table.closure(), Closure::Cancelled);
        QCOMPARE(codeOf(table.join({"Bo", "b"}, 0s)), "game_full");
    }

    void nobodyJoinsACreatorWhoIsAway()
    {
        Table table = waitingFor(draughts);
        table.drop(First, 5s);
        QCOMPARE(codeOf(table.join({"Bo", "b"}, 6s)), "creator_away");
        QVERIFY(!table.advance(64s));
        QVERIFY(table.advance(65s));
        QCOMPARE(table.closure(), Closure::Deserted);
    }

    void whatIsRefusedChangesNothing()
    {
        Table table = activeAt(draughts);
        playOut(table, "11-15");
        const MatchRecord before = table.match().record();
        QCOMPARE(codeOf(table.join({"Cy", "c"}, 0s)), "game_full");
        QCOMPARE(codeOf(table.move(First, "9-13", 0s)), "out_of_turn");
        QCOMPARE(codeOf(table.move(Second, "22-15", 0s)), "illegal_move");
        QCOMPARE(codeOf(table.answerDraw(Second, true, 0s)), "no_draw");
        QCOMPARE(codeOf(table.leave(First)), "match_started");
        QCOMPARE(table.match().record(), before);
        QCOMPARE(table.state(), State::Active);
        QCOMPARE(table.sideOf("c"), std::nullopt);
    }

    void eitherSideCanConcedeAndTheRecordSaysWhich()
    {
        for (const Side side : bothSides) {
            Table table = activeAt(draughts);
            QCOMPARE(codeOf(table.concede(side, 0s)), "");
            QCOMPARE(codeOf(table.concede(opposite(side), 0s)), "match_over");
            const auto again = std::get<Match>(Match::fromRecord(table.match().record()));
            QCOMPARE(again.result(), winFor(opposite(side)));
            QCOMPARE(again.endedBy(), side);
            QCOMPARE(again.record(), table.match().record());
        }
    }

    void aDrawOfferStandsUntilItIsAnsweredOrPlayedPast()
    {
        Table table = activeAt(draughts);
        QCOMPARE(codeOf(table.offerDraw(Second)), "out_of_turn");
        QCOMPARE(codeOf(table.offerDraw(First)), "");
        QCOMPARE(codeOf(table.answerDraw(First, true, 0s)), "no_draw");
        QCOMPARE(codeOf(table.answerDraw(Second, false, 0s)), "");
        QCOMPARE(codeOf(table.offerDraw(First)), "no_draw");
        playOut(table, "11-15");
        QCOMPARE(codeOf(table.offerDraw(Second)), "");
        playOut(table, "24-20");
        QCOMPARE(table.drawOfferedBy(), Second);
        playOut(table, "8-11");
        QCOMPARE(table.drawOfferedBy(), std::nullopt);
        table.offerDraw(Second);
        table.answerDraw(First, true, 0s);
        QCOMPARE(verdictOf(table), "draw: The players agreed to a draw.");
        QCOMPARE(codeOf(activeAt(noughts).offerDraw(First)), "no_draw");
    }

    void aPlayerHasSixtySecondsEachTime()
    {
        Table table = activeAt(noughts);
        table.drop(Second, 10s);
        QVERIFY(!table.advance(69s));
        QCOMPARE(table.graceLeft(Second, 69s), 1s);
        table.comeBack(Second, 69s);
        table.drop(Second, 100s);
        QVERIFY(!table.advance(159s));
        QVERIFY(table.advance(160s));
        QCOMPARE(verdictOf(table), "first: O lost the connection and did not come back in time.");
    }

    void whenBothAreAwayItDependsOnWhoComesBack()
    {
        Table away = activeAt(noughts);
        away.drop(First, 0s);
        away.drop(Second, 50s);
        QVERIFY(!away.advance(109s));
        for (const Side returner : bothSides) {
            Table table = away;
            table.comeBack(returner, 109s);
            QCOMPARE(table.match().result(), Result::SecondWins);
        }
        QVERIFY(away.advance(110s));
        QCOMPARE(away.closure(), Closure::Deserted);
    }

    void theClockRunsFromTheStartAndAddsTheIncrement()
    {
        Table table = activeAt(timedNoughts);
        playOut(table, "a1", 30s);
        QCOMPARE(table.clock()->left(40s), (GameClock::TimeLeft{152s, 170s}));
        QVERIFY(!table.advance(209s));
        QVERIFY(table.advance(210s));
        QCOMPARE(verdictOf(table), "first: O ran out of time.");
        QCOMPARE(table.played(300s), 210s);
    }

    void ofTwoDeadlinesTheEarlierCounts()
    {
        for (const auto dropsAt : {110s, 130s}) {
            Table table = activeAt(timedNoughts);
            table.drop(Second, dropsAt);
            QVERIFY(table.advance(200s));
            QCOMPARE(table.match().result(),
                     dropsAt == 110s ? Result::FirstWins : Result::SecondWins);
        }
    }

    void afterARestartTheClockWaitsForItsPlayer()
    {
        Table table(activeAt(timedNoughts).record(20s), 60s, 1000s);
        table.comeBack(Second, 1010s);
        table.comeBack(First, 1030s);
        QCOMPARE(table.clock()->left(1035s), (GameClock::TimeLeft{155s, 180s}));
    }

    void onlyALongOutageExcusesAbsence()
    {
        Table brief(activeAt(noughts).record(0s), 60s, 0s);
        Table lengthy = brief;
        lengthy.excuseAbsence();
        for (Table *table : {&brief, &lengthy}) {
            table->comeBack(First, 1s);
            QVERIFY(table->advance(60s));
        }
        QCOMPARE(brief.match().result(), Result::FirstWins);
        QCOMPARE(lengthy.closure(), Closure::Interrupted);
    }

    void anExcusedPlayersClockStands()
    {
        Table table(activeAt(timedNoughts).record(0s), 10min, 0s);
        table.excuseAbsence();
        table.comeBack(First, 1s);
        playOut(table, "a1", 2s);
        QVERIFY(!table.advance(9min));
        table.comeBack(Second, 9min);
        QVERIFY(table.advance(12min));
    }

    void aFinishedGameStaysUntilBothHaveLeft()
    {
        Table table = activeAt(noughts);
        playOut(table, "a1 b1 a2 b2 a3");
        table.leave(First);
        QCOMPARE(codeOf(table.askRematch(Second, 0, 0s)), "no_rematch");
        Table unseen = table;
        unseen.drop(Second, 0s);
        QVERIFY(!unseen.advance(24h * 6));
        QVERIFY(unseen.advance(24h * 7));
        QCOMPARE(table.state(), State::Finished);
        table.leave(Second);
        QCOMPARE(table.closure(), Closure::Over);
    }

    void aRematchNeedsBothAndExchangesTheSides()
    {
        Table table = activeAt(timedNoughts);
        table.concede(First, 9s);
        table.askRematch(First, 0, 10s);
        table.drop(First, 11s);
        table.askRematch(Second, 0, 12s);
        QCOMPARE(table.state(), State::Finished);
        table.comeBack(First, 13s);
        table.askRematch(First, 0, 14s);
        QCOMPARE(table.state(), State::Active);
        QCOMPARE(table.number(), 2);
        QCOMPARE(table.sideOf("b"), First);
        QCOMPARE(table.clock()->left(15s), (GameClock::TimeLeft{179s, 180s}));
    }

    void aHandicapStaysWithItsPlayerInARematch()
    {
        Table table = activeAt({.gameKey = "go", .handicap = "4"});
        table.concede(Second, 0s);
        for (const Side side : bothSides)
            table.askRematch(side, 0, 0s);
        QCOMPARE(table.number(), 2);
        QCOMPARE(table.sideOf("a"), First);
    }

    void markingStonesEarnsNoTime()
    {
        Table table = activeAt({.gameKey = "go", .clock = "3+2"});
        playOut(table, "e5 c3 pass pass");
        table.takeGuess(5s);
        playOut(table, "c3 agree c3 agree resume", 6s);
        QCOMPARE(table.clock()->left(6s), (GameClock::TimeLeft{183s, 184s}));
    }

    void oneSideCannotFillTheRecordWithMarks()
    {
        Table table = activeAt({"go"});
        playOut(table, "e5 c3 pass pass");
        for (int mark = 0; mark < Table::mostStepsAhead; ++mark)
            playOut(table, "c3");
        QCOMPARE(codeOf(table.move(First, "c3", 0s)), "illegal_move");
        playOut(table, "agree agree");
        QCOMPARE(table.state(), State::Finished);
    }

    void endlessInsistingEndsInAResult()
    {
        Table table = activeAt({"go"});
        playOut(table, "e5 c3");
        for (int step = 0; step < 40 && table.state() == State::Active; ++step) {
            const Position &position = table.match().position();
            const char *claim = position.turn() == Turn::First ? "agree:c3" : "agree:e5";
            playOut(table, position.isBeingCounted() ? claim : "pass");
        }
        QCOMPARE(verdictOf(table), "second: Black has 1 and White has 7.5, with komi.");
    }

    void marksThatHaveBeenDisputedEnoughStand()
    {
        Table table = activeAt({"go"});
        playOut(table, "e5 c3 pass pass c3 agree c3 agree c3 agree c3 agree c3 agree");
        QCOMPARE(codeOf(table.move(Second, "c3", 0s)), "illegal_move");
        playOut(table, "agree");
        QCOMPARE(table.match().result(), Result::FirstWins);
    }

    void numbersAreWrittenInTheShortestWay()
    {
        const auto match = std::get<Match>(TableSetup{"go", "", "0005+03", "00"}.newMatch(0));
        QCOMPARE(TableSetup::of(match.record()), (TableSetup{"go", "9", "5+3", ""}));
    }

    void everyGameIsRefereedToItsEnd_data() { addEveryBoardGame(); }
    void everyGameIsRefereedToItsEnd()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, variant);
        Table table = activeAt({key.toStdString(), variant.toStdString(), "5+3"});
        Random random(7);
        for (int move = 0; move < 100 && table.state() == State::Active; ++move)
            playOut(table, random.among(table.match().position().legalMoves()).notation);
        table.concede(Second, 0s);
        QCOMPARE(table.state(), State::Finished);
        const auto again = std::get<Match>(Match::fromRecord(table.match().record()));
        QCOMPARE(again.result(), table.match().result());
    }
};

QTEST_APPLESS_MAIN(TableTest)
#include "TableTest.moc"
