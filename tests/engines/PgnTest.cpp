// Chess files, and the tokenizer that draughts files share.
#include "engines/GameFileSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class PgnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &summary) {
            QTest::newRow(name) << bytes << summary;
        };
        const QString opening = "ongoing e2e4 e7e5 g1f3";
        row("glued numbers", "1.e4 1...e5 2.Nf3", opening);
        row("no numbers", "e4 e5 Nf3", opening);
        row("numbers without dots", "[Event \"\"] 1 e4, e5, 2 Nf3", opening);
        row("comments", "{a (} 1. e4 {b ; [c]} e5 ; d {\n% e4\n2. Nf3 [%clk 1:00]", opening);
        row("glyphs", "1. e4!? $14 e5$2 +- 2. Nf3 N ±", opening);
        row("variations", "1. e4 (1. d4 {)} (1. c4 1-0) --) e5 (1... c5) 2. Nf3", opening);
        row("an illegal variation", "1. e4 e5 (1... e4) 2. Nf3", opening + " (notice)");
        row("figurines", "1. e4 1…e5 2.\u00A0♘f3 ½–½", "draw e2e4 e7e5 g1f3");
        row("a title", "My best games (2024), part 1\n\n[Event \"a\"]\n1. e4 e5 2. Nf3", opening);
        row("blank lines among tags", "[Event \"a\"]\n\n[Result \"0-1\"]\n\n1. d4", "second d2d4");
        row("a result in the moves alone", "[Result \"*\"] 1. d4 1-0", "first d2d4");
        row("no result token", "[Event \"a\"]\n1. d4\n[Event \"b\"]\n1. c4",
            "ongoing d2d4 | ongoing c2c4");
        row("no tags", "1. d4 1-0 1. c4 0-1", "first d2d4 | second c2c4");
        row("tags alone", "[Event \"a\"]\n[Result \"1-0\"]\n[Event \"b\"]", "first | ongoing");
        row("joined files", "\uFEFF1. d4 *\n\uFEFF[Event \"b\"] 1. c4 *\x1A",
            "ongoing d2d4 | ongoing c2c4");
        row("noughts, en passant and promotion",
            "[FEN \"4k3/8/8/3pP3/8/8/p7/4K2R w K d6 0 9\"] 9. exd6 e.p. Kd7 10. 0-0 a1=N *",
            "ongoing 4k3/8/8/3pP3/8/8/p7/4K2R w K d6 0 9 e5d6 e8d7 e1g1 a2a1n");
        row("the usual start spelt out",
            "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"] 1. d4",
            "ongoing d2d4");
        row("through repetition", "1. Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4",
            "ongoing" + QString(" g1f3 g8f6 f3g1 f6g8").repeated(2) + " e2e4");
        for (const char *null : {"--", "Z0", "0000", "@@@@"})
            row(null, "1. e4 " + QByteArray(null) + " 2. d4 1-0", "first e2e4 (notice)");

        const QString mate = "first e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7";
        row("German", "1. e4 e5 2. Lc4 Sc6 3. Dh5 Sf6 4. Dxf7# 1:0", mate);
        row("Spanish", "1. e4 e5 2. Ac4 Cc6 3. Dh5 Cf6 4. Dxf7++ 1-0", mate);
        row("French", "1. e4 e5 2. Fc4 Cc6 3. Dh5 Cf6 4. Dxf7# 1-0", mate);
        row("Dutch", "1. e4 e5 2. Lc4 Pc6 3. Dh5 Pf6 4. Dxf7# 1-0", mate);
        row("Hungarian", "1. e4 e5 2. Fc4 Hc6 3. Vh5 Hf6 4. Vxf7# 1-0", mate);
        row("Hungarian B", "1. a4 Hf6 2. Ba3", "ongoing a2a4 g8f6 a1a3");
        row("a king that looks like a rook", "1. e4 e5 2. Re2", "ongoing e2e4 e7e5 e1e2 (notice)");
        row("a knight or a pawn", "1. Pf3 d5", "ongoing g1f3 d7d5 (notice)");
        row("P for every pawn", "1. Pe4 Pe5 2. Nf3", opening);
        row("the language of the other games", "1. Pf3 d5 * 1. e4 e5 2. Lc4 *",
            "ongoing g1f3 d7d5 | ongoing e2e4 e7e5 f1c4");
        row("capitals for files", "[Event \"a\"] 1. E2-E4 E7-E5 2. G1-F3", opening);
        const QByteArray pawn = "[FEN \"8/1P6/8/8/8/5k2/8/K7 w - - 0 1\"] 1. ";
        for (const char *move :
             {"b8(Q)", "b8 (Q)", "b8(q)", "b8(♕)", "♙b8=♕", "b8/Q", "b8Q", "b8=D", "b8(D)+"})
            row(move, pawn + move + " *", "ongoing 8/1P6/8/8/8/5k2/8/K7 w - - 0 1 b7b8q");
        for (const char *mark : {" ep", " e. p.", " EP", " a.p.", " e.p.", "ep", " (ep)", " e.p.+"})
            row(mark, "1. e4 h6 2. e5 f5 3. exf6" + QByteArray(mark) + " Nxf6",
                "ongoing e2e4 h7h6 e4e5 f7f5 e5f6 g8f6");
        for (const auto &[score, result] : {std::pair{"0-0", "ongoing"},
                                            {"0:1", "second"},
                                            {"+/-", "first"},
                                            {"-:+", "second"},
                                            {"-/-", "ongoing"},
                                            {"½:½", "draw"},
                                            {"0.5-0.5", "draw"},
                                            {"1 - 0", "first"}})
            row(score,
                "[Result \"" + QByteArray(score) + "\"] 1. d4 " + score + "\n[Event \"b\"] *",
                result + QString(" d2d4 | ongoing"));
        row("a double forfeit without its tag", "[Event \"a\"]\n0-0", "ongoing");
        row("0-0 that cannot be castling", "1. e4 e5 0-0", "ongoing e2e4 e7e5 (notice)");
        const QByteArray ready = "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 ";
        const QString italian = opening + " b8c6 f1c4 f8c5";
        row("0-0 with a number", ready + "4. 0-0", italian + " e1g1");
        row("0-0 without one", ready + "0-0 {a} {b}\n----", italian);
        row("a forfeit without its tag", "[Event \"a\"]\n-/+", "second");
        row("half points", "1. d4 0,5:0,5 1. c4 1-0.", "draw d2d4 | first c2c4");
        row("square brackets over two lines", "1. e4 e5 [1... c5\n2. c3] 2. Nf3", opening);
        row("a careless right to castle", "[FEN \"r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 1\"] *",
            "ongoing r4rk1/8/8/8/8/8/8/R4RK1 w - - 0 1");
        row("an unknown result", "[Result \"maybe\"] 1. d4", "ongoing d2d4 (notice)");

        const QByteArray good = "\n\n[Event \"b\"]\n1. c4 *";
        const QString bad = "ongoing c2c4 | game 1, line ";
        row("an illegal move", "1. e4 e5\n2. Ke3 Nc6 1-0" + good, bad + "2: Move 2 (Ke3): ...");
        row("CRLF", "1. e4\r\n\r\ne4 *" + good, bad + "3: Move 1 (e4): ...");
        row("lone CR", "1. e4 ; x\r\re4 *" + good, bad + "3: Move 1 (e4): ...");
        row("an open comment", "1. e4\n{oh" + good + " {so}", bad + "2: A comment is not closed.");
        row("an open variation", "1. e4\n(1. d4 *" + good, bad + "2: A variation is not closed.");
        row("a stray bracket", "1. e4 ) *" + good,
            bad + "1: A bracket closes a variation that was not opened.");
        row("an open tag", "[Event \"a\"]\n[White \"b\n1. e4 *" + good,
            bad + "2: The tag [White \"b is not closed.");
        row("a variant", "[Event \"a\"]\n[Variant \"Atomic\"] *" + good,
            bad + "2: The variant \"Atomic\" is not supported.");
        for (const char *fen : {"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1",
                                "nrbkqbrn/pppppppp/8/8/4P3/8/PPPP1PPP/NRBKQBRN b KQkq - 0 1",
                                "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1"})
            row(fen, "[FEN \"" + QByteArray(fen) + "\"] 1. O-O *" + good,
                bad + "1: This is Chess960, which is not supported.");
        row("two languages", "1. Nf3 e5 2. d4 Nc6 3. a3 Cxd4 *" + good,
            bad + "1: Move 3 (Cxd4): ...");
        row("a slip in German", "1. Sf3 Sf6 2. Lc4 *" + good, bad + "1: Move 2 (Lc4): ...");
        row("a bad FEN", "[Event \"a\"]\n[FEN \"8/8\"] *" + good, bad + "2: ...");
        row("stray bytes",
            "1. e\xFF\x7F"
            "4 *"
                + good,
            bad + "1: Move 1 (eÿ4): \"eÿ4\" is not a move.");
    }

    void reads()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, summary);
        QCOMPARE(summaryLike(summary, fileOf(bytes, "a.pgn")), summary);
    }

    void readsNames_data()
    {
        QTest::addColumn<QByteArray>("tag");
        QTest::addColumn<QString>("name");
        const auto row = [](const char *title, const QByteArray &tag, const QString &name) {
            QTest::newRow(title) << tag << name;
        };
        // NOLINTBEGIN(modernize-raw-string-literal): moc cannot parse these when they are raw.
        row("escapes", "[White \"a \\\"b\\\" \\\\ c\"]", "a \"b\" \\ c");
        row("bare quotes", R"([White "Al "The [K]" ["x"] Li"])", R"(Al "The [K]" ["x"] Li)");
        row("one bare quote", "[White \"5\" tall\"][Site \"x\"]", "5\" tall");
        row("a bare backslash", "[White \"C:\\games\\\"]", "C:\\games\\");
        // NOLINTEND(modernize-raw-string-literal)
        row("spaces and case", R"([ white  " a " ])", "a");
        row("no quotes", "[White Ada L]", "Ada L");
        row("unknown", R"([White "?"])", "");
        row("Windows-1252", "[White \"\x8Aimon R\xE9ti\"]", "Šimon Réti");
        row("controls", "[White \"a\tb\x1B[0m\xC2\x9B.\"]", "a b [0m .");
        row("long", "[White \"" + QByteArray("é").repeated(500) + "\"]",
            QString("é").repeated(127));
    }

    void readsNames()
    {
        QFETCH(const QByteArray, tag);
        const WholeFile file = fileOf(tag + "\n[Black \"z\"]\n1. e4 *", "a.pgn");
        QCOMPARE(summaryOf(file), "ongoing e2e4");
        QTEST(text(file.games[0].players.first), "name");
        QCOMPARE(text(file.games[0].players.second), "z");
    }

    void writesWhatItRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("again");
        // Without a second text, it comes back as it went in.
        const auto row = [](const char *name, const QByteArray &bytes, const QString &again = {}) {
            QTest::newRow(name) << bytes << (again.isEmpty() ? QString(bytes) : again);
        };
        row("all kinds of note",
            "{Start} 1. e4 $1 $14 {[%clk 0:01:00] [%eval 0.3] Best} ({Or} 1. d4 d5 (1... f5 $6) "
            "(1... c5) 2. c4) (1. c4) {Back} 1... e5 *");
        row("tags", R"([ECO "C20"] [white "A"] [My-Tag "x"] *)",
            R"([White "A"] [ECO "C20"] [My_Tag "x"] *)");
        row("signs", "1. e4!? e5?? +- 2. Nf3(!) N ± → *",
            "1. e4 $5 e5 $4 $18 2. Nf3 $1 $146 $16 {→} *");
        row("comments of each kind",
            "A title\n[Event \"?\"] 1. e4 {a} ;b}\n{c [%clk 1:00] d} 1-0 {e}",
            "[Result \"1-0\"] {A title} 1. e4 {[%clk 1:00] a b) c d e} 1-0");
        row("another language", "1. e4 e5 2. Sf3 (2. Dh5) *", "1. e4 e5 2. Nf3 (2. Qh5) *");
        row("a language that only a variation has", "1. e4 (1. Sf3) *", "1. e4 (1. Nf3) *");
        row("Dutch in a variation", "1. e4 (1. Pf3) *", "1. e4 (1. Nf3) *");
        row("words after the result", "1. e4 * White left (sad)\n{sic}\n\nNext\n1. d4 *",
            "1. e4 {White left (sad) sic} *");
        row("a tag twice", R"([Event "?"] [ECO "A"] [FEN ""] [SetUp "1"] [ECO "B"] [ECO ""] *)",
            R"([ECO "A; B"] *)");
        row("a null move in a variation", "1. e4 e5 (1... -- 2. d4) *");
        row("a null move in the main line", "1. e4 Z0 2. d4 {x} *", "1. e4 (1. e4 -- 2. d4 {x}) *");
        row("a line that cannot be played", "1. e4 (1. d4 d4 {no} 2. c4) (see page 3) *",
            "1. e4 {(see page 3)} (1. d4 {(d4 no 2. c4)}) *");
        row("a forfeit", R"([Result "+/-"] +/-)", R"([Result "1-0"] [OriginalResult "+/-"] 1-0)");
    }

    void writesWhatItRead()
    {
        QFETCH(const QByteArray, bytes);
        QTEST(rewritten(bytes, "a.pgn"), "again");
    }

    void writesTheRosterAndNumbersFromTheFen()
    {
        MatchRecord record = recordOf("chess",
                                      {.startPosition = "4k3/P7/8/8/8/8/8/4K2R b K - 3 41",
                                       .options = {{option::clock, "5+3"}}},
                                      "e8d7 e1g1 d7c6 a7a8q");
        record.ending = RoundEnding::OutOfTime;
        const FiledGame game = gameOf(record, Result::FirstWins, {"Ada", ""}, "2026-01-31");
        QCOMPARE(text(written(game)), R"([Event "?"]
[Site "?"]
[Date "2026.01.31"]
[Round "?"]
[White "Ada"]
[Black "?"]
[Result "1-0"]
[SetUp "1"]
[FEN "4k3/P7/8/8/8/8/8/4K2R b K - 3 41"]
[TimeControl "300+3"]
[Termination "time forfeit"]

41... Kd7 42. O-O Kc6 43. a8=Q+ 1-0

)");
    }
};

QTEST_APPLESS_MAIN(PgnTest)
#include "PgnTest.moc"
