// Go files: their trees, setup stones, handicaps and encodings.
#include "engines/GameFileSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class SgfTest : public QObject {
    Q_OBJECT

    /// Windows has it, but Wine does not.
    static bool hasChineseEncoding() { return encodedAs("a", "GB18030").has_value(); }

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &summary) {
            QTest::newRow(name) << bytes << summary;
        };
        row("corners", "(;RE[W+2.5];B[aa];W[ss];B[ia])", "19 second a19 t1 j19");
        row("first branches", "(;SZ[9](;B[aa](;W[bb])(;W[cc];B[dd]))(;B[ee]))", "9 ongoing a9 b8");
        row("a collection", "Mail (see below)\n(;SZ[9:9]RE[0])text(SZ[13]RE[B+R];B[aa])",
            "9 draw | 13 first a13");
        row("long names", "(;GaMe[1]SiZe[9]Black[aa];White [bb])", "9 ongoing a9 b8");
        row("brackets in a comment", R"((;C[a\] (;B[cc\]) \\];B[aa]))", "19 ongoing a19");
        row("through passes", "(;SZ[9];B[];W[tt];B[aa])", "9 ongoing pass pass a9");
        row("one colour twice", "(;SZ[9];B[aa];B[bb];W[cc])", "9 ongoing a9 pass b8 c7");
        row("White first", "(;SZ[9];W[aa])", "9 ongoing W:B:W a9");
        row("setup", "(;AB[ai:bh][ee]SZ[9];AE[ah]AW[ii]PL[W])", "9 ongoing W:Ba1,b1,b2,e5:Wj1");
        row("later setup", "(;SZ[9];B[aa];PL[W];W[bb];AE[aa];B[cc])", "9 ongoing a9 b8 (notice)");
        row("through a ko", "(;SZ[9]AB[ai][bh]AW[ch][di];B[ci];W[bi];B[ci])",
            "9 ongoing B:Ba1,b2:Wd1,c2 c1 b1 c1");

        row("the smallest board", "(;SZ[5];B[ee])", "5 ongoing e1");
        row("an even board", "(;SZ[18];B[ra])", "18 ongoing s18");
        row("the last PL", "(;SZ[9]PL[W]AB[aa];PL[B])", "9 ongoing B:Ba9:W");
        row("a suicide", "(;SZ[9]AB[ab][ba];W[aa];B[cc])", "9 ongoing W:Ba8,b9:W (notice)");
        row("PL at the end", "(;SZ[9];B[aa];PL[B])", "9 ongoing a9 pass");
        row("a bracket too many", "(;SZ[9];B[aa]);W[bb])", "9 ongoing a9 (notice)");
        row("stray text", "(;SZ[9];B[aa]C[a]b];W[bb])", "9 ongoing a9 b8 (notice)");
        row("an open tree before a date", "(;B[aa]\n(;DT[2020]RE[W+R];B[bb])",
            "19 ongoing a19 (notice) | 19 second b18");
        row("a bad variation", "(;SZ[9];B[aa](;W[bb])(;W[aa]))", "9 ongoing a9 b8 (notice)");

        const QByteArray good = "\n(;GM[1]SZ[9];B[aa])";
        const QString bad = "9 ongoing a9 | game 1, line ";
        row("a taken point", "(;B[aa]\n;W[aa])" + good, bad + "2: Move 2 (a19): ...");
        row("off the board", "(;SZ[9]\n;B[jj])" + good,
            bad + "2: B[jj] is not a point of this board.");
        row("a size", "(;\nSZ[21])" + good, bad + "2: The board size 21 is not supported...");
        row("an oblong", "(;SZ[19:9])" + good, bad + "1: The board size 19:9 is not supported...");
        row("another game", "(;GM[3])" + good, bad + "1: GM[3] is another game than Go.");
        row("a komi", "(;KM[lots])" + good, bad + "1: The komi \"lots\" is not a number.");
        row("no name", "(;[aa])" + good, bad + "1: The value [aa] has no property name.");
        row("an open tree", "(;B[aa]" + good, "19 ongoing a19 (notice) | 9 ongoing a9");
        row("an open value", "(;B[aa]\n;W[b" + good, "19 ongoing a19 (notice) | 9 ongoing a9");
    }

    void reads()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, summary);
        QCOMPARE(summaryLike(summary, fileOf(bytes, "a.sgf")), summary);
    }

    void readsKomiAndHandicap_data()
    {
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("komi");
        QTest::addColumn<QString>("handicap");
        const auto row = [](const char *nodes, const QString &summary, const QString &komi,
                            const QString &handicap) {
            QTest::newRow(nodes) << "19 ongoing " + summary << komi << handicap;
        };
        row("KM[7.500]HA[0];B[aa]", "a19", "7.5", "");
        row("KM[375];B[aa]", "a19", "7.5", "");
        row("KM[650];B[aa]", "a19", "6.5", "");
        row("KM[325];B[aa]", "a19", "6.5", "");
        row("KM[3.75];B[aa]", "a19", "7.5", "");
        row("KM[50]AP[GNU Go:3.8]AP[foxwq];B[aa]", "a19", "0.5", "");
        row("KM[700]AP[foxwq];B[aa]", "a19", "7", "");
        row("KM[50];B[aa]", "a19", "50", "");
        row("AP[foxwq]HA[0];B[as];B[bs];W[aa]", "W:Ba1,b1:W a19", "0", "2");
        row(";B[dp];B[pd];W[aa]", "a19", "0", "2");
        row("KM[-1,5]HA[1];B[aa]", "a19", "-1.5", "");
        row("HA[2]AB[pd][dp];W[aa]", "a19", "0", "2");
        row("HA[2];W[aa]", "a19", "0", "2");
        row("HA[2];B[dp];B[pd];W[aa]", "a19", "0", "2");
        row("HA[2]KM[.5];B[as];B[bs];W[aa]", "W:Ba1,b1:W a19", "0.5", "2");
        row("HA[2];B[as];W[aa]", "a1 a19", "0", "");
    }

    void readsKomiAndHandicap()
    {
        WholeFile file = fileOf("(;" + QByteArray(QTest::currentDataTag()) + ')', "a.sgf");
        QTEST(summaryOf(file), "summary");
        QTEST(text(file.games[0].record.options[option::komi]), "komi");
        QTEST(text(file.games[0].record.options[option::handicap]), "handicap");
    }

    void readsNames_data()
    {
        QTest::addColumn<QByteArray>("root");
        QTest::addColumn<QString>("name");
        const auto row = [](const char *title, const QByteArray &root, const QString &name) {
            QTest::newRow(title) << root << name;
        };
        row("escapes and line breaks", "PB[a\\]\\\\\\:b\\\r\nc\r\nd]", "a]\\:bc d");
        row("Latin-1", "CA[ISO-8859-1]PB[Concei\xE7\xE3o]", "Conceição");
        row("trail bytes before CA", "PB[\x83\x5D\x95\x5C]CA[Shift_JIS]", "ゾ表");
        row("Cyrillic", "CA[windows-1251]PB[\xC3\xEE]", "Го");
        if (!hasChineseEncoding())
            return;
        row("a stale CA", "CA[gb2312]PB[吴]", "吴");
        row("GBK", "CA[GB2312]PB[\x81\x5D]", "乚");
        const QByteArray chinese = "黑先，这是从定式演变而来的形。";
        row("Chinese without CA",
            "PB[" + QByteArray::fromStdString(encodedAs(chinese.toStdString(), "GBK").value())
                + ']',
            chinese);
    }

    void readsNames()
    {
        QFETCH(const QByteArray, root);
        const WholeFile file = fileOf("(;" + root + ";B[aa])", "a.sgf");
        QCOMPARE(summaryOf(file), "19 ongoing a19");
        QTEST(text(file.games[0].players.first), "name");
    }

    void readsALongGameOfNestedMoves()
    {
        const QByteArray bytes =
            "(;SZ[9]" + QByteArray("(;B[](;W[]").repeated(1000) + QByteArray(2001, ')');
        const WholeFile file = fileOf(bytes, "a.sgf");
        QCOMPARE(file.games.at(0).record.rounds[0].size(), 2000U);
    }

    void readsEachGameInItsOwnEncoding()
    {
        const QByteArray bytes = "(;CA[CP1251]PB[\xC3\xEE])(;GM[1]PB[é])(;CA[sjis]PB[\x95\x5C])";
        const WholeFile file = fileOf(bytes, "a.sgf");
        QCOMPARE(text(file.games.at(0).players.first + file.games.at(1).players.first
                      + file.games.at(2).players.first),
                 "Гоé表");
        QVERIFY(!file.decoding.isInDoubt());
        QVERIFY(fileOf("(;CA[UTF-8]PB[\xE4\xBA])", "a.sgf").decoding.isDamaged);
    }

    void saysWhenBothItsCharsetAndUtf8Fit()
    {
        if (!hasChineseEncoding())
            QSKIP("This system lacks GB18030.");
        const QByteArray bytes = "(;CA[gb2312]PB[\xD0\xA1\xC6\xBD])";
        QVERIFY(text(fileOf(bytes, "a.sgf").decoding.notice().text()).contains("fits both"));
        QCOMPARE(text(fileOf(bytes, "a.sgf", "gb2312").games.at(0).players.first), "小平");
        for (const char *plain :
             {"(;CA[gb2312]PB[清源])", "(;CA[ISO-8859-1]PB[é])", "(;CA[UTF-8]PB[é])"})
            QVERIFY2(!fileOf(plain, "a.sgf").decoding.isInDoubt(), plain);
    }

    void readsResults_data()
    {
        QTest::addColumn<QString>("standard");
        for (const auto &[words, standard] :
             std::initializer_list<std::pair<const char *, const char *>>{
                 {"Black resigns", "W+R"},
                 {"White resigned", "B+R"},
                 {"Black wins by resignation", "B+R"},
                 {"Black lost on time", "W+T"},
                 {"White by 2.5", "W+2.5"},
                 {"Black wins, White forfeits", "B+F"},
                 {"b+Resign", "B+Resign"},
                 {"W", "W+"},
                 {"Jigo", "0"},
                 {"白中盘胜", "W+R"},
                 {"黑胜3又1/4子", "B+"},
                 {"黑超时负", "W+T"},
                 {"白认输，黑胜", "B+R"},
                 {"和棋", "0"},
                 {"黒5目半勝ち", "B+5.5"},
                 {"白中押し勝ち", "W+R"},
                 {"持碁", "0"},
                 {"흑 불계승", "B+R"},
                 {"백 반집승", "W+0.5"},
                 {"백 시간패", "B+T"},
                 {"무승부", "0"},
                 {"无胜负", "Void"},
                 {"黒時間切れ", "W+T"},
                 {"黒時間切れ勝ち", "B+T"},
                 {"백시간초과", "B+T"},
                 {"白弃权", "B+F"},
                 {"黑输2目半", "W+2.5"},
                 {"Black disconnected at move 12", "W+F"},
                 {"White resigned by message", "B+R"},
                 {"Black defeated by White", "W+"},
                 {"Black beats White by 3.5", "B+3.5"},
                 {"Black (Baldwin) resigns", "W+R"},
                 {"245手完 黒3目半勝ち", "B+3.5"},
                 {"白三目半勝", "W+"},
                 {"白 休憩", "白 休憩"},
                 {"Black to play", "Black to play"}})
            QTest::newRow(words) << standard;
    }

    void readsResults()
    {
        QFETCH(const QString, standard);
        const FiledGame game =
            fileOf("(;RE[" + QByteArray(QTest::currentDataTag()) + "])", "a.sgf").games.at(0);
        QCOMPARE(text(valueIn(game.tags, "RE")), standard);
        const QMap<QString, Result> results{
            {"B+", Result::FirstWins}, {"W+", Result::SecondWins}, {"0", Result::Draw}};
        QCOMPARE(game.result, results.value(standard.left(2), Result::Ongoing));
        QCOMPARE(game.notices.empty(), !standard.contains(' '));
    }

    void writesWhatItRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("again");
        // Without a second text, it comes back as it went in.
        const auto row = [](const char *name, const QByteArray &bytes, const QString &again = {}) {
            QTest::newRow(name) << bytes << (again.isEmpty() ? QString(bytes) : again);
        };
        row("all kinds of property",
            "(;SZ[9]RU[Japanese]RE[W+R]XYZ[a][b]AB[aa]LB[aa:A]C[a\\]\\\\](;B[bb]BL[3]TR[aa][bb]C[b]"
            ";C[c];W[])"
            "(;W[cc])(;AE[aa];B[aa]))");
        row("unescaped brackets", "(;SZ[9];B[aa]C[Ann [5k]: hi :) bye];W[bb])",
            "(;SZ[9];B[aa]C[Ann [5k\\]: hi :) bye];W[bb])");
        row("problems with names", "(;SZ[9]AP[a]AP[b](;GN[1]AB[aa])(;GN[2]AB[bb]))");
        row("an old file", "(;FileFormat[1]SiZe[9]Black[AA]White[tt])", "(;SZ[9];B[aa];W[])");
        row("what follows a suicide", "(;SZ[9]AB[ab][ba];W[aa]C[x];B[cc])");
        row("a result in words", "(;SZ[9]RE[Black resigns])", "(;SZ[9]RE[W+R]XR[Black resigns])");
        row("a handicap as moves", "(;SZ[9]HA[2];B[aa];B[bb]C[x];W[cc])",
            "(;SZ[9]HA[2]AB[aa];AB[bb]C[x];W[cc])");
    }

    void writesWhatItRead()
    {
        QFETCH(const QByteArray, bytes);
        QTEST(rewritten(bytes, "a.sgf"), "again");
    }

    void writesAHandicapAndALossOnTime()
    {
        MatchRecord record =
            recordOf("go", {"9", {}, {{option::handicap, "2"}, {option::clock, "5+3"}}}, "j1 pass");
        record.ending = RoundEnding::OutOfTime;
        QCOMPARE(text(written(gameOf(record, Result::FirstWins, {"[a]", ""}))).remove('\n'),
                 "(;FF[4]GM[1]CA[UTF-8]SZ[9]RU[Chinese]KM[0.5]HA[2]PB[[a\\]]TM[300]OT[3 fischer]"
                 "RE[B+T]AB[cg][gc]PL[W];W[ii];B[])");
    }

    void writesTheMarginButNotTheMarking()
    {
        const MatchRecord record = recordOf("go", {"9", {}, {{option::counting, "agreed"}}},
                                            "e5 pass pass resume a1 pass pass agree:a1 agree:a1");
        QVERIFY(text(written(gameOf(record, Result::FirstWins)))
                    .endsWith("KM[6.5]RE[B+74.5]\n;B[ee];W[];B[];W[ai];B[];W[])\n"));
        QVERIFY(text(written(gameOf(recordOf("go", {"9"}, "e5"), Result::SecondWins)))
                    .contains("RE[W+R]"));
    }
};

QTEST_APPLESS_MAIN(SgfTest)
#include "SgfTest.moc"
