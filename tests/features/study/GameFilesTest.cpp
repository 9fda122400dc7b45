// Opening and saving files of games, through the window's models.
#include "shell/files/FileChooser.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

#include <QSignalSpy>

using namespace gameverse;
using namespace gameverse::testing;

class GameFilesTest : public QObject {
    Q_OBJECT

    /// Why not, if it does not open.
    QString open(const QString &path)
    {
        m_app->openMenu();
        m_app->program().openGameFile();
        FileChooser &chooser = *m_app->screen<FileChooser>();
        chooser.go(path);
        return QTest::qWaitFor([&] { return !chooser.isReading(); }, 60000) ? chooser.status()
                                                                            : "still reading";
    }

    int rowsIn(const QString &table)
    {
        m_app->settle();
        Database database(m_file->path());
        return static_cast<int>(rowsOf(database, "SELECT 1 FROM " + table).size());
    }

    static constexpr auto sample = TEST_DATA_DIR "/sample.pgn";
    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        m_app = std::make_unique<RunningApp>(m_file->path());
    }
    void cleanup() { m_app.reset(); }

    void everyReferenceGameReplays()
    {
        if (referencePath("").isEmpty())
            QSKIP("The reference files are absent.");
        for (const char *format : {"pgn", "pdn", "sgf"}) {
            const QFileInfoList files = QDir(referencePath(format)).entryInfoList(QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const QFileInfo &file : files) {
                QCOMPARE(open(file.filePath()), "");
                for (int row = 0; row < m_app->gameFile()->rows()->rowCount(); ++row) {
                    m_app->gameFile()->replay(row);
                    QCOMPARE(m_app->navigator()->current(), "Replay");
                    m_app->goBack();
                }
            }
        }
    }

    void aMatchIsSavedAndOpenedAgain_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("saved");
        QTest::newRow("chess") << "e4 c5 Nf3"
                               << "game.pgn";
        QTest::newRow("draughts") << "11-15 22-18 15x22"
                                  << "game.pdn";
        QTest::newRow("go") << "e5 pass c3"
                            << "game.sgf";
    }

    void aMatchIsSavedAndOpenedAgain()
    {
        QFETCH(const QString, moves);
        QFETCH(const QString, saved);
        m_app->openSetup(QTest::currentDataTag());
        m_app->chooseGuest();
        m_app->seat(0).player()->chooseKey("guest");
        m_app->seat(0).setGuestName(R"(Zoë "Z" [1] a/b\)");
        m_app->setup()->start();
        m_app->play(moves);
        const QString steps = m_app->steps();
        m_app->match()->askToSave();
        QVERIFY(
            m_app->match()->saver()->suggestedPath().contains("Zoë _Z_ [1] a_b_ against Player 2"));
        m_app->match()->saver()->write(m_file->sibling("game"), false);
        m_app->match()->discard();

        QCOMPARE(open(m_file->sibling(saved)), "");
        m_app->gameFile()->replay(0);
        QCOMPARE(m_app->replay()->status(), R"(Start: Zoë "Z" [1] a/b\ against Player 2.)");
        m_app->gameFile()->playOn(0);
        m_app->setup()->start();
        QCOMPARE(m_app->steps(), steps);
    }

    void aSourceFileIsNotReplacedUnasked()
    {
        const QString source = m_file->sibling("source.pgn");
        writeBytes(source, bytesOf(sample));
        QCOMPARE(open(source), "");
        QCOMPARE(m_app->gameFile()->summary(), "2 games. 1 more cannot be read.");
        m_app->gameFile()->replay(0);
        m_app->replay()->askToSave();
        const QSignalSpy asked(m_app->replay()->saver(), &SaveModel::alreadyExists);
        const QSignalSpy refused(m_app->replay()->saver(), &SaveModel::refused);
        m_app->replay()->saver()->write(source, false);
        m_app->replay()->saver()->write(m_file->sibling("source"), false);
        m_app->replay()->saver()->write(m_file->sibling("no folder/game.pgn"), false);
        QCOMPARE(asked.size(), 2);
        QCOMPARE(refused.size(), 1);
        QCOMPARE(bytesOf(source), bytesOf(sample));
        m_app->replay()->saver()->write(source, true);
        QVERIFY(bytesOf(source).contains("1. f3 e5 2. g4 {Oh dear.} 2... Qh4# 0-1"));
    }

    void aGamePlayedOnIsKeptButNeverRecorded()
    {
        QCOMPARE(open(sample), "");
        m_app->gameFile()->playOn(0);
        QCOMPARE(m_app->navigator()->current(), "GameFile");
        m_app->gameFile()->replay(0);
        m_app->replay()->goTo(2);
        m_app->replay()->playOn();
        m_app->chooseGuest();
        m_app->setup()->start();
        m_app->play("a3");
        m_app->match()->restartRound();
        m_app->play("g4");

        m_app = std::make_unique<RunningApp>(m_file->path());
        m_app->resume("chess");
        m_app->play("Qh4");
        QCOMPARE(m_app->match()->phase(), BoardSession::MatchOver);
        QCOMPARE(rowsIn("matches") + rowsIn("unfinished_matches"), 0);
        m_app->match()->restart();
        QCOMPARE(m_app->steps(), "f2f3 e7e5");
    }

    void aStartThatIsAlreadyDrawnCannotBePlayedOn()
    {
        const QString path = m_file->sibling("drawn.pgn");
        writeBytes(path, R"([FEN "4k3/8/8/8/8/8/8/4KB2 w - - 0 1"] 1. Kd2 Kd7 *)");
        QCOMPARE(open(path), "");
        m_app->gameFile()->replay(0);
        QVERIFY(!m_app->replay()->canPlayOn());
        m_app->replay()->playOn();
        QCOMPARE(m_app->navigator()->current(), "Replay");
    }

    void aFileThatCannotBeOpenedIsNamedWithTheCause()
    {
        QVERIFY(open(m_file->sibling("none.pgn")).startsWith("There is no file or folder called"));
        QFile huge(m_file->sibling("huge.pgn"));
        QVERIFY(huge.open(QIODevice::WriteOnly));
        QVERIFY(open(huge.fileName()).startsWith("huge.pgn was not opened."));
        QVERIFY(huge.resize(largestGameFile + 1));
        QVERIFY(open(huge.fileName()).contains("64 MB"));
        QCOMPARE(m_app->navigator()->current(), "OpenFile");
    }
};

QTEST_GUILESS_MAIN(GameFilesTest)
#include "GameFilesTest.moc"
