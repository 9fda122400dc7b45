// Draughts files: their variants, results and short captures.
#include "engines/GameFileSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class PdnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &summary) {
            QTest::newRow(name) << bytes << summary;
        };
        for (const auto &[token, result] : {std::pair{"1-0", "first"},
                                            {"2-0", "first"},
                                            {"0-1", "second"},
                                            {"0-2", "second"},
                                            {"1-1", "draw"},
                                            {"1/2-1/2", "draw"},
                                            {"0-0", "ongoing"}})
            row(token, "1. 32-28 " + QByteArray(token) + " 1. 11-15 " + token,
                QString("international %1 32-28 | english %1 11-15").arg(result));
        row("moves that begin like results", "[FEN \"W:WK1:BK2\"] 1. 1-12 2-11 2. 12-1 1-1",
            "international draw W:WK1:BK2 1-12 2-11 12-1");
        row("padding", "1.32-28 17-22 2. 28x\n17 11 x 22 3. 37-32  6-11 4. 41-37  1- 6 2-0",
            "international first 32-28 17-22 28x17 11x22 37-32 6-11 41-37 1-6");
        row("noughts, and a dash for a capture", "1. 09-14 22-18! 2. 05-09 18-15 3. 11-18 *",
            "english ongoing 9-14 22-18 5-9 18-15 11x18");
        row("a long GameType", "[GameType \"20,W,10,10,N2,0\"] *", "international ongoing");
        row("kings without their K", "[FEN \"W:W1,30:B2,29.\"] *",
            "english ongoing W:WK1,30:B2,K29");
        row("a server's FEN", "[FEN \"W:W45:B6:H0:F1\"] *", "international ongoing W:W45:B6");
        row("the variant of the other games", "[FEN \"W:W20:B9\"] * 1. 32-28 *",
            "international ongoing W:W20:B9 | international ongoing 32-28");
        row("the variant that the moves fit", "[FEN \"W:W20:B9\"] 1. 20-14 *",
            "international ongoing W:W20:B9 20-14");
        row("no change of variant to excuse a move", "[FEN \"W:W20:B9\"] 1. 20-14 * 1. 11-15 *",
            "english ongoing 11-15 | game 1, line 1: Move 1 (20-14): ...");

        // From 2, Black reaches 18 by way of either 9 or 11.
        const QByteArray fork = "[FEN \"B:W6,7,14,15,30:B2\"] 1. 2x18 ";
        const QString forkRead = "english ongoing B:W6,7,14,15,30:B2 ";
        row("a capture that a later move settles", fork + "30-25 2. 18-23 7-3 *",
            forkRead + "2x9x18 30-25 18-23 7-3");
        row("the other way", fork + "30-25 2. 18-23 6-1 *", forkRead + "2x11x18 30-25 18-23 6-1");
        row("a capture that nothing settles", fork + "*", forkRead + "2x9x18 (notice)");
        row("the furthest fault", fork + "6-1\n2. 18-19 *", "game 1, line 2: Move 2 (18-19): ...");
        row("some of the landings", "[FEN \"B:W6,14,23:B2\"] 1. 2x18x27 1-0",
            "english first B:W6,14,23:B2 2x9x18x27");

        row("jumps one by one", "[FEN \"B:W6,14,23,30:B2\"] 1. 2x9 9x18 2. 18x27 30-25 *",
            "english ongoing B:W6,14,23,30:B2 2x9x18x27 30-25");
        const QByteArray english = "[GameType \"21\"] ";
        row("letters, from the first side", english + "1. e3-d4 d6c5 *",
            "english ongoing 10-15 23-19");
        row("letters, from White", english + "1. d6-e5 e3-f4 *", "english ongoing 10-15 23-19");
        row("letters in a FEN", english + "[FEN \"W:Wa1,Kc3:Bh8\"] 1. a1-b2 *",
            "english ongoing W:W29,K22:B4 29-25");
        row("letters on the large board", "[Variant \"International\"] 1. d4-e5 *",
            "international ongoing 32-28");
        for (const auto &[score, result] :
             {std::pair{"6-4", "first"}, {"5-5", "draw"}, {"0-10", "second"}}) {
            const QString read = QString("international %1 32-28").arg(result);
            row(score, "1. 32-28 " + QByteArray(score), read);
            QTest::addRow("tag %s", score)
                << "[Result \"" + QByteArray(score) + "\"] 1. 32-28 " + score << read;
        }
        row("clock times after a score", "[Result \"6-4\"] 1. 32-28 6-4 (1.30/1.45)",
            "international first 32-28");
        row("capitals", english + "1. E3-D4 *", "english ongoing 10-15");
        row("letters that open on the large board", "1. d4-e5 *", "international ongoing 32-28");
        row("jumps with dashes", "[FEN \"B:W6,14,30:B2\"] 1. 2-09 9-18 *",
            "english ongoing B:W6,14,30:B2 2x9x18");
        row("a plus draw", "[Result \"1+-1-\"] 1. 32-28 1+-1-", "international draw 32-28");
        row("a later setup", "1. 32-28 /FEN \"W:W45:B6\"/ 45-40 *",
            "international ongoing 32-28 (notice)");

        row("Russian by its type", "[GameType \"25\"] 1. c3-d4 *",
            "game 1, line 1: Russian draughts is not...");
        row("Russian by its squares", "1. c3-d4 *",
            "game 1, line 1: By its squares this is Russian or Brazilian...");
        row("Italian by its squares", "1. 22-19 *",
            "game 1, line 1: By its squares this is Italian...");
        row("another game", "[Event \"\"]\n[GameType \"40\"] 1. 32-28 * 1. 32-28 *",
            "international ongoing 32-28 | game 1, line 2: Frisian draughts is not supported...");
        row("another board", "[GameType \"20,W,12,12,N2,0\"] *", "game 1, line 1: GameType ...");
        row("a variant", R"([GameType "20"][Variant "Antidraughts"] *)",
            "game 1, line 1: The variant \"Antidraughts\" is not supported.");
    }

    void reads()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, summary);
        QCOMPARE(summaryLike(summary, fileOf(bytes, "a.pdn")), summary);
    }

    void blackIsFirstOnlyInEnglishDraughts()
    {
        const QByteArray names = R"([White "w"][Black "b"])";
        const WholeFile file = fileOf(names + "1. 11-15 *" + names + "1. 32-28 *", "a.pdn");
        QCOMPARE(text(file.games.at(0).players.first), "b");
        QCOMPARE(text(file.games.at(1).players.first), "w");
    }

    void writesWhatItRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("again");
        // Without a second text, it comes back as it went in.
        const auto row = [](const char *name, const QByteArray &bytes, const QString &again = {}) {
            QTest::newRow(name) << bytes << (again.isEmpty() ? QString(bytes) : again);
        };
        const QByteArray large = "[GameType \"20\"] ";
        row("notes",
            large + "{Start} 1. 32-28 $1 {[%clk 1:00:00] a} (1. 33-29 19-23) 1... 19-23 *");
        row("a result", "[Result \"6-4\"] " + large + "1. 32-28 6-4",
            "[Result \"6-4\"] " + large + "1. 32-28 *");
        row("a forced move", large + "1. 32-28* *", large + "1. 32-28 $7 *");
        row("a setup", large + "1. 32-28 (/FEN \"B:W45:B6\"/ 1... 6-11) *");
        const QByteArray jumps = R"([GameType "21"] [FEN "B:W6,14,23:B2"] [SetUp "1"] 1. )";
        row("only the ends of a capture", jumps + "2x9x18x27 *", jumps + "2x27 *");
        const QByteArray fork = R"([GameType "21"] [FEN "B:W6,7,14,15:B2"] [SetUp "1"] 1. )";
        row("the whole route where two have the same ends", fork + "2x11x18 (1. 2x9x18) *");
        const QByteArray king = large + R"([FEN "W:WK47:B14,19,29,31,42"] [SetUp "1"] 1. )";
        row("a king's landing right behind the piece", king + "47x33x24x13x36 *",
            king + "47x38x24x13x36 *");
    }

    void writesWhatItRead()
    {
        QFETCH(const QByteArray, bytes);
        QTEST(rewritten(bytes, "a.pdn"), "again");
    }

    void writesEachVariantInItsOwnWay()
    {
        FiledGame game = gameOf(recordOf("draughts", {"english"}, "11-15 22-18 15x22"),
                                Result::FirstWins, {"one", "two"});
        QCOMPARE(text(written(game)).section('\n', 4), R"([White "two"]
[Black "one"]
[Result "1-0"]
[GameType "21"]

1. 11-15 22-18 2. 15x22 *

)");
        game =
            gameOf(recordOf("draughts", {"international", "B:W45:B6"}, "6-11 45-40"), Result::Draw);
        QCOMPARE(text(written(game)).section('\n', 6), R"([Result "1-1"]
[SetUp "1"]
[FEN "B:W45:B6"]
[GameType "20"]

1... 6-11 2. 45-40 *

)");
    }
};

QTEST_APPLESS_MAIN(PdnTest)
#include "PdnTest.moc"
