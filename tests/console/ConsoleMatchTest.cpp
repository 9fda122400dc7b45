// The computer's turn at the console, with opponents and a clock of the test's own.
#include "console/ConsoleMatch.h"
#include "support/TestSupport.h"

#include <QTest>

#include <sstream>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

class ConsoleMatchTest : public QObject {
    Q_OBJECT

    /// What is printed of a game of chess between two such opponents, with a minute each.
    QString printedBy(const MoveChooser &white, const MoveChooser &black)
    {
        const Opponent first{.chooseMove = white};
        const Opponent second{.chooseMove = black};
        const MatchRecord setup{.gameKey = "chess", .options = {{option::clock, "1+0"}}};
        std::istringstream input;
        std::ostringstream output;
        m_result = console::playMatch({input, output}, std::get<Match>(Match::fromRecord(setup)),
                                      {{"Ada", &first}, {"Bo", &second}}, [this] { return m_now; });
        return text(output.str());
    }

    GameClock::Time m_now{};
    Result m_result = Result::Ongoing;

private Q_SLOTS:
    void aSlowMachineLosesNoGameOnTime()
    {
        int moves = 0;
        const auto slow = [&](const Position &position, const SearchContext &thinking) {
            m_now += 20s;
            ++moves;
            return randomMove(position, thinking);
        };
        QVERIFY(!printedBy(slow, slow).contains("out of time"));
        QVERIFY(moves > 20);
    }

    void anEndlessThinkerIsStoppedAndMayResign()
    {
        const auto endless = [](const Position &, const SearchContext &thinking) {
            while (!thinking.stop.stop_requested())
                QThread::msleep(10);
            return std::string(thinking.mayResign ? resignation : "e5");
        };
        QVERIFY(printedBy(randomMove, endless).contains("Black resigned."));
        QCOMPARE(m_result, winFor(Side::First));
    }
};

QTEST_GUILESS_MAIN(ConsoleMatchTest)
#include "ConsoleMatchTest.moc"
