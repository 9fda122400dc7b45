// The convert command, the kinds of game file that players have, and what other programs make of
// the files that we write.
#include "support/TestSupport.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace gameverse::testing;

namespace {

constexpr QLatin1String cases(TEST_DATA_DIR "/field-cases/");

struct Run {
    int status = -1;
    QString output;
    QString errors;
};

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "no file";
}

} // namespace

class ConsoleConvertTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheFieldCases_data()
    {
        QTest::addColumn<QStringList>("expected");
        for (const QString &line :
             QString(contentOf(cases + "games.tsv")).split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void readsTheFieldCases()
    {
        QFETCH(const QStringList, expected);
        Run read = run({expected[1], cases + expected[0]});
        QCOMPARE(read.status, expected[2].toInt());
        QCOMPARE(read.output.replace('\t', " | ").trimmed(), expected[3]);
        QVERIFY2(
            read.errors.remove(cases + expected[0]).contains(QRegularExpression(expected.value(4))),
            qPrintable(read.errors));
    }

    void otherProgramsReadWhatItWrites_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &folder : {QString(cases), referencePath("pgn"), referencePath("sgf")}) {
            if (folder.isEmpty())
                continue;
            for (const QFileInfo &file : QDir(folder).entryInfoList({"*.pgn", "*.sgf"})) {
                if (!file.fileName().contains("960"))
                    QTest::newRow(qPrintable(file.fileName())) << file.filePath();
            }
        }
    }

    void otherProgramsReadWhatItWrites()
    {
        QFETCH(const QString, path);
        const bool isChess = path.endsWith(".pgn");
        const QString peer = QStandardPaths::findExecutable(isChess ? "pgn-extract" : "gnugo",
                                                            {"/usr/games", "/usr/bin"});
        if (peer.isEmpty())
            QSKIP("pgn-extract or GNU Go is not installed");
        const QString copy = isChess ? "copy.pgn" : "copy.sgf";
        QCOMPARE(run({"convert", path, copy}).status, 0);
        const QString games = run({"import", path}).output;
        QCOMPARE(run({"import", copy}).output, games);
        if (isChess) {
            QCOMPARE(run({"-s", copy}, peer).output.count("[Event "), games.count('\n'));
            return;
        }
        const QString lastMove = games.section(QRegularExpression("[\t ]"), -1).trimmed();
        const QString answers =
            run({"--mode", "gtp"}, peer, "loadsgf copy.sgf\nmove_history\n").output;
        QVERIFY2(answers.startsWith('=') && answers.contains(lastMove, Qt::CaseInsensitive),
                 qPrintable(answers));
    }

    void replacesItsTargetOrPrints()
    {
        write("a.pgn", "[White \"\xC3\xEE\"]1.e4{x}(1.d4)");
        write("b.pgn", "old");
        QVERIFY(QFile::setPermissions(m_folder.filePath("b.pgn"),
                                      QFile::ReadOwner | QFile::WriteOwner));
        const Run converted = run({"convert", "a.pgn", "b.pgn", "--encoding", "CP1251"});
        QCOMPARE(converted.status, 0);
        QCOMPARE(converted.errors, "");
        const QString text = contentOf(m_folder.filePath("b.pgn"));
        QVERIFY(text.contains("[White \"Го\"]") && text.endsWith("\n\n1. e4 {x} (1. d4) *\n\n"));
        QVERIFY(!QFile::permissions(m_folder.filePath("b.pgn")).testFlag(QFile::ReadOther));
        QCOMPARE(run({"convert", "b.pgn", "b.pgn"}).status, 0);
        QCOMPARE(run({"convert", "b.pgn", "-"}).output, text);
    }

    void losesNothingThatItCannotRead()
    {
        for (const QByteArray bytes : {"1. e4 * 1. e5 *", "1. e4 {\xE9} *"}) {
            write("c.pgn", bytes);
            const Run refused = run({"convert", "c.pgn", "./c.pgn"});
            QCOMPARE(refused.status, 1);
            QVERIFY(refused.errors.contains("Not written over itself"));
            QCOMPARE(contentOf(m_folder.filePath("c.pgn")), bytes);
        }
        write("c.pgn", "1. e4 * 1. e5 *");
        QCOMPARE(run({"convert", "c.pgn", "d.pgn"}).status, 1);
        QCOMPARE(run({"import", "d.pgn"}).output, "chess\t-\tongoing\t-\te2e4\n");
        write("c.pgn", "1. e5 *");
        QVERIFY(run({"convert", "c.pgn", "d.pgn"}).errors.contains("no game could be read"));
        QVERIFY(contentOf(m_folder.filePath("d.pgn")).contains("1. e4"));
    }

    void namesWhatIsWrongWithItsArguments()
    {
        write("e.pgn", "1. e4 *");
        QCOMPARE(run({"convert", "e.pgn", "e.sgf"}).errors,
                 "error: e.sgf: These games go in a .pgn file.\n");
        QCOMPARE(run({"convert", "e.pgn", "no/e.pgn"}).errors,
                 "error: no/e.pgn: No such file or directory.\n");
        QCOMPARE(run({"import", "e.pgn", "--encoding", "x"}).errors,
                 "error: e.pgn: There is no encoding called \"x\".\n");
        QCOMPARE(run({"convert", "e.pgn"}).status, 2);
    }

private:
    void write(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    Run run(const QStringList &arguments,
            const QString &program = qEnvironmentVariable("CONSOLE_PROGRAM"),
            const QByteArray &input = {})
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished() || process.exitStatus() == QProcess::CrashExit)
            return {.errors = process.errorString()};
        return {process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ConsoleConvertTest)
#include "ConsoleConvertTest.moc"
