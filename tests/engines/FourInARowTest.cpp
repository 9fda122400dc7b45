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
        if (const Bits move = position.landings() & columnBits(random.below(7)); move != 0)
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
        Solver solver({.kilobytes = 16});
        for (int count = 0; count < repetitions(150, 3000); ++count) {
            const Bitboard position = quietPosition(28 + random.below(6), random);
            const Solution solution = solver.solve(position);
            QCOMPARE(solution.score, plainScore(position));
            QCOMPARE(plainScore(position.after(solution.move)), -solution.score);
        }
    }

    void everyProcessorSearchesTheSamePositions()
    {
        QList<std::uint64_t> counts;
        for (const Vectors vectors : {Vectors::Plain, Vectors::Avx2, Vectors::Avx512}) {
            Solver solver({.vectors = std::min(vectors, widestVectors())});
            Random random(2);
            for (int count = 0; count < 20; ++count)
                solver.solve(quietPosition(16, random));
            counts << solver.budget().spent();
        }
        // The book covers what this very search cannot solve in time. If the number changes, sift
        // the later positions again.
        QCOMPARE(counts, QList<std::uint64_t>(counts.size(), 110'283));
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
        const auto left = OpeningBook::builtIn().find(Bitboard::reachedBy("42"));
        const auto right = OpeningBook::builtIn().find(Bitboard::reachedBy("46"));
        QVERIFY(left && right && columnOf(left->move) != 3);
        QCOMPARE(columnOf(left->move) + columnOf(right->move), 6);
        QCOMPARE(left->score, right->score);
    }

    void theBookAgreesWithASearchWithoutIt()
    {
        const OpeningBook book = OpeningBook::builtIn();
        Random random(3);
        Solver solver({});
        for (int count = 0; count < repetitions(10, 300); ++count) {
            const Bitboard position = book.positionAt(
                static_cast<std::size_t>(random.below(static_cast<int>(book.size()))));
            const Solution known = *book.find(position);
            QVERIFY(solver.secures(position, known.move, known.score));
            QVERIFY(!solver.reaches(position, known.score + 1));
        }
    }

    void theBookHasEveryEarlyChoice()
    {
        Random random(4);
        for (int count = 0; count < repetitions(20'000, 2'000'000); ++count) {
            const Bitboard position = quietPosition(random.below(9), random);
            QVERIFY(std::popcount(position.safeMoves()) < 2
                    || OpeningBook::builtIn().find(position));
        }
    }

    void hintsNeverGuessHoweverSillyTheOpening()
    {
        const GameEntry &game = gameCalled("four_in_a_row");
        const Scorer scoreOf = game.makeScorer(Book::Use);
        for (const char *moves : {"11", "17", "1177", "11111177", "117711771", "1177226612"}) {
            const Position position = positionAfter(game.key, moves);
            const Advice advice = game.adviser()(position, {Random(1)});
            QVERIFY(advice.forecast);
            QCOMPARE(advice.forecast->movesToWin.has_value(), scoreOf(position) != 0);
            const Position next = after(position, advice.move);
            QVERIFY(next.turn() == Turn::None || scoreOf(next) == -scoreOf(position));
        }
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
