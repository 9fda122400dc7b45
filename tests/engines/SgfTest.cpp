// Go files: their trees, setup stones, handicaps and encodings.
#include "engines/GameFileSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class SgfTest : public QObject {
    Q_OBJECT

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
        row("an open tree", "(;B[aa]" + good, bad + "1: The game's closing bracket is missing.");
        row("an open value", "(;B[aa]\n;W[b" + good,
            bad + "2: A property's closing bracket is missing.");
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
        row("KM[-1,5]HA[1];B[aa]", "a19", "-1.5", "");
        row("HA[2]AB[pd][dp];W[aa]", "a19", "0", "2");
        row("HA[2];W[aa]", "a19", "0", "2");
        row("HA[2];B[dp];B[pd];W[aa]", "a19", "0", "2");
        row("HA[2]KM[.5];B[as];B[bs];W[aa]", "W:Ba1,b1:W a19", "0.5", "2");
        row("HA[2];B[as];W[aa]", "a1 a19", "0", "");
    }

    void readsKomiAndHandicap()
    {
        GameFile file = fileOf("(;" + QByteArray(QTest::currentDataTag()) + ')', "a.sgf");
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
        row("Latin-1", "PB[Concei\xE7\xE3o]", "Conceição");
        row("a stale CA", "CA[gb2312]PB[吴]", "吴");
        row("trail bytes before CA", "PB[\x83\x5D\x95\x5C]CA[Shift_JIS]", "ゾ表");
        row("GBK", "CA[GB2312]PB[\x81\x5D]", "乚");
        row("Chinese without CA", "PB[\xBA\xDA\xCF\xC8]", "黑先");
        row("Cyrillic", "CA[windows-1251]PB[\xC3\xEE]", "Го");
    }

    void readsNames()
    {
        QFETCH(const QByteArray, root);
        const GameFile file = fileOf("(;" + root + ";B[aa])", "a.sgf");
        QCOMPARE(summaryOf(file), "19 ongoing a19");
        const QString name = text(file.games[0].players.first);
        if (name.count(QChar::ReplacementCharacter) == name.size() && !name.isEmpty())
            QSKIP("iconv is absent, or lacks this encoding");
        QTEST(name, "name");
    }

    void readsALongGameOfNestedMoves()
    {
        const QByteArray bytes =
            "(;SZ[9]" + QByteArray("(;B[](;W[]").repeated(1000) + QByteArray(2001, ')');
        const GameFile file = fileOf(bytes, "a.sgf");
        QCOMPARE(file.games.at(0).record.rounds[0].size(), 2000U);
        QVERIFY(!file.hasAnnotations);
    }

    void writesAHandicapAndALossOnTime()
    {
        FiledGame game = gameOf("go", {"9", {}, {{option::handicap, "2"}, {option::clock, "5+3"}}},
                                "j1 pass", Result::FirstWins);
        game.record.ending = RoundEnding::OutOfTime;
        game.players.first = "[a]";
        QCOMPARE(text(written(game)).remove('\n'),
                 "(;FF[4]GM[1]CA[UTF-8]RU[Chinese]SZ[9]KM[0.5]HA[2]PB[[a\\]]TM[300]OT[3 fischer]"
                 "RE[B+T]AB[gc][cg]PL[W];W[ii];B[])");
    }

    void writesTheMarginButNotTheMarking()
    {
        const FiledGame game =
            gameOf("go", {"9", {}, {{option::counting, "agreed"}}},
                   "e5 pass pass resume a1 pass pass agree:a1 agree:a1", Result::FirstWins);
        QCOMPARE(text(written(game)).section('\n', 1),
                 "KM[6.5]\nRE[B+74.5]\n;B[ee];W[];B[];W[ai];B[];W[]\n)\n");
        QVERIFY(text(written(gameOf("go", {"9"}, "e5", Result::SecondWins))).contains("RE[W+]"));
    }
};

QTEST_APPLESS_MAIN(SgfTest)
#include "SgfTest.moc"
