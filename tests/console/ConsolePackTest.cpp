// The command `pack`, on files of the kinds that teachers have.
#include "support/TestSupport.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace {

struct Run {
    int status = -1;
    QString output;
    QString errors;
};

Run pack(const QString &file, const QStringList &options = {})
{
    QProcess program;
    program.setWorkingDirectory(TEST_DATA_DIR "/field-cases");
    program.start(qEnvironmentVariable("CONSOLE_PROGRAM"), QStringList{"pack", file} + options);
    if (!program.waitForFinished() || program.exitStatus() == QProcess::CrashExit)
        return {.errors = program.errorString()};
    return {program.exitCode(), program.readAllStandardOutput(), program.readAllStandardError()};
}

} // namespace

class ConsolePackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheFieldCases_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList &row : gameverse::testing::readTable("field-cases/packs.tsv"))
            QTest::newRow(qPrintable(row.first())) << row;
    }

    void readsTheFieldCases()
    {
        QFETCH(const QStringList, row);
        const Run run = pack(row[0]);
        QCOMPARE(run.status, row[2].toInt());
        if (row[3] != "*")
            QCOMPARE(run.output.trimmed().replace('\t', " | ").replace('\n', " // "), row[3]);
        QVERIFY2(run.errors.contains(QRegularExpression(row.value(4, "^$"))),
                 qPrintable(run.errors));
    }

    void readsInTheChosenEncoding()
    {
        const Run arabic = pack("pack-codepage-a.csv", {"--encoding", "Windows-1256"});
        QCOMPARE(arabic.output + arabic.errors,
                 "-\tmedium\tما أكبر كوكب؟\tالمشتري\tالمريخ\tالزهرة\tعطارد\n");
        const Run unknown = pack("pack-codepage-a.csv", {"--encoding", "runes"});
        QCOMPARE(unknown.status, 1);
        QCOMPARE(unknown.errors,
                 "error: pack-codepage-a.csv: There is no encoding called \"runes\".\n");
    }
};

QTEST_GUILESS_MAIN(ConsolePackTest)
#include "ConsolePackTest.moc"
