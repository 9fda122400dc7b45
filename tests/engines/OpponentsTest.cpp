// Each opponent plays as its description says.
#include "core/ThreeInALine.h"
#include "search/AlphaBeta.h"
#include "support/TestSupport.h"

#include <QTest>

#include <set>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

/// Every move that the opponent chooses here over many seeds.
std::set<std::string> choicesOf(const Opponent &opponent, const Position &position, int seeds)
{
    std::set<std::string> choices;
    for (int seed = 0; seed < seeds; ++seed)
        choices.insert(opponent.chooseMove(position, {Random(static_cast<std::uint64_t>(seed))}));
    return choices;
}

/// Walks every reply of the other side, and every move that the opponent varies among.
class LossFinder {
public:
    LossFinder(const Opponent &opponent, Side side) : m_opponent(&opponent), m_side(side) {}

    bool canLoseFrom(const Position &position)
    {
        if (position.turn() == Turn::None)
            return position.outcome().result == winFor(opposite(m_side));
        std::string board;
        for (const CellView &cell : position.view().cells)
            board += cell.piece ? cell.piece->symbol : '.';
        if (!m_visited.insert(board).second)
            return false;

        std::set<std::string> moves;
        if (position.turn() == turnOf(m_side)) {
            moves = choicesOf(*m_opponent, position, 40);
        } else {
            for (const LegalMove &move : position.legalMoves())
                moves.insert(move.notation);
        }
        return std::ranges::any_of(moves, [&](const std::string &move) {
            Position next = position;
            return next.play(move).has_value() || canLoseFrom(next);
        });
    }

private:
    const Opponent *m_opponent;
    Side m_side;
    std::set<std::string> m_visited;
};

bool canLose(std::string_view key, std::string_view level, Side side)
{
    return LossFinder(*gameCalled(key).findOpponent(level), side)
        .canLoseFrom(positionAfter(key, ""));
}

} // namespace

class OpponentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void perfectOpponentsNeverLose()
    {
        for (const Side side : bothSides) {
            QVERIFY(!canLose("classic_tic_tac_toe", "hard", side));
            QVERIFY(!canLose("sus", "hard", side));
            QVERIFY(!canLose("misere_tic_tac_toe", "hard", side));
            QVERIFY(!canLose("misere_tic_tac_toe", "standard", side));
        }
    }

    void classicMediumCanBeBeaten()
    {
        QVERIFY(canLose("classic_tic_tac_toe", "medium", Side::Second));
    }

    void chooses_data()
    {
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("choices");
        const auto row = [](const char *what, const char *player, const char *moves,
                            const char *choices) {
            QTest::addRow("%s %s", player, what) << player << moves << choices;
        };
        row("wins before blocking", "classic_tic_tac_toe medium", "a1 b1 a2 b2", "a3");
        row("blocks", "classic_tic_tac_toe medium", "a1 c2 b1", "c1");
        row("wins the shortest way", "classic_tic_tac_toe hard", "b2 b3 a1 a2", "c3");
        row("loses the longest way", "classic_tic_tac_toe hard", "b2 b3 a1", "c3");
        row("takes the centre", "sus standard", "", "b2");
        row("scores", "sus standard", "a3 b3", "c3");
        row("denies", "sus standard", "a3 b3 c1 c2 b2", "c3");
        row("makes a three", "five_by_five_tic_tac_toe standard", "a1 a5 b1 b5", "c1");
        row("blocks once it has a three", "five_by_five_tic_tac_toe standard", "a1 d1 b1 e5 c1 e4",
            "e3");
        row("takes a corner", "five_by_five_tic_tac_toe standard", "c3", "a5");
        row("opens in the centre", "four_in_a_row standard", "1", "4");
        row("wins before blocking", "four_in_a_row standard", "171717", "1");
        row("blocks", "four_in_a_row standard", "17171", "1");
        row("makes a double threat", "four_in_a_row standard", "2233", "4");
        row("stops a double threat", "four_in_a_row standard", "223", "4");
        row("wins", "four_by_four_tic_tac_toe standard",
            "b4-b3 a4-b4 b3-a3 b4-a4 d4-d3 a4-b4 c1-c2 d1-d2 a1-a2", "c4-c3");
        row("completes a word", "word_tic_tac_toe standard", "c3=D b2=O", "a1=G");
        row("wins before blocking", "pyramid_tic_tac_toe standard", "c3 a1 c2 b1", "c1");
        row("blocks", "pyramid_tic_tac_toe standard", "c3 a1 d2", "e1");
        row("fills from the bottom", "pyramid_tic_tac_toe standard", "a1", "b1");
        row("starts in the centre", "diamond standard", "", "d4");
        row("wins", "diamond standard", "b4 d1 c4 c2 d4 e2 e4 f3 d5 b5", "d3");
        row("blocks", "diamond standard", "b4 d1 c4 d3 d4 e2 e4 f3 d5", "d6");
        row("takes the first free cell", "memory_xo standard", "a3", "b3");
    }

    void chooses()
    {
        QFETCH(const QString, player);
        QFETCH(const QString, moves);
        QFETCH(const QString, choices);
        const std::string key = player.section(' ', 0, 0).toStdString();
        const Opponent &opponent =
            *gameCalled(key).findOpponent(player.section(' ', 1).toStdString());
        QStringList chosen;
        for (const std::string &move :
             choicesOf(opponent, positionAfter(key, moves.toStdString()), 40))
            chosen << text(move);
        QCOMPARE(chosen.join(' '), choices);
    }

    void aSearchKeepsToItsBudget()
    {
        const ThreeInALine cornerOpening = after(ThreeInALine(), Cell(0, 0));
        AlphaBeta<ThreeInALine> whole(cornerOpening, Budget());
        whole.deepen();
        QCOMPARE(whole.analysis().move.name(), "b2");
        QCOMPARE(whole.analysis().forecast, Forecast{Result::Draw});

        AlphaBeta<ThreeInALine> limited(cornerOpening, Budget({}, 100));
        limited.deepen();
        QVERIFY(!limited.analysis().forecast);
        QCOMPARE(limited.budget().spent(), 100U);
    }

    void obstacleStillSamplesWhenStopped()
    {
        const Position position = positionFrom(
            "obstacle_tic_tac_toe", {},
            "d4 f1 @c5 @b2 d1 e3 @c3 @c6 a2 a6 @b3 @f5 d2 e5 @d5 @e2 b1 c1 @f2 @d3 a5 f6 @f3 @e6");
        const std::stop_source stop;
        stop.request_stop();
        const Adviser &advise = gameCalled("obstacle_tic_tac_toe").adviser();
        QVERIFY(advise(position, {Random(1), stop.get_token()}).move
                != position.legalMoves().front().notation);
    }

    void aStoppedSearchLooksAtNothing()
    {
        std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
        stop.request_stop();
        AlphaBeta<ThreeInALine> search(ThreeInALine(), Budget(stop.get_token()));
        QVERIFY(!search.searchTo(9));
        QCOMPARE(search.budget().spent(), 0U);
    }
};

QTEST_APPLESS_MAIN(OpponentsTest)
#include "OpponentsTest.moc"
