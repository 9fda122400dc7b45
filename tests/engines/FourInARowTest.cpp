// The Four-in-a-Row solver, and the opening book that completes it.
#include "games/four_in_a_row/OpeningBook.h"
#include "games/four_in_a_row/Solver.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::four_in_a_row;
using namespace gameverse::testing;

namespace {

int plainScore(Bitboard position)
{
    if (position.winningLandings() != 0)
        return scoreOfWinAfter(position.discs());
    int best = position.discs() == cellCount ? 0 : -cellCount;
    for (Bits moves = position.landings(); moves != 0; moves &= moves - 1)
        best = std::max(best, -plainScore(position.after(lowestOf(moves))));
    return best;
}

/// One in which neither side has had a chance to win.
Bitboard quietPosition(int discs, Random &random)
{
    Bitboard position;
    while (position.discs() < discs) {
        const Bits move = random.among(Solver::orderedMoves(position));
        position = position.after(move);
        if (position.winningLandings() != 0)
            position = {};
    }
    return position;
}

} // namespace

class FourInARowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithPlainMinimax()
    {
        Random random(1);
        Solver solver(1, Budget());
        for (int count = 0; count < repetitions(150, 3000); ++count) {
            const Bitboard position = quietPosition(28 + random.below(4), random);
            QCOMPARE(solver.score(position), plainScore(position));
        }
    }

    void everyProcessorSearchesTheSamePositions()
    {
        QList<std::uint64_t> counts;
        for (const Instructions instructions : availableInstructions()) {
            Solver solver(4, Budget(), instructions);
            Random random(2);
            for (int count = 0; count < 20; ++count)
                solver.score(quietPosition(16, random));
            counts << solver.budget().spent();
        }
        // The book covers what this very search cannot solve in time. If the number changes, run
        // MakeOpeningBook again.
        QCOMPARE(counts, QList<std::uint64_t>(counts.size(), 210'183));
    }

    void matchesThePublicSets_data()
    {
        QTest::addColumn<int>("lines");
        for (const char *set : {"Test_L3_R1", "Test_L2_R1", "Test_L2_R2", "Test_L1_R1"})
            QTest::newRow(set) << 1000;
        QTest::newRow("Test_L1_R2") << repetitions(100, 1000);
        QTest::newRow("Test_L1_R3") << repetitions(5, 100);
    }

    void matchesThePublicSets()
    {
        QFETCH(const int, lines);
        const QString folder = qEnvironmentVariable("GAMEVERSE_REFERENCE_DIR");
        if (folder.isEmpty())
            QSKIP("GAMEVERSE_REFERENCE_DIR is not set");
        QFile file(folder + "/four-in-a-row/" + QTest::currentDataTag());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Scorer scoreOf = gameCalled("four_in_a_row").makeScorer(Book::Ignore);
        for (int line = 0; line < lines; ++line) {
            const QByteArrayList fields = file.readLine().trimmed().split(' ');
            QCOMPARE(scoreOf(positionAfter("four_in_a_row", fields.first().toStdString())),
                     fields.last().toInt());
        }
    }

    void theBookServesMirrorImages()
    {
        const auto left = lookUp(Bitboard::reachedBy("42"));
        const auto right = lookUp(Bitboard::reachedBy("46"));
        QVERIFY(left && right && columnOf(left->landing) != 3);
        QCOMPARE(columnOf(left->landing) + columnOf(right->landing), 6);
        QCOMPARE(left->score, right->score);
    }

    // A forecast at every move shows that Hard never had to guess.
    void hardNeverGivesUpTheValue()
    {
        const GameEntry &game = gameCalled("four_in_a_row");
        for (int seed = 0; seed < repetitions(12, 400); ++seed) {
            const Side hard = seed % 2 == 0 ? Side::First : Side::Second;
            const MoveChooser rival =
                seed % 4 < 2 ? randomMove : game.findOpponent("medium")->chooseMove;
            const auto valueOf = [hard](Result result) {
                return static_cast<int>(result == winFor(hard))
                    - static_cast<int>(result == winFor(opposite(hard)));
            };
            Match match(game, {}, MatchFormat::Single, static_cast<std::uint64_t>(seed));
            int value = hard == Side::First ? 1 : -1;
            while (!match.isRoundOver()) {
                if (match.position().turn() != turnOf(hard)) {
                    play(match, rival(match.position(), match.thinking()));
                    continue;
                }
                const Advice advice = game.adviser()(match.position(), match.thinking());
                QVERIFY(advice.forecast);
                QVERIFY(valueOf(advice.forecast->result) >= value);
                value = valueOf(advice.forecast->result);
                play(match, advice.move);
            }
            QVERIFY(valueOf(match.result()) >= value);
        }
    }
};

QTEST_APPLESS_MAIN(FourInARowTest)
#include "FourInARowTest.moc"
