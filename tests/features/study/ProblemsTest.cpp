// Puzzles, a player's own mistakes, a file's problems and lessons, as the window sets them.
#include "features/study/ProblemModel.h"
#include "features/study/StudyModel.h"
#include "shell/files/FileChooser.h"
#include "study/Lessons.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::testing;

class ProblemsTest : public QObject {
    Q_OBJECT

    StudyModel &studyOf(const QString &gameKey)
    {
        m_app->program().openStudy();
        StudyModel &study = *m_app->screen<StudyModel>();
        study.game()->chooseKey(gameKey);
        m_app->settle();
        return study;
    }

    ProblemModel &problem() { return *m_app->screen<ProblemModel>(); }

    void solve(const std::vector<std::string> &solution)
    {
        for (std::size_t ply = 0; ply < solution.size(); ply += 2) {
            QTRY_VERIFY(problem().input()->isOpen());
            QVERIFY(!problem().isSolved() && problem().play(toQString(solution[ply])));
        }
        QVERIFY(problem().isSolved());
    }

    void restart()
    {
        m_app.reset();
        m_app = std::make_unique<RunningApp>(m_file->path());
    }

    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        restart();
    }
    void cleanup() { m_app.reset(); }

    void puzzlesMoveTheRatingOnceEachAndItIsKept()
    {
        PuzzleProgress expected(puzzlesOf(gameCalled("chess")));
        studyOf("chess").solvePuzzles();
        const Puzzle first = expected.next();
        solve(first.solution);
        QVERIFY(problem().status().contains("Your puzzle rating goes from"));
        expected.add({first.key(), first.rating, true});

        problem().goOn();
        const Puzzle second = expected.next();
        const std::vector<LegalMove> moves = problem().input()->position().legalMoves();
        const LegalMove &wrong = moves[moves[0].notation == second.solution[0] ? 1 : 0];
        QVERIFY(!problem().play("Ka9"));
        QVERIFY(problem().play(toQString(wrong.notation)));
        QVERIFY(problem().status().contains(QRegularExpression("is not the move.*rating goes")));
        solve(second.solution);
        QVERIFY(!problem().status().contains("rating"));
        expected.add({second.key(), second.rating, false});

        restart();
        m_app->program().openStudy();
        m_app->settle();
        const QString note = m_app->screen<StudyModel>()->puzzlesNote();
        QVERIFY2(note.startsWith(QString("Your puzzle rating is %1 (unsure). Solved: 1 of")
                                     .arg(qRound(expected.rating().value))),
                 qPrintable(note));
    }

    void theDaysPuzzleIsMarkedOnceSolved()
    {
        StudyModel &study = studyOf("four_in_a_row");
        study.solveDaily();
        QVERIFY(problem().heading().startsWith("Today's puzzle"));
        solve(PuzzleProgress(puzzlesOf(gameCalled("four_in_a_row")))
                  .ofDay(QDate::currentDate().toJulianDay())
                  .solution);
        problem().goBack();
        QTRY_VERIFY(study.dailyNote().startsWith("You have solved it."));
    }

    void aPuzzleAskedForAtOnceWaitsForTheRecord()
    {
        m_app->program().openStudy();
        m_app->screen<StudyModel>()->solvePuzzles();
        QTRY_COMPARE(m_app->navigator()->current(), "Problem");
    }

    void ownMistakesComeBackUntilTheyAreSolved()
    {
        // Both sides throw the game away, but only X is the profile.
        m_app->begin("classic_tic_tac_toe", "single");
        m_app->play("a1 b1 a2 a3 c1 c3 b3 b2 c2");
        m_app->match()->replay();
        m_app->replay()->review();
        QTRY_COMPARE(m_app->replay()->reviewer()->progress(), 1.0);
        restart();
        StudyModel &study = studyOf("classic_tic_tac_toe");
        QVERIFY2(study.mistakesNote().startsWith("1 mistake"), qPrintable(study.mistakesNote()));
        study.solveMistakes();
        QCOMPARE(problem().task(), "X to move. Find a better move than c1.");
        problem().showMove();
        QVERIFY(problem().status().startsWith("The move is b2. This one will come back."));
        problem().goOn();
        m_app->settle();
        study.solveMistakes();
        solve({"b2"});
        problem().goOn();
        QTRY_VERIFY(!study.hasMistakes());
    }

    void aFileIsSolvedAsASet()
    {
        writeBytes(m_file->sibling("a.pgn"),
                   "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Ra8# *\n[Event \"None\"] *\n"
                   "[FEN \"r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1\"] 1. Nc7+ Kd7 2. Nxa8 *");
        m_app->program().openGameFile();
        m_app->screen<FileChooser>()->go(m_file->sibling("a.pgn"));
        QTRY_COMPARE(m_app->navigator()->current(), "GameFile");
        m_app->gameFile()->solve(0);
        QCOMPARE(problem().task(), "White to move. Find the best move.");
        solve({"Ra8"});
        problem().goOn();
        QCOMPARE(problem().heading(), "Problem 3 of 3");
        solve({"Nc7", "Kd7", "Nxa8"});
        problem().goOn();
        QCOMPARE(m_app->navigator()->current(), "GameFile");
    }

    void eachLessonEndsAtItsSetup()
    {
        for (const char *key : {"chess", "draughts", "go", "ultimate_xo"}) {
            m_app->program().openLesson(key);
            for (const LessonStep &step : lessonOf(key)) {
                QCOMPARE(problem().task(), translated(step.text));
                solve({splitIntoWords(step.rightMoves).back()});
                problem().goOn();
            }
            QCOMPARE(m_app->navigator()->current(), "Setup");
            QCOMPARE(m_app->setup()->gameKey(), key);
        }
    }
};

QTEST_GUILESS_MAIN(ProblemsTest)
#include "ProblemsTest.moc"
