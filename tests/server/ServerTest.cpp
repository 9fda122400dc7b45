// GameVerseArenaServer's command line, its file and its log.
#include "support/NetworkSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

struct Run {
    explicit Run(const QStringList &arguments)
    {
        QProcess process;
        process.start(ServerProcess::program(), arguments);
        process.waitForFinished();
        status = process.exitCode();
        output = QString::fromUtf8(process.readAllStandardOutput());
        errors = QString::fromUtf8(process.readAllStandardError());
    }

    int status = 0;
    QString output;
    QString errors;
};

} // namespace

using Spoiler = void (*)(const QString &path);
Q_DECLARE_METATYPE(Spoiler)

class ServerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itHasHelpAndAVersion()
    {
        QVERIFY(Run({"--help"}).output.contains("--listen"));
        QVERIFY(Run({"--version"}).output.startsWith("GameVerseArenaServer 1."));
    }

    void wrongUsageNamesItsCause()
    {
        for (const QStringList &arguments : QList<QStringList>{
                 {"--port", "65536"}, {"--port", "x"}, {"--listen", "here"}, {"--loud"}, {"go"}}) {
            const Run run(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains(QString(arguments.last()).remove('-')),
                     qPrintable(run.errors));
        }
    }

    void aPortOrAFileThatIsInUseIsRefused()
    {
        const ServerProcess server;
        const ScratchFile other;
        const QString port = QString::number(server.port());
        const Run samePort({"--port", port, "--database", other.path()});
        QCOMPARE(samePort.status, 1);
        QVERIFY(samePort.errors.contains("Port " + port));
        const Run sameFile({"--port", "0", "--database", server.path()});
        QCOMPARE(sameFile.status, 1);
        QVERIFY(sameFile.errors.contains("in use by another referee"));
    }

    void aFileThatIsNotItsOwnIsLeftAsItWas_data()
    {
        QTest::addColumn<Spoiler>("spoil");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *cause, Spoiler spoil) {
            QTest::newRow(cause) << spoil << cause;
        };
        row("not a referee's", [](const QString &path) { DataFile::open(path); });
        row("not a database", [](const QString &path) { writeBytes(path, QByteArray(999, 'x')); });
        row("newer", [](const QString &path) {
            Database(path).runScript(
                "PRAGMA application_id = 0x47564173; PRAGMA user_version = 3;");
        });
    }
    void aFileThatIsNotItsOwnIsLeftAsItWas()
    {
        QFETCH(const Spoiler, spoil);
        QFETCH(const QString, cause);
        const ScratchFile file;
        spoil(file.path());
        const QByteArray before = bytesOf(file.path());
        const Run run({"--port", "0", "--database", file.path()});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        QCOMPARE(bytesOf(file.path()), before);
        QCOMPARE(file.filesInFolder().size(), 1);
    }

    void afterSigtermItsFileAloneHasEveryGame()
    {
        ServerProcess server;
        RawMatch(server.port(), "draughts").play("11-15");
        server.process().terminate();
        QVERIFY(server.process().waitForFinished());
        QCOMPARE(server.process().exitStatus(), QProcess::NormalExit);
        QCOMPARE(QFileInfo(server.path()).dir().entryList(QDir::Files).size(), 1);
        QVERIFY(Database(server.path())
                    .scalar("SELECT record FROM games")
                    .toString()
                    .contains("11-15"));
    }

    void namesStayPlainTextInTheLog()
    {
        ServerProcess server({"--verbose"});
        RawClient client(server.port());
        client.name = QString("%s\"'); --") + QChar(0x200E) + "é";
        const QString id = client.create("draughts");
        client.ask("leave");
        server.kill();
        QCOMPARE(QString::fromUtf8(server.process().readAllStandardError()),
                 id + " created: draughts by \"%s\\\"'); --\\u200Eé\"" + '\n' + id
                     + " closed: cancelled\n");
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "ServerTest.moc"
