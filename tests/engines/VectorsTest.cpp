// Holds the engines to results from an independent model of the games.
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class VectorsTest : public QObject {
    Q_OBJECT

    static void addRows(const QString &file)
    {
        QTest::addColumn<QStringList>("row");
        int line = 1;
        for (const QStringList &row : readTable(file))
            QTest::addRow("line %d, %s", ++line, qPrintable(row[0])) << row;
    }

    static Position startOfRow(const QStringList &row)
    {
        return positionAfter(row[0].toStdString(), "", row[1] == "-" ? "" : row[1].toStdString());
    }

private Q_SLOTS:
    void perft_data() { addRows("perft.tsv"); }
    void perft()
    {
        QFETCH(const QStringList, row);
        QCOMPARE(QString::number(startOfRow(row).perft(row[2].toInt())), row[3]);
    }

    void playout_data() { addRows("playouts.tsv"); }
    void playout()
    {
        QFETCH(const QStringList, row);
        Position position = startOfRow(row);
        QStringList counts;
        for (const QString &step : row[2].split(' ')) {
            counts << QString::number(position.legalMoves().size());
            QCOMPARE(reasonOf(position.play(step.toStdString())), QString());
            QCOMPARE(text(position.lastStep().notation), step);
        }
        const Outcome outcome = position.outcome();
        QCOMPARE(counts.join(' '), row[3]);
        QCOMPARE(text(keyOf(outcome.result)), row[4]);
        QCOMPARE(outcome.points
                     ? QString("%1 %2").arg(outcome.points->first).arg(outcome.points->second)
                     : "-",
                 row[5]);
    }

    void value_data() { addRows("values.tsv"); }
    void value()
    {
        QFETCH(const QStringList, row);
        const GameEntry &game = gameCalled(row[0].toStdString());
        const Position position = positionAfter(game.key, row[2].toStdString(),
                                                row[1] == "-" ? "" : row[1].toStdString());
        const Side mover = *moverOf(position.turn());
        const Result expected =
            row[3] == "draw" ? Result::Draw : winFor(row[3] == "win" ? mover : opposite(mover));
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const Advice advice = game.adviser()(position, {Random(seed)});
            QVERIFY(advice.forecast && advice.forecast->result == expected);
            QVERIFY2(row[4].split(' ').contains(text(advice.move)), advice.move.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(VectorsTest)
#include "VectorsTest.moc"
