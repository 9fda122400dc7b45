// The chess engine: its network, the selective search as chess uses it, and its skills.
#include "games/chess/Engine.h"
#include "games/chess/Node.h"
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

int evaluate(const Board &board)
{
    return Node(board, Network::shipped()).evaluate();
}

SearchResult<Move> search(const std::string &fen, const SearchOrder &order)
{
    return player().search(from(fen).as<Chess>(), order, {Random(1)}, {});
}

void forEachRandomBoard(int games, const std::function<void(const Board &)> &check)
{
    Random random(2);
    for (int round = 0; round < games && !QTest::currentTestFailed(); ++round) {
        for (Chess game; game.turn() != Turn::None; game.play(random.among(game.legalMoves())))
            check(game.board());
    }
}

MoveChooser playerOf(Skill skill)
{
    return [skill](const Position &position, const SearchContext &thinking) {
        return gameCalled("chess").chooseAtSkill(position, skill, thinking);
    };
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
        for (const char *fen : {"", kiwipete, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"})
            positions += search(fen, {{.depth = 10}}).positions;
        QCOMPARE(positions, 57'849U);
    }

    void evaluationFavoursNeitherColour()
    {
        forEachRandomBoard(repetitions(100, 2000), [](const Board &board) {
            QCOMPARE(evaluate(withColoursSwapped(board)), evaluate(board));
        });
    }

    void updatedSumsGiveWhatFreshOnesDo()
    {
        forEachRandomBoard(repetitions(20, 400), [](const Board &board) {
            const Node node(board, Network::shipped());
            for (const Move move : node.moves())
                QCOMPARE(node.after(move).evaluate(), evaluate(board.after(move)));
            if (board.isInCheck())
                return;
            Board passed = board;
            passed.pass();
            const Node skipped = node.afterPassing();
            for (const Move move : skipped.moves())
                QCOMPARE(skipped.after(move).evaluate(), evaluate(passed.after(move)));
        });
    }

    void vectorCodeGivesWhatPlainCodeDoes()
    {
        Random random(3);
        std::vector<std::int16_t> weights(Network::weightCount);
        std::ranges::generate(weights, [&] {
            constexpr int largest = Network::largestOutputWeight;
            return static_cast<std::int16_t>(random.below(2 * largest + 1) - largest);
        });
        const auto all = std::span(weights).first<Network::weightCount>();
        const Network plain(all, Vectors::Plain);
        for (const Vectors vectors : {Vectors::Avx2, Vectors::Avx512}) {
            const Network wide(all, std::min(vectors, widestVectors()));
            forEachRandomBoard(3, [&](const Board &board) {
                for (const Move move : legalMovesOf(board))
                    QCOMPARE(Node(board, wide).after(move).evaluate(),
                             Node(board, plain).after(move).evaluate());
            });
        }
    }

    void theStagesHoldEveryLegalMoveOnce()
    {
        forEachRandomBoard(repetitions(10, 300), [](const Board &board) {
            const Node node(board, Network::shipped());
            std::vector<Move> staged;
            std::ranges::copy(node.noisyMoves(), std::back_inserter(staged));
            std::ranges::copy(node.quietMoves(), std::back_inserter(staged));
            const MoveList legal = node.moves();
            QVERIFY(std::ranges::is_permutation(staged, legal));
            std::vector<Move> checks;
            std::ranges::copy_if(node.quietMoves(), std::back_inserter(checks), [&](Move move) {
                return board.kindAt(move.from()) != Kind::King
                    && has(board.after(move).checkers(), move.to());
            });
            QVERIFY(board.isInCheck() || std::ranges::is_permutation(node.quietChecks(), checks));
            std::vector<Move> plain;
            std::ranges::copy_if(legal, std::back_inserter(plain), [&](Move move) {
                return !move.promotes() && !board.isCastling(move) && !board.isEnPassant(move);
            });
            std::vector<Move> remembered;
            for (MoveKey key = 0; key <= noMoveKey; ++key) {
                if (const auto move = node.moveWith(key))
                    remembered.push_back(*move);
            }
            QVERIFY(std::ranges::is_permutation(remembered, plain));
        });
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
        int reports = 0;
        const auto finding =
            player().search(game, {{.positions = 200'000}}, {.random = Random(1), .haste = 10},
                            [&](const auto &soFar) { return soFar.depth == ++reports; });
        QCOMPARE(finding.positions, 20'000U);
        QCOMPARE(finding.depth, reports);
        QVERIFY(finding.lines.front().moves.size() >= 4);
        Position position(game);
        for (const Move move : finding.lines.front().moves)
            QCOMPARE(reasonOf(position.play(move.notation())), "");
    }

    void followsSeveralLinesBestFirst()
    {
        const auto found = search("6k1/5ppp/8/8/8/8/1q3PPP/1R2R1K1 w", {{.depth = 6}, 3});
        QCOMPARE(found.lines.size(), 3U);
        QCOMPARE(found.move().notation(), "e1e8");
        QCOMPARE(found.score(), -scores::lossIn(1));
        QCOMPARE(found.lines[1].moves.front().notation(), "b1b2");
        QVERIFY(found.lines[1].score > found.lines[2].score);
        QCOMPARE(search("k7/8/1K6/8/8/8/8/2R5 b", {{.depth = 2}, 5}).lines.size(), 1U);
    }

    void furtherThreadsAreCountedAndFindTheSameMate()
    {
        const auto found =
            search("r6k/6pp/8/6N1/2Q5/8/6PP/6K1 w", {.strength = {.depth = 16}, .threads = 3});
        QCOMPARE(text(found.move().notation()), "g5f7");
        QCOMPARE(found.score(), -scores::lossIn(7));
        // The leader stops at half of the budget, so the rest is the helper's.
        QVERIFY(search("", {.strength = {.positions = 400'000}, .threads = 2}).positions > 200'000);
    }

    void anEngineLearnsFromItsLastSearchUntilItForgets()
    {
        Engine engine(1U << 20U);
        const auto effort = [&] {
            return engine.search(from(kiwipete).as<Chess>(), {{.depth = 8}}, {Random(1)}).positions;
        };
        const std::uint64_t first = effort();
        QVERIFY(effort() < first);
        engine.forget();
        QCOMPARE(effort(), first);
    }

    // Each capture loses the piece that makes it.
    void aLearnerLosesSmallPiecesLongBeforeItsQueen()
    {
        const auto blunders = [](const char *fen, const char *capture) {
            int count = 0;
            for (std::uint64_t seed = 0; seed < 1000; ++seed)
                count += playerOf(200)(from(fen), {Random(seed)}) == capture ? 1 : 0;
            return count;
        };
        const int knights = blunders("4k3/pp3ppp/4p3/3p4/8/2N5/PP3PPP/4K3 w", "c3d5");
        const int queens = blunders("4k3/pp3ppp/4p3/3p4/8/8/PP3PPP/3QK3 w", "d1d5");
        QVERIFY(knights > 8);
        QVERIFY(queens < knights / 2);
    }

    void aLearnerSeesEveryWayOutOfCheck()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed)
            QCOMPARE(playerOf(100)(from("6k1/5pp1/Q6p/8/8/8/5PP1/4r1K1 w"), {Random(seed)}),
                     "g1h2");
    }

    void aSearchThatIsStoppedAtOnceStillLooksAtItsMoves()
    {
        const std::stop_source stop;
        stop.request_stop();
        const Position position = from("", "e4 e5 Qh5 Nc6");
        const auto found =
            player().search(position.as<Chess>(), {}, {Random(1), stop.get_token()}, {});
        QCOMPARE(found.depth, 1);
        QCOMPARE(materialGainOf(position.as<Chess>().board(), found.move()), 0);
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

    void strengthRisesWithSkill()
    {
        MoveChooser weaker = randomMove;
        for (const Skill skill : {150, 320, 500}) {
            const DuelScore score =
                fight({&gameCalled("chess"), {}, playerOf(skill), weaker, 10, 1});
            QVERIFY(2 * score.wins + score.draws >= 14);
            weaker = playerOf(skill);
        }
    }
};

QTEST_APPLESS_MAIN(ChessEngineTest)
#include "ChessEngineTest.moc"
