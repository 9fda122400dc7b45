// How the computer shares out its clock, what it plays when it is stopped, and its resignation.
#include "match/ComputerMove.h"
#include "match/Duel.h"
#include "match/GameClock.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

Match timedMatch(const std::string &key, const std::string &variant, const std::string &clock)
{
    return std::get<Match>(Match::fromRecord(
        {.gameKey = key, .variant = variant, .options = {{option::clock, clock}}, .seed = 1}));
}

/// Anything but a pass, so that a game of Go is long.
std::string randomStone(const Match &match)
{
    std::vector<LegalMove> moves = match.position().legalMoves();
    if (moves.size() > 1)
        std::erase_if(moves, [](const LegalMove &move) { return move.notation == "pass"; });
    return match.thinking().random.among(moves).notation;
}

} // namespace

class ComputerMannersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMinuteLastsALongGameHoweverLateEachMoveComes_data()
    {
        QTest::addColumn<QString>("control");
        QTest::addColumn<int>("lateness");
        QTest::addColumn<int>("leastAllowance");
        QTest::newRow("no increment") << "1+0" << 0 << 20;
        QTest::newRow("no increment, a busy machine") << "1+0" << 5000 << 20;
        QTest::newRow("an increment, a busy machine") << "1+2" << 5000 << 1500;
    }

    void aMinuteLastsALongGameHoweverLateEachMoveComes()
    {
        QFETCH(const QString, control);
        QFETCH(const int, lateness);
        QFETCH(const int, leastAllowance);
        Match match = timedMatch("go", "19", control.toStdString());
        GameClock clock = *GameClock::of(match.record());
        GameClock::Time now{};
        play(match, "d4");
        clock.press(match, now);
        while (match.steps().size() < 500) {
            const std::chrono::milliseconds allowance = clock.allowComputer(match).value();
            QVERIFY2(allowance.count() >= leastAllowance,
                     qPrintable(QString::number(allowance.count())));
            now += allowance + std::chrono::milliseconds(lateness);
            QVERIFY(!clock.hasRunOut(now));
            play(match, randomStone(match));
            clock.press(match, now);
        }
    }

    void onlyTheComputersOverrunIsForgiven()
    {
        Match match = timedMatch("chess", "", "1+2");
        GameClock clock = *GameClock::of(match.record());
        play(match, "e4");
        clock.press(match, 0s);
        QCOMPARE(clock.allowComputer(match), 3500ms);
        QCOMPARE(clock.left(1s).second, 59s);
        play(match, "e5");
        clock.press(match, 10min);
        QCOMPARE(clock.left(10min).second, 58'500ms);
        QVERIFY(clock.hasRunOut(11min));

        QVERIFY(match.undo());
        clock.retrace(match, 2, 10min);
        QCOMPARE(clock.left(10min).second, 56'500ms);
        QVERIFY(clock.hasRunOut(11min));
    }

    void theShareOfAnInstalledEngineLeavesRoomForLateness()
    {
        Match match = timedMatch("chess", "", "1+2");
        GameClock clock = *GameClock::of(match.record());
        GameClock::Time now{};
        for (int move = 0; move < 200 && !match.isRoundOver(); ++move) {
            now += clock.reading(match, now).share + 400ms;
            QVERIFY(!clock.hasRunOut(now));
            play(match, randomStone(match));
            clock.press(match, now);
        }
        QVERIFY(match.steps().size() > 100);
    }

    void anOpponentThatIsStoppedAtOnceStillPlaysOn_data()
    {
        addEveryBoardGame([](const GameEntry &game) { return !game.clocks.empty(); });
    }

    void anOpponentThatIsStoppedAtOnceStillPlaysOn()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, variant);
        Match match = timedMatch(key.toStdString(), variant.toStdString(), "3+2");
        const std::stop_source stopped;
        std::stop_source(stopped).request_stop();
        for (int move = 0; move < 16 && !match.isRoundOver(); ++move) {
            for (const Opponent &opponent : match.game().opponents) {
                const std::string answer = opponent.chooseMove(
                    match.position(), computersThinking(match, stopped.get_token()));
                QVERIFY2(answer != "pass" && answer != resignation, keyOf(opponent.level).data());
                QCOMPARE(reasonOf(Match(match).play(answer)), "");
            }
            play(match, randomStone(match));
        }
    }

    void aDuelCountsAResignationAsALoss()
    {
        const auto quitter = [](const Position &position, const SearchContext &thinking) {
            return thinking.mayResign ? std::string(resignation) : randomMove(position, thinking);
        };
        const DuelScore score = fight({&gameCalled("chess"), {}, quitter, randomMove, 6, 1});
        QCOMPARE(score.losses, 6);
    }

    void aGameThatIsBeingCountedIsNotResigned()
    {
        auto match = std::get<Match>(Match::fromRecord(
            {.gameKey = "go", .variant = "9", .options = gameCalled("go").optionsForPeople}));
        play(match, "e5 pass");
        QVERIFY(computersThinking(match).mayResign);
        play(match, "pass");
        QVERIFY(!computersThinking(match).mayResign);
    }
};

QTEST_GUILESS_MAIN(ComputerMannersTest)
#include "ComputerMannersTest.moc"
