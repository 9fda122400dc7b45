// The chess engine: its evaluation, the selective search as chess uses it, and the five levels.
#include "games/chess/Evaluation.h"
#include "games/chess/Exchange.h"
#include "games/chess/Opponents.h"
#include "match/Duel.h"
#include "support/TestSupport.h"

#include <QTest>

#include <set>

using namespace gameverse;
using namespace gameverse::chess;
using namespace gameverse::testing;

namespace {

constexpr const char *kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

Position from(const std::string &fen, std::string_view moves = {})
{
    return positionFrom("chess", {.startPosition = fen}, moves);
}

Board boardOf(const std::string &fen)
{
    return std::get<Diagram>(readFen(fen)).board;
}

Advice adviceOn(const Position &position)
{
    return gameCalled("chess").adviser()(position, {.random = Random(1), .haste = 4});
}

const MoveChooser &chooserAt(std::string_view level)
{
    return gameCalled("chess").findOpponent(level)->chooseMove;
}

Board withColoursSwapped(const Board &board)
{
    Board swapped;
    Squares rooks = 0;
    for (const Square square : Each(board.occupied()))
        swapped.put(opposite(board.ownerOf(square)), board.kindAt(square), seenBy(black, square));
    for (const Square square : Each(board.castlingRooks()))
        rooks |= only(seenBy(black, square));
    swapped.begin(opposite(board.mover()), rooks, 0, board.quietPlies());
    return swapped;
}

} // namespace

class ChessEngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Any change to the search or the evaluation changes this. Measure the levels again with it.
    void signature()
    {
        std::uint64_t positions = 0;
        for (const char *fen : {"", kiwipete, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"}) {
            SearchContext thinking{Random(1)};
            positions += findMove(from(fen).as<Chess>(), {.depth = 10}, thinking).positions;
        }
        QCOMPARE(positions, 126'708U);
    }

    void evaluationFavoursNeitherColour()
    {
        Random random(2);
        for (int round = 0; round < repetitions(100, 2000); ++round) {
            for (Chess game; game.turn() != Turn::None; game.play(random.among(game.legalMoves())))
                QCOMPARE(evaluate(withColoursSwapped(game.board())), evaluate(game.board()));
        }
    }

    void evaluationKnowsDrawnEndings()
    {
        QCOMPARE(evaluate(boardOf("k7/8/8/8/8/8/8/KNN5 w")), 0);
        QVERIFY(evaluate(boardOf("kb6/8/8/8/8/8/8/KR6 w")) < 60);
        QVERIFY(evaluate(boardOf("k7/8/8/P7/8/8/8/K1B5 w")) < 60);
        QVERIFY(evaluate(boardOf("k7/8/8/P7/8/8/8/KB6 w")) > 300);
    }

    void weighsExchanges_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<int>("yield");
        QTest::newRow("7k/8/8/3p4/8/8/8/K2R4 w") << "Rxd5" << 100;
        QTest::newRow("7k/8/4p3/3p4/8/8/8/K2R4 w") << "Rxd5" << -400;
        QTest::newRow("3r3k/8/8/3p4/8/8/3R4/K2R4 w") << "Rxd5" << 100;
        QTest::newRow("3q3k/3r4/8/3p4/8/8/3R4/K2R4 w") << "Rxd5" << -400;
        QTest::newRow("8/8/4k3/3p4/8/8/3R4/K2R4 w") << "Rxd5" << 100;
        QTest::newRow("7k/8/4p3/8/8/2N5/8/K7 w") << "Nd5" << -320;
        QTest::newRow("3r3k/8/8/3pP3/8/8/8/K7 w - d6") << "exd6" << 0;
    }

    void weighsExchanges()
    {
        QFETCH(const QString, written);
        QFETCH(const int, yield);
        const Board board = boardOf(QTest::currentDataTag());
        const Move move = std::get<Move>(readMove(board, written.toStdString()));
        QVERIFY(exchangeYields(board, move, yield));
        QVERIFY(!exchangeYields(board, move, yield + 1));
    }

    void findsMates_data()
    {
        QTest::addColumn<QString>("move");
        QTest::addColumn<int>("length");
        QTest::newRow("k7/8/1K6/8/8/8/8/7R w - - 99") << "h1h8" << 1;
        QTest::newRow("6nb/5Ppk/6pp/8/8/8/8/K7 w") << "f7f8n" << 1;
        QTest::newRow("kbK5/pp6/1P6/8/8/8/8/R7 w") << "a1a6" << 2;
        QTest::newRow("r6k/6pp/8/6N1/2Q5/8/6PP/6K1 w") << "g5f7" << 4;
    }

    void findsMates()
    {
        QFETCH(const int, length);
        const Advice advice = adviceOn(from(QTest::currentDataTag()));
        QTEST(text(advice.move), "move");
        QCOMPARE(advice.forecast, (Forecast{Result::FirstWins, length}));
        QCOMPARE(advice.chances, 100);
    }

    void forecastsOnlyWhatIsProven()
    {
        const Advice lost = adviceOn(from("kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6"));
        QCOMPARE(lost.forecast, (Forecast{Result::FirstWins, 1}));
        QCOMPARE(lost.chances, 0);
        const Advice level = adviceOn(from(""));
        QVERIFY(!level.forecast && level.chances > 45 && level.chances < 60);
        const Advice ahead = adviceOn(from("", "e4 e5 Nf3 Qh4"));
        QCOMPARE(ahead.move, "f3h4");
        QVERIFY(!ahead.forecast && ahead.chances > 90);
        const Advice tooLate = adviceOn(from("k7/8/2K5/8/8/8/8/7R w - - 98"));
        QVERIFY(!tooLate.forecast && tooLate.chances == 50);
    }

    void repeatsTheGamesPositionsOnlyWhenLosing()
    {
        const std::string queenDown = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";
        const Advice saving = adviceOn(from(queenDown, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"));
        QCOMPARE(saving.move, "f6g8");
        QCOMPARE(saving.chances, 50);
        QVERIFY(adviceOn(from(queenDown, "Nf3 Nf6 Ng1")).chances < 10);
        QVERIFY(adviceOn(from(queenDown, "Nf3 Nf6 Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Ng8")).chances > 90);
    }

    void keepsToItsBudgetAndReportsEachDepth()
    {
        const Chess game = from(kiwipete).as<Chess>();
        SearchContext thinking{.random = Random(1), .haste = 10};
        int reports = 0;
        const auto finding = findMove(game, {.positions = 200'000}, thinking,
                                      [&](const auto &soFar) { return soFar.depth == ++reports; });
        QCOMPARE(finding.positions, 20'000U);
        QCOMPARE(finding.depth, reports);
        QVERIFY(finding.line.size() >= 4);
        Position position(game);
        for (const Move move : finding.line)
            QCOMPARE(reasonOf(position.play(move.notation())), "");
    }

    void everyLevelAnswersWhenStopped()
    {
        const std::stop_source stop;
        stop.request_stop();
        for (const Opponent &opponent : gameCalled("chess").opponents) {
            Position position = from(kiwipete);
            QCOMPARE(reasonOf(position.play(
                         opponent.chooseMove(position, {Random(1), stop.get_token()}))),
                     "");
        }
    }

    void everyLevelVariesWithItsSeed()
    {
        for (const Opponent &opponent : gameCalled("chess").opponents) {
            const auto opening = [&](std::uint64_t seed) {
                return opponent.chooseMove(from(""), {.random = Random(seed), .haste = 100});
            };
            std::set<std::string> openings;
            for (std::uint64_t seed = 0; seed < 8; ++seed)
                openings.insert(opening(seed));
            QVERIFY(openings.size() > 1);
            QCOMPARE(opening(3), opening(3));
        }
    }

    void matesABareKing_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("fen");
        for (const char *level : {"beginner", "easy", "medium", "hard"}) {
            QTest::addRow("%s, queen", level) << level << "8/8/8/4k3/8/8/8/KQ6 w";
            QTest::addRow("%s, rook", level) << level << "8/8/8/4k3/8/8/8/KR6 w";
        }
        QTest::newRow("hard, pawn") << "hard"
                                    << "8/8/4k3/8/8/4K3/4P3/8 w";
    }

    void matesABareKing()
    {
        QFETCH(const QString, level);
        QFETCH(const QString, fen);
        Position position = from(fen.toStdString());
        Random seeds(1);
        while (position.turn() != Turn::None) {
            const std::string mover =
                position.turn() == Turn::First ? level.toStdString() : "medium";
            const SearchContext thinking{.random = Random(seeds.next()),
                                         .haste = mover == "hard" ? 10U : 1U};
            position = after(position, chooserAt(mover)(position, thinking));
        }
        QCOMPARE(position.outcome().result, Result::FirstWins);
    }

    void lowerLevelsFormALadder()
    {
        MoveChooser weaker = randomMove;
        for (const char *level : {"beginner", "easy", "medium"}) {
            const DuelScore score =
                fight({&gameCalled("chess"), {}, chooserAt(level), weaker, 10, 1});
            QVERIFY2(2 * score.wins + score.draws >= 13, level);
            weaker = chooserAt(level);
        }
    }
};

QTEST_APPLESS_MAIN(ChessEngineTest)
#include "ChessEngineTest.moc"
