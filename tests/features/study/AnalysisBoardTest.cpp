// The analysis board: its moves, its edits, its search, and what is saved of it.
#include "engines/GameFileSupport.h"
#include "features/study/AnalysesModel.h"
#include "features/study/AnalysisModel.h"
#include "features/study/PositionEditor.h"
#include "features/study/StudyModel.h"
#include "services/external/EngineCommand.h"
#include "shell/data/Preferences.h"
#include "support/AppSupport.h"
#include "support/FakeEngine.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::testing;

class AnalysisBoardTest : public QObject {
    Q_OBJECT

    AnalysisModel &board() { return *m_app->screen<AnalysisModel>(); }

    StudyModel &study()
    {
        m_app->program().openStudy();
        return *m_app->screen<StudyModel>();
    }

    void begin(const QString &gameKey, const QString &moves = {})
    {
        study().game()->chooseKey(gameKey);
        study().analyse();
        play(moves);
    }

    void play(const QString &moves)
    {
        for (const QString &move : moves.split(' ', Qt::SkipEmptyParts))
            QVERIFY2(board().play(move), qPrintable(move));
    }

    QStringList rows(const char *role)
    {
        QStringList texts;
        for (int index = 1; index < board().frames()->rowCount(); ++index)
            texts << board().frames()->get(index).toMap().value(role).toString();
        return texts;
    }

    QString line() { return rows("move").join(' '); }

    void openFile(const std::string &file, GameTree::Id node)
    {
        m_app->navigator()->push<AnalysisModel>(gameIn(file), node);
    }

    QString saved()
    {
        return toQString(written(board().reviewer()->annotatedMatch().filed())).simplified();
    }

    /// In another run of the program, on that file.
    AnalysesModel &savedIn(const QString &path)
    {
        m_app.reset();
        m_app = std::make_unique<RunningApp>(path);
        study().openAnalyses();
        m_app->settle();
        return *m_app->screen<AnalysesModel>();
    }

    void reopen()
    {
        savedIn(m_file->path()).openAnalysis(0);
        m_app->settle();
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

    void variationsAreAddedPromotedDeletedAndBroughtBack()
    {
        begin("chess", "e4 e5 Nf3");
        QVERIFY(!board().play("Ke3"));
        board().goTo(1);
        play("c5 c3");
        QVERIFY(board().isInVariation());
        board().goTo(1);
        play("e5");
        QCOMPARE(line(), "e4 e5 Nf3");
        QCOMPARE(board().branches()->names().join(' '), "e5 c5");

        board().stepBranch(1);
        board().goTo(3);
        board().promote();
        QVERIFY(!board().isInVariation() && board().index() == 3);
        board().goTo(2);
        board().prune();
        QCOMPARE(line(), "e4 e5 Nf3");
        QCOMPARE(board().index(), 1);
        board().undo();
        QCOMPARE(line(), "e4 c5 c3");
        for (int change = 0; change < 7; ++change)
            board().undo();
        QCOMPARE(line(), "");
    }

    void everyGameIsPlayedOutAndSavedWhole_data()
    {
        QTest::addColumn<QString>("key");
        for (const GameEntry *game : gamesToStudy())
            QTest::newRow(std::string(game->key).c_str()) << text(game->key);
    }

    void everyGameIsPlayedOutAndSavedWhole()
    {
        QFETCH(const QString, key);
        begin(key);
        QTRY_VERIFY_WITH_TIMEOUT(board().lines()->bestMove(), 30000);
        board().playBest();
        board().goTo(0);
        Random random(3);
        for (int ply = 0; ply < 30 && board().input()->isOpen(); ++ply)
            play(toQString(random.among(board().input()->position().legalMoves()).notation));
        board().setComment("<b>Mine</b> %1");
        const CellView cell = board().input()->view().cells.front();
        const QPoint point(cell.cell.column(), cell.cell.row());
        board().mark(point, point);
        board().mark(point, {-1, 99});
        board().promote();
        const QStringList said = rows("spoken");
        QVERIFY2(said.last().contains("<b>Mine</b> %1. Circle at"), qPrintable(said.last()));
        reopen();
        QCOMPARE(rows("spoken"), said);
    }

    void aCopyOfTheFileAsAKillLeavesItHasTheLastChange()
    {
        begin("chess", "d4");
        board().setComment("Kept");
        m_app->settle();
        for (const QString &name : QFileInfo(m_file->path()).dir().entryList(QDir::Files)) {
            if (!name.endsWith(".lock"))
                QVERIFY(QFile::copy(m_file->sibling(name), m_file->sibling("copy-" + name)));
        }
        savedIn(m_file->sibling("copy-" + QFileInfo(m_file->path()).fileName())).openAnalysis(0);
        m_app->settle();
        QCOMPARE(rows("notes"), QStringList{"Kept"});
    }

    void onlyAChangedBoardIsSavedAndItCanBeDeleted()
    {
        begin("sus");
        begin("chess", "e4 e5");
        reopen();
        play("d4");
        AnalysesModel &saved = savedIn(m_file->path());
        QCOMPARE(saved.table()->rows()->rowCount(), 1);
        saved.askToDelete(0);
        saved.remove();
        m_app->settle();
        QCOMPARE(saved.table()->rows()->rowCount(), 0);
    }

    void aDamagedAnalysisIsRefused()
    {
        begin("chess", "e4");
        m_app->onStore([](Database &database) {
            database.run("UPDATE analyses SET tree = replace(tree, 'e2e4', 'e2e5')");
        });
        reopen();
        QCOMPARE(m_app->navigator()->current(), "Analyses");
    }

    void theLinesAreExactWhereTheGameIsSolved()
    {
        begin("four_in_a_row", "4 4 5 5");
        QTRY_COMPARE_WITH_TIMEOUT(board().lines()->rows()->rowCount(), 3, 30000);
        QVERIFY2(board().lines()->spoken().first().contains(" wins in 2: "),
                 qPrintable(board().lines()->spoken().first()));
        board().lines()->setOn(false);
        QCOMPARE(board().lines()->spoken(), QStringList{"The search is off."});
    }

    void anInstalledEngineGivesTheLines()
    {
        if (usualEngineCommand(Protocol::Uci).isEmpty())
            QSKIP("Stockfish is not installed");
        begin("chess", "f3 e5");
        board().switchEngine();
        QTRY_VERIFY_WITH_TIMEOUT(board().lines()->heading().startsWith("The installed engine's"),
                                 30000);
        play("g4");
        QTRY_COMPARE_WITH_TIMEOUT(board().lines()->spoken().size(), 3, 30000);
        QVERIFY2(board().lines()->spoken().first().startsWith("Black wins in 1: queen to h4"),
                 qPrintable(board().lines()->spoken().first()));
    }

    void anEngineThatIsNotApprovedIsNeverRun()
    {
        const FakeEngine engine("exit");
        m_app->context().preferences.set("setup.chess.engine", engine.command());
        QVERIFY(m_app->program().approvedEngine(gameCalled("chess")) != engine.command());
    }

    void aFailingEngineGivesWayToOurSearch()
    {
        const FakeEngine engine("echo info depth 99999999999 multipv 0 score cp x pv zz; "
                                "echo info multipv 1 score mate -0 pv e9; exit");
        begin("chess");
        board().lines()->useEngine(engine.command());
        QTRY_VERIFY_WITH_TIMEOUT(!board().lines()->isFromEngine(), 30000);
        QTRY_COMPARE_WITH_TIMEOUT(board().lines()->spoken().size(), 3, 30000);
    }

    void playingOnLeavesAKeptMatchAlone()
    {
        m_app->begin("sus");
        m_app->play("b2");
        m_app->match()->keepForLater();
        begin("sus", "a1");
        board().togglePlayingOn();
        play("c3");
        board().setComment("While it thinks");
        QTRY_COMPARE(board().index(), 3);
        board().goTo(1);
        play("c1");
        board().goTo(0);
        QTest::qWait(500);
        QCOMPARE(line(), "a1 c1");
        reopen();
        QCOMPARE(board().frames()->rowCount(), 4);
        m_app->openMenu();
        m_app->resume("sus");
        QCOMPARE(m_app->steps(), "b2");
    }

    void aPositionIsSetUpPieceByPiece_data()
    {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("fen");
        QTest::newRow("chess") << "Ke1 Rh1 ke8 ra8 qd4 qd4 Nb2 pb2"
                               << "r3k3/8/8/8/8/8/1p6/4K2R b Kq - 0 1";
        QTest::newRow("draughts") << "Wa1 wc3 bd6 Bh8"
                                  << "W:WK4,11:B23,K29";
        QTest::newRow("go") << "Xc3 Oe5 Xg7"
                            << "W:Bc3,g7:We5";
    }

    void aPositionIsSetUpPieceByPiece()
    {
        QFETCH(const QString, pieces);
        QFETCH(const QString, fen);
        begin(QTest::currentDataTag());
        const std::string start = board().input()->position().fen();
        board().setUp();
        PositionEditor &editor = *m_app->screen<PositionEditor>();
        editor.finish();
        QCOMPARE(board().input()->position().fen(), start);
        board().goBack();
        editor.clear();
        for (const QString &piece : pieces.split(' ')) {
            const Cell cell = Cell::fromName(piece.mid(1).toStdString()).value();
            editor.piece()->chooseKey(piece.left(1));
            editor.input()->pointAt(cell.column(), cell.row());
            editor.input()->pickAtCursor();
        }
        editor.mover()->choose(1);
        editor.finish();
        QCOMPARE(toQString(board().input()->position().fen()), fen);
    }

    void aBoardWithoutKingsIsRefusedAndKept()
    {
        begin("chess");
        board().setUp();
        PositionEditor &editor = *m_app->screen<PositionEditor>();
        editor.clear();
        editor.finish();
        QCOMPARE(m_app->navigator()->current(), "Position");
        QVERIFY(editor.property("problem").toString().contains("king"));
    }

    void aKoCannotBeRetaken()
    {
        begin("go", "d5 f6 e6 f4 e4 g5 f5 e5");
        QVERIFY(!board().play("f5"));
        play("a1 a2 f5");
    }

    void theResultFollowsTheMainLine()
    {
        openFile(R"([Result "1-0"] [Termination "time forfeit"] 1. f3 e5 2. g4 a6 1-0)", 3);
        play("Qh4");
        QVERIFY(saved().endsWith("1-0"));
        board().promote();
        QVERIFY2(saved().endsWith("0-1") && saved().contains("Result \"0-1\"")
                     && !saved().contains("forfeit"),
                 qPrintable(saved()));
        board().undo();
        QVERIFY(saved().endsWith("1-0") && saved().contains("forfeit"));
    }

    void aLineThatBreaksTheRulesStaysAVariation()
    {
        openFile("(;SZ[9];B[aa](;W[ee])(;W[aa]))", 2);
        const QString before = saved();
        board().prune();
        board().stepBranch(1);
        board().promote();
        QCOMPARE(saved(), before);
    }

    void aReviewOutlastsEditsAndLeavesNothingOfADeletedMove()
    {
        begin("chess", "e4 e5 Nf3 Qh4");
        board().review();
        board().setComment("Oops");
        QTRY_COMPARE_WITH_TIMEOUT(board().reviewer()->progress(), 1.0, 60000);
        play("a3");
        board().setComment("Oh");
        board().undo();
        QCOMPARE(rows("assessment").at(3), "Blunder");
        board().goTo(4);
        board().prune();
        QVERIFY2(saved().endsWith("2. Nf3 *"), qPrintable(saved()));
    }

    void goShowsWhoIsLikelyToOwnEachPoint()
    {
        begin("go");
        board().setUp();
        PositionEditor &editor = *m_app->screen<PositionEditor>();
        QVERIFY(!editor.finishWith("B:Bz9").isEmpty());
        QCOMPARE(editor.finishWith("B:Bd1,d2,d3,d4,d5,d6,d7,d8,d9:We1,e2,e3,e4,e5,e6,e7,e8,e9,a1"),
                 "");
        const auto ownerOf = [this](Cell cell) {
            return board().input()->view().find(cell)->territory;
        };
        QTRY_COMPARE_WITH_TIMEOUT(ownerOf({7, 4}), Side::Second, 30000);
        QCOMPARE(ownerOf({0, 0}), Side::First);
        QVERIFY(!ownerOf({3, 3}));
    }

    void aReplayOpensItAtItsMoveAndRound()
    {
        m_app->begin("classic_tic_tac_toe", "best_of_3");
        m_app->play(RunningApp::firstWins);
        m_app->match()->startNextRound();
        m_app->play("c3 b2 c2");
        m_app->match()->replay();
        m_app->replay()->goTo(8);
        m_app->replay()->analyse();
        QCOMPARE(line(), "c3 b2 c2");
        QCOMPARE(board().index(), 2);
    }

    void aCountedGameOfGoOpensWithoutItsCount()
    {
        m_app->begin("go");
        m_app->play("e5 c3 pass pass");
        QTRY_COMPARE(m_app->match()->phase(), BoardSession::PersonToMove);
        m_app->play("agree agree");
        m_app->match()->replay();
        m_app->replay()->goTo(m_app->replay()->frames()->rowCount() - 1);
        m_app->replay()->analyse();
        QCOMPARE(board().index(), 4);
        play("g7");
        reopen();
        QCOMPARE(board().frames()->rowCount(), 6);
    }
};

QTEST_GUILESS_MAIN(AnalysisBoardTest)
#include "AnalysisBoardTest.moc"
