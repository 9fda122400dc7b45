// The comments, marks and variations of a file's game, and the choice of its encoding.
#include "shell/files/FileChooser.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::testing;

class AnnotatedReplayTest : public QObject {
    Q_OBJECT

    void open(const QString &name, const QByteArray &bytes)
    {
        writeBytes(m_file->sibling(name), bytes);
        m_app->program().openGameFile();
        m_app->screen<FileChooser>()->go(m_file->sibling(name));
        QTRY_COMPARE(m_app->navigator()->current(), "GameFile");
    }

    ReplayModel &replayOf(const QString &name, const QByteArray &bytes)
    {
        open(name, bytes);
        m_app->gameFile()->replay(0);
        return *m_app->replay();
    }

    ReplayModel &lesson() { return replayOf("a.pgn", bytesOf(TEST_DATA_DIR "/annotated.pgn")); }

    QString rowAt(int index, const char *role)
    {
        return m_app->replay()->frames()->get(index).toMap().value(role).toString();
    }

    QString line()
    {
        QStringList moves;
        for (int index = 1; index < m_app->replay()->frames()->rowCount(); ++index)
            moves << rowAt(index, "move");
        return moves.join(' ');
    }

    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        m_app = std::make_unique<RunningApp>(m_file->path());
    }
    void cleanup() { m_app.reset(); }

    void notesAreShownAndSpoken()
    {
        ReplayModel &replay = lesson();
        QVERIFY(replay.isAnnotated());
        QCOMPARE(replay.notes(), "How to punish a <b>careless</b> defence.");
        replay.goTo(1);
        QVERIFY(replay.notes().startsWith("The queen and the bishop"));
        QVERIFY(rowAt(1, "spoken")
                    .endsWith("in time. Clock: 0:05:00. Arrow from d1 to h5. Circle at f7."));
        QCOMPARE(replay.marks()->rowCount(), 2);
        QVERIFY(rowAt(6, "spoken").endsWith("A blunder. Other lines: pawn to g6."));
    }

    void variationsAreEnteredAndLeft()
    {
        ReplayModel &replay = lesson();
        const QString mainLine = "e4 e5 Bc4 Nc6 Qh5 Nf6?? Qxf7#";
        replay.stepBranch(1);
        QCOMPARE(line(), mainLine);
        replay.goTo(2);
        QCOMPARE(replay.branches()->names().join(' '), "e5 c5 e6");
        replay.stepBranch(1);
        QCOMPARE(line(), "e4 c5!? Nf3 d6");
        QVERIFY(replay.status().startsWith("Variation 1. Move 1:"));
        replay.goTo(3);
        replay.stepBranch(-1);
        QCOMPARE(line(), "e4 c5!? c3 d5");
        replay.goTo(4);
        QVERIFY(replay.status().endsWith("The variation ends here."));

        replay.leaveVariation();
        QCOMPARE(replay.index(), 3);
        QVERIFY(replay.isInVariation());
        replay.leaveVariation();
        QCOMPARE(replay.index(), 2);
        QCOMPARE(line(), mainLine);
        QVERIFY(!replay.isInVariation());
    }

    void aVariationIsPlayedOnAndTheWholeGameIsSaved()
    {
        ReplayModel &replay = lesson();
        replay.goTo(2);
        replay.stepBranch(1);
        replay.askToSave();
        replay.saver()->write(m_file->sibling("copy.pgn"), false);
        QTRY_VERIFY(QFile::exists(m_file->sibling("copy.pgn")));
        QVERIFY(bytesOf(m_file->sibling("copy.pgn"))
                    .simplified()
                    .contains("{The Sicilian.} 2. Nf3 (2. c3 d5)"));
        replay.playOn();
        m_app->chooseGuest();
        m_app->setup()->start();
        QCOMPARE(m_app->steps(), "e2e4 c7c5");
    }

    void setupsAndRemarksAreFramesThatAReviewPassesOver()
    {
        ReplayModel &replay =
            replayOf("a.sgf", "(;SZ[5];B[aa];C[x]LB[bb:A];AE[aa]AB[ab][ba];W[ee];W[aa];B[cc])");
        QCOMPARE(line(), "a5 Remark New position e1 Not playable Not playable");
        QCOMPARE(rowAt(2, "spoken"), "Remark. x. A at b4.");
        replay.review();
        QTRY_VERIFY_WITH_TIMEOUT(!replay.reviewer()->isRunning(), 60000);
        QVERIFY(!rowAt(4, "assessment").isEmpty());
        replay.goTo(5);
        QVERIFY(!replay.canPlayOn());
        replay.goTo(4);
        replay.playOn();
        m_app->chooseGuest();
        m_app->setup()->start();
        QCOMPARE(m_app->steps(), "e1");
    }

    void anAssumedEncodingIsToldAndCanBeChanged()
    {
        open("a.pgn", "[White \"\xC3\xEE\"] 1. e4 *");
        GameFileModel &file = *m_app->gameFile();
        QCOMPARE(
            file.encodingNotice(),
            "The file does not name its encoding, and was read as Windows-1252. It reads: Ãî.");
        file.encoding()->chooseKey("Windows-1251");
        QTRY_COMPARE(file.encodingNotice(), "It reads: Го.");
        file.replay(0);
        QCOMPARE(m_app->replay()->status(), "Start: Го against Black.");
        QVERIFY(!m_app->replay()->isAnnotated());

        m_app->openMenu();
        open("b.pgn", "[White \"Го\"] 1. e4 *");
        QCOMPARE(m_app->gameFile()->encodingNotice(), "");
    }
};

QTEST_GUILESS_MAIN(AnnotatedReplayTest)
#include "AnnotatedReplayTest.moc"
