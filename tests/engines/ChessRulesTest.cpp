// The rules of chess: the generator, the ends of a game, FEN, SAN and refusals.
#include "games/chess/Chess.h"
#include "support/TestSupport.h"

#include <QFile>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

constexpr const char *usual = "";
constexpr const char *kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
constexpr const char *corners = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";
constexpr const char *promoting = "3r3k/4P3/8/8/8/8/8/K7 w";
constexpr const char *pawnOrBishop = "4k3/8/8/8/8/2n5/1P1B4/4K3 w";
constexpr const char *threeQueens = "8/7k/8/8/Q2Q4/8/8/Q3K3 w";
constexpr const char *knightDance = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";

Position from(const QString &fen, const QString &moves = {})
{
    return positionFrom("chess", {.startPosition = fen.toStdString()}, moves.toStdString());
}

Cell cell(std::string_view name)
{
    return *Cell::fromName(name);
}

void addColumns(const char *answer)
{
    QTest::addColumn<QString>("fen");
    QTest::addColumn<QString>("moves");
    QTest::addColumn<QString>(answer);
}

void addRow(const char *fen, const char *moves, const char *answer)
{
    QTest::addRow("%s: %s", fen, moves) << fen << moves << answer;
}

Position positionOfRow()
{
    QFETCH(const QString, fen);
    QFETCH(const QString, moves);
    return from(fen, moves);
}

/// The refusal, or else the move's notation.
QString answerTo(Position position, const QString &move)
{
    const auto refusal = position.play(move.toStdString());
    return refusal ? reasonOf(refusal) : text(position.lastStep().notation);
}

} // namespace

class ChessRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsMoves()
    {
        QCOMPARE(from(usual).perft(0), 1U);
        QCOMPARE(from(usual).perft(4), 197'281U);
        QCOMPARE(from(kiwipete).perft(4), 4'085'603U);
        QCOMPARE(from("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w").perft(5), 674'624U);
        QCOMPARE(from("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ").perft(3), 62'379U);
        QCOMPARE(from("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w").legalMoves().size(), 218U);
    }

    void perftIgnoresDraws()
    {
        QCOMPARE(from("k7/8/8/8/8/8/8/K7 w").perft(2), 9U);
        QCOMPARE(from(usual, knightDance).perft(2), 400U);
    }

    void matchesTheReferenceCounts()
    {
        const QString path = referencePath("chess-perft.tsv");
        if (path.isEmpty())
            QSKIP("The reference data is absent.");
        QFile file(path);
        QVERIFY(file.open(QFile::ReadOnly));
        const QStringList rows = QString(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QString &row : rows) {
            const QStringList fields = row.split('\t');
            if (fields[1].toInt() <= repetitions(4, 5))
                QCOMPARE(from(fields[0]).perft(fields[1].toInt()), fields[2].toULongLong());
        }
    }

    void writesFen_data()
    {
        addColumns("written");
        addRow(usual, "e4 c5 Nf3",
               "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
        addRow(corners, "O-O O-O-O", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
        addRow(corners, "Rxa8+", "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1");
        addRow(corners, "Rg1 Kd7 Rh1", "r6r/3k4/8/8/8/8/8/R3K2R b Q - 3 2");
        addRow(promoting, "exd8=R+", "3R3k/8/8/8/8/8/8/K7 b - - 0 1");
        addRow("4k3/3p4/8/4P3/8/8/8/K7 b", "d5", "4k3/8/8/3pP3/8/8/8/K7 w - d6 0 2");
        addRow("4k3/3p4/8/4P3/8/8/8/K7 b", "d5 exd6", "4k3/8/3P4/8/8/8/8/K7 b - - 0 2");
        addRow("4k3/3p4/8/K3P2r/8/8/8/8 b", "d5", "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 2");
        addRow("r2k3r/8/8/8/8/8/8/4K2R w KQkq - 7 0", "", "r2k3r/8/8/8/8/8/8/4K2R w K - 7 1");
        addRow("4k3/8/8/3nP3/8/8/8/K7 w - d6", "", "4k3/8/8/3nP3/8/8/8/K7 w - - 0 1");
        addRow("4k3/3n4/8/3pP3/8/8/8/K7 w - d6", "", "4k3/3n4/8/3pP3/8/8/8/K7 w - - 0 1");
    }

    void writesFen() { QTEST(text(positionOfRow().fen()), "written"); }

    void refusesFen_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("chess") << "eight ranks";
        QTest::newRow("k7/8/8/8/8/8/8/K8 w") << "Rank 1 of the FEN does not have eight";
        QTest::newRow("k7/8/8/8/8/8//K7 w") << "Rank 2 of the FEN does not have eight";
        QTest::newRow("k6x/8/8/8/8/8/8/K7 w") << "\"k6x\"";
        QTest::newRow("8/8/8/8/8/8/8/K7 w") << "exactly one king";
        QTest::newRow("k7/8/8/8/8/8/8/KK6 w") << "exactly one king";
        QTest::newRow("k7/8/8/8/8/8/8/KP6 w") << "first or the last rank";
        QTest::newRow("k7/8/8/8/8/8/1QQQQQQQ/KQQQ4 b") << "promoted pieces";
        QTest::newRow("k7/8/8/8/8/8/8/K7") << "side to move";
        QTest::newRow("k7/8/8/8/8/8/8/K7 w X") << "castling rights";
        QTest::newRow("k7/8/8/8/8/8/8/K7 w - e9") << "en passant";
        QTest::newRow("k7/8/8/8/8/8/8/K7 w - - -1 1") << "\"-1\"";
        QTest::newRow("k7/8/8/8/8/8/8/K7 w - - 0 2147483647") << "\"2147483647\"";
        QTest::newRow("k7/8/8/8/8/8/8/K7 w - - 0 1 2") << "six fields";
        QTest::newRow("k7/8/8/8/8/8/8/RK6 w") << "not to move is in check";
        QTest::newRow("k7/K7/8/8/8/8/8/8 w") << "not to move is in check";
        QTest::newRow("k6R/8/8/8/8/8/8/RK5B b") << "more than two";
    }

    void refusesFen()
    {
        QFETCH(const QString, cause);
        const auto start = gameCalled("chess").startAt({.startPosition = QTest::currentDataTag()});
        const QString reason = reasonOf(std::get<Refusal>(start));
        QVERIFY2(reason.contains(cause), qPrintable(reason));
    }

    void ends_data()
    {
        addColumns("verdict");
        const char *const material = "draw Neither side has enough material to give checkmate.";
        const char *const repetition = "draw The same position came up three times.";
        addRow(usual, "f3 e5 g4 Qh4", "second Checkmate.");
        addRow("k7/8/8/8/8/8/8/KQ6 w", "Qb6", "draw Stalemate: no legal move, and no check.");
        addRow(usual, knightDance, repetition);
        // Castling rights tell positions apart, and so does en passant, but only if it is legal.
        addRow(corners, "Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8", "ongoing ");
        addRow("4k3/3p4/8/4P3/8/8/8/K7 b", "d5 Ka2 Kf8 Ka1 Ke8 Ka2 Kf8 Ka1 Ke8", "ongoing ");
        addRow("4k3/3p4/8/K3P2r/8/8/8/8 b", "d5 Ka4 Kf8 Ka5 Ke8 Ka4 Kf8 Ka5 Ke8", repetition);
        addRow("k7/8/1K6/8/8/8/8/7R w - - 98", "Rh2", "ongoing ");
        addRow("k7/8/1K6/8/8/8/8/7R w - - 99", "Rh2",
               "draw Fifty moves each passed with no capture or pawn move.");
        addRow("k7/8/1K6/8/8/8/8/7R w - - 99", "Rh8", "first Checkmate.");
        addRow("k7/8/1K6/8/8/8/P7/8 w - - 99", "a3", "ongoing ");
        addRow("k7/8/8/8/8/8/r7/K7 w", "Kxa2", material);
        addRow(promoting, "exd8=N", material);
        addRow("kb6/8/8/8/8/8/8/K1B1B3 w", "", material);
        addRow("kb6/8/8/8/8/8/8/KB6 w", "", "ongoing ");
        addRow("kn6/8/8/8/8/8/8/KB6 w", "", "ongoing ");
        addRow("k7/8/8/8/8/8/8/KNN5 w", "", "ongoing ");
    }

    void ends()
    {
        const Position position = positionOfRow();
        const Outcome outcome = position.outcome();
        QTEST(text(keyOf(outcome.result)) + ' ' + text(outcome.reason.text()), "verdict");
        QCOMPARE(position.legalMoves().empty(), outcome.result != Result::Ongoing);
    }

    void givenMovesPlayThroughDraws()
    {
        const GameSetup eight{.options = {{option::givenMoves, "8"}}};
        const Position last = positionFrom("chess", eight, knightDance);
        QCOMPARE(last.turn(), Turn::First);
        QCOMPARE(after(last, "Nf3").outcome().result, Result::Draw);
        QCOMPARE(positionFrom("chess", eight, "f3 e5 g4 Qh4").turn(), Turn::None);
        const GameSetup bare{"", "k7/8/8/8/8/8/8/K7 w", {{option::givenMoves, "1"}}};
        QCOMPARE(positionFrom("chess", bare, "Kb1").turn(), Turn::Second);
    }

    void knowsWhoCanStillWin()
    {
        QVERIFY(!from("kq6/8/8/8/8/8/8/K7 w").canStillWin(Side::First));
        QVERIFY(from("kq6/8/8/8/8/8/8/K7 w").canStillWin(Side::Second));
        QVERIFY(!from("kq6/8/8/8/8/8/8/KN6 w").canStillWin(Side::First));
        QVERIFY(from("kr6/8/8/8/8/8/8/KN6 w").canStillWin(Side::First));
        QVERIFY(!from("kr6/8/8/8/8/8/8/KB6 w").canStillWin(Side::First));
        QVERIFY(from("k7/p7/8/8/8/8/8/KB6 w").canStillWin(Side::First));
    }

    void namesMoves_data()
    {
        addColumns("words");
        addRow(usual, "g1f3", "Nf3|knight to f3|");
        addRow(kiwipete, "d5e6", "dxe6|pawn takes e6|Takes a pawn.");
        addRow(corners, "e1c1", "O-O-O|castles queenside|The rook goes to d1.");
        addRow(usual, "e4 a6 e5 d5 e5d6", "exd6|pawn takes d6|Takes the pawn on d5 en passant.");
        addRow(usual, "f3 e5 g4 d8h4", "Qh4#|queen to h4|");
        addRow(promoting, "e7d8q",
               "exd8=Q+|pawn takes d8, queen|Takes a rook. Promotes to a queen. Check.");
        addRow(threeQueens, "d4d1", "Qdd1|queen on d4 to d1|");
        addRow(threeQueens, "a1a2", "Q1a2|queen on a1 to a2|");
        addRow(threeQueens, "a4d1", "Qa4d1|queen on a4 to d1|");
        addRow("4k3/8/8/b7/8/2N5/8/4K1N1 w", "g1e2", "Ne2|knight to e2|");
        addRow("4k3/8/8/8/4N3/8/8/K3R3 w", "e4f6", "Nf6+|knight to f6|Double check.");
    }

    void namesMoves()
    {
        const Step step = positionOfRow().lastStep();
        QTEST(text(step.words.name.text() + '|' + step.words.name.aloud().text() + '|')
                  + english(step.effects),
              "words");
    }

    void reads_data()
    {
        addColumns("answer");
        for (const char *written : {"Nf3", "nf3", "NF3", "G1F3", "Ng1-f3", "Ngf3", "Nxf3+!?"})
            addRow(usual, written, "g1f3");
        for (const char *written : {"b4", "B4", "b2-b4", "B2B4", "B2b4", "Pb4"})
            addRow(usual, written, "b2b4");
        for (const char *written : {"O-O", "0-0", "o-o", "OO", "e1g1", "O-O+"})
            addRow(corners, written, "e1g1");
        for (const char *written : {"e8=B", "e8B", "e8b", "E7E8B", "e8(B)"})
            addRow(promoting, written, "e7e8b");
        for (const char *written : {"exd6", "ed6", "exd6 e.p.", "exd6ep+", "e5:d6"})
            addRow("4k3/8/8/3pP3/8/8/8/K7 w - d6", written, "e5d6");
        addRow(pawnOrBishop, "bxc3", "b2c3");
        addRow(pawnOrBishop, "Bxc3", "d2c3");
        addRow(pawnOrBishop, "be3", "d2e3");
        addRow("k7/8/3B4/8/8/8/1P1B4/4K3 w", "B2b4", "d2b4");
        addRow("k7/8/3B4/8/8/8/1P1B4/4K3 w", "B2B4", "b2b4");
    }

    void reads()
    {
        QFETCH(const QString, fen);
        QFETCH(const QString, moves);
        QTEST(answerTo(from(fen), moves), "answer");
    }

    void refuses_data()
    {
        addColumns("cause");
        for (const char *written :
             {"", "x", "+", "e9", "N", "e2e4e5", "O-O-O-O", "2e4", "\xc3\xa9"})
            addRow(usual, written, "is not a move");
        addRow(usual, "e3e4", "no piece on e3");
        addRow(usual, "e7e5", "e7 is not yours");
        addRow(usual, "e5", "A pawn moves one square");
        addRow(usual, "exd3", "diagonally only to take");
        addRow(usual, "Nd4", "no knight");
        addRow(usual, "Qh5", "e2 is in the way");
        addRow(usual, "a1a2", "own pieces is on a2");
        addRow(usual, "e2e4q", "Only a pawn that reaches");
        addRow("k7/8/8/8/8/4p3/4P3/K7 w", "e3", "straight ahead");
        addRow("4k3/8/8/8/8/2n5/1P6/4K3 w", "Bxc3", "no bishop");
        addRow(threeQueens, "Qd1", "ambiguous");
        addRow(threeQueens, "Qad1", "as in Q1d1 or Qa4d1");
        addRow(promoting, "e8", "as in e7e8q");
        addRow(promoting, "e8=K", "queen, rook, bishop or knight");
        addRow("4k3/8/8/b7/8/2N5/8/4K1N1 w", "Nd5", "c3 is pinned");
        addRow("4k3/8/8/b7/8/8/8/4K1N1 w", "Nf3", "in check from a5");
        addRow("4k3/8/8/b7/8/8/8/4K1N1 w", "Kd2", "would be in check on d2");
        addRow(usual, "O-O", "f1 is in the way");
        addRow(corners, "e1h1", "two squares towards the rook");
        addRow("4k3/8/8/8/8/8/8/R3K2R w Q", "O-O", "has moved");
        addRow("4k3/8/8/8/8/8/8/R4K1R w", "O-O", "has moved");
        addRow("k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "out of check");
        addRow("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", "through check: f1");
        addRow("k5r1/8/8/8/8/8/8/4K2R w K", "O-O", "into check: g1");
    }

    void refuses()
    {
        QFETCH(const QString, fen);
        QFETCH(const QString, moves);
        QFETCH(const QString, cause);
        const QString answer = answerTo(from(fen), moves);
        QVERIFY2(answer.contains(cause), qPrintable(answer));
    }

    void saysWhyAPieceCannotBePicked()
    {
        const auto why = [](const char *fen, const char *square) {
            return reasonOf(from(fen).refusalOf({.cells = {cell(square)}}));
        };
        QVERIFY(why(usual, "a1").contains("blocked"));
        QVERIFY(why("4k3/8/8/b7/8/2N5/8/4K3 w", "c3").contains("pinned"));
        QVERIFY(why("4k3/8/8/b7/8/8/8/4K1N1 w", "g1").contains("cannot help"));
        QVERIFY(why("k7/8/8/8/8/1q6/7P/K7 w", "a1").contains("no safe square"));
    }

    void showsThePosition()
    {
        const Position position = from(usual, "e4 e6 e5 d5 exd6");
        QCOMPARE(namesOf(position.lastStep().captures), "d5");
        QCOMPARE(namesOf(*position.attackersOf(cell("d6"))), "c7 d8 f8");
        QCOMPARE(namesOf(*position.attackersOf(cell("c7"))), "d6 d8");
        QCOMPARE(position.view().tallies.first.text(), "Taken: 1");

        const BoardView mated = from(usual, "f3 e5 g4 Qh4").view();
        QCOMPARE(mated.cells.size(), 64U);
        QCOMPARE(mated.cells.front().piece, (Piece{'r', Side::Second, "black-rook"}));
        const CellView &king = *mated.find(cell("e1"));
        QCOMPARE(king.pieceName.text(), "white king");
        QVERIFY(king.inCheck && king.deciding);
    }

    void offersFourPromotions()
    {
        const Position position = from(promoting);
        QStringList choices;
        for (const LegalMove &move : position.legalMoves()) {
            const MoveWords words = position.wordsFor(move.notation);
            if (move.picks.cells.back() == cell("e8"))
                choices << text(*move.picks.token + words.label.text()) + text(words.art);
        }
        QCOMPARE(choices.join(' '),
                 "QQueenwhite-queen RRookwhite-rook BBishopwhite-bishop NKnightwhite-knight");
    }

    void randomGamesSurviveBeingWrittenDown()
    {
        Random random(1);
        for (int round = 0; round < repetitions(30, 600); ++round) {
            chess::Chess game = from(round % 2 == 0 ? usual : kiwipete).as<chess::Chess>();
            while (game.turn() != Turn::None) {
                const chess::Diagram copy = std::get<chess::Diagram>(chess::readFen(game.fen()));
                QCOMPARE(chess::fenOf(copy), game.fen());
                QCOMPARE(copy.board.hash(), game.board().hash());
                int noisy = 0;
                for (const chess::Move move : game.legalMoves()) {
                    QVERIFY(std::get<chess::Move>(game.read(sanOf(copy.board, move))) == move);
                    QVERIFY(std::get<chess::Move>(game.read(move.notation())) == move);
                    noisy += move.promotes() || !game.capturesOf(move).empty() ? 1 : 0;
                }
                QCOMPARE(noisyMovesOf(copy.board).size(), noisy);
                game.play(random.among(game.legalMoves()));
            }
        }
    }
};

QTEST_APPLESS_MAIN(ChessRulesTest)
#include "ChessRulesTest.moc"
