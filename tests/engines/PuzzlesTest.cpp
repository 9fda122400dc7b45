// The puzzles and lessons that come with the program, problems from files, and a player's progress.
#include "engines/GameFileSupport.h"
#include "study/Lessons.h"
#include "study/PuzzleProgress.h"
#include "study/Review.h"
#include "support/TestSupport.h"

#include <QTest>

#include <set>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

void addGamesToStudy()
{
    QTest::addColumn<QString>("key");
    for (const GameEntry *game : gamesToStudy())
        QTest::newRow(std::string(game->key).c_str()) << text(game->key);
}

std::optional<Problem> problemIn(const std::string &file)
{
    const FiledGame game = gameIn(file);
    return problemOf(game.record, game.tree);
}

QString solutionIn(const std::string &file)
{
    return text(joined(problemIn(file).value().puzzle.solution, " "));
}

std::vector<Puzzle> puzzlesRated(const std::vector<int> &ratings)
{
    std::vector<Puzzle> puzzles;
    puzzles.reserve(ratings.size());
    for (const int rating : ratings)
        puzzles.push_back({.rating = rating, .start = std::to_string(rating)});
    return puzzles;
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyGameHasEnoughAndEachPlaysThrough_data() { addGamesToStudy(); }

    void everyGameHasEnoughAndEachPlaysThrough()
    {
        QFETCH(const QString, key);
        const GameEntry &game = gameCalled(key.toStdString());
        const QHash<QString, std::size_t> least{
            {"chess", 500}, {"draughts", 200}, {"four_in_a_row", 200}, {"go", 100}};
        std::set<std::string> keys;
        for (const Puzzle &puzzle : puzzlesOf(game)) {
            QVERIFY(keys.insert(puzzle.key()).second);
            QCOMPARE(Puzzle::fromRow(puzzle.row()), puzzle);
            QCOMPARE(puzzle.solution.size() % 2, 1U);
            Position position = problemOf(game, puzzle).position;
            const Side solver = moverOf(position.turn()).value();
            for (const std::string &move : puzzle.solution) {
                position = after(position, move);
                QCOMPARE(position.lastStep().notation, move);
            }
            QCOMPARE(position.lastStep().by, turnOf(solver));
            QVERIFY(puzzle.theme != PuzzleTheme::Mate
                    || position.outcome().result == winFor(solver));
            QVERIFY(puzzle.theme != PuzzleTheme::Capture || !position.lastStep().captures.empty());
        }
        QVERIFY2(keys.size() >= least.value(key, 30), qPrintable(QString::number(keys.size())));
    }

    void theSolversFindOneWinningMove_data() { addGamesToStudy(); }

    void theSolversFindOneWinningMove()
    {
        QFETCH(const QString, key);
        const GameEntry &game = gameCalled(key.toStdString());
        if (game.insight.yardstick != nullptr)
            QSKIP("This game has no solver");
        std::vector<Puzzle> puzzles = puzzlesOf(game);
        puzzles.resize(std::min(puzzles.size(), static_cast<std::size_t>(repetitions(4, 1000))));
        for (const Puzzle &puzzle : puzzles) {
            const Position position = puzzle.positionIn(game);
            const Evaluation best = evaluate(game, position, {});
            const Result win = winFor(moverOf(position.turn()).value());
            for (const LegalMove &move : position.legalMoves()) {
                const auto result = examine(game, position, best, move.notation, {}).after.result();
                QVERIFY2(result && (result == win) == (move.notation == puzzle.solution.front()),
                         puzzle.row().c_str());
            }
        }
    }

    void anotherMoveThatWinsAtOnceIsRightToo()
    {
        const Puzzle puzzle{.start = "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1", .solution = {"a1a8"}};
        const Position position = puzzle.positionIn(gameCalled("chess"));
        QVERIFY(puzzle.accepts(position, 0, "b1b8"));
        QVERIFY(!puzzle.accepts(position, 0, "b1b7"));
    }

    void everyLessonPlaysThrough()
    {
        for (const char *key : {"chess", "draughts", "go", "ultimate_xo"}) {
            const std::vector<LessonStep> steps = lessonOf(key);
            QVERIFY(steps.size() >= 5);
            for (const LessonStep &step : steps) {
                const Problem problem = problemOf(gameCalled(key), step);
                QCOMPARE(problem.position.turn(), Turn::First);
                for (const std::string &move : problem.alsoRight)
                    QCOMPARE(after(problem.position, move).lastStep().notation, move);
            }
        }
    }

    void theLessonsTellTheTruth()
    {
        const auto outcomeOf = [](const char *key, std::size_t step, const char *move) {
            return after(problemOf(gameCalled(key), lessonOf(key).at(step)).position, move);
        };
        QCOMPARE(outcomeOf("chess", 10, "a1a8").outcome().result, winFor(Side::First));
        QCOMPARE(outcomeOf("chess", 11, "f1f8").outcome().result, winFor(Side::First));
        QCOMPARE(outcomeOf("chess", 11, "f1f7").outcome().result, Result::Draw);
        QCOMPARE(outcomeOf("draughts", 5, "14x23").outcome().result, winFor(Side::First));
        QCOMPARE(outcomeOf("go", 3, "e4").lastStep().captures.size(), 2U);
        QCOMPARE(outcomeOf("go", 5, "a1").lastStep().captures.size(), 2U);
        QVERIFY(problemOf(gameCalled("go"), lessonOf("go").at(6)).position.play("f5"));
        QCOMPARE(outcomeOf("ultimate_xo", 4, "b8").outcome().result, winFor(Side::First));
    }

    void aFilesSolutionIsItsMainLineOrTheOneCalledRight()
    {
        QCOMPARE(solutionIn("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1\"] h6 Ra8+ (Ra7) Kh7 Ra7 *"),
                 "h7h6 a1a8 g8h7");
        QCOMPARE(solutionIn("(;SZ[9];AB[ah]AW[bh]PL[B](;B[aa]C[Not "
                            "correct])(;B[bi];W[ci];B[bg]C[RIGHT];W[ee]))"),
                 "b1 c1 b3");
        QCOMPARE(solutionIn("(;SZ[9]AB[ah](;W[aa])(;W[ai]C[Correct.]))"), "a1");
        QVERIFY(!problemIn("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1\"] *"));
    }

    void aMistakeThatDoesNotFitItsGameIsNoProblem()
    {
        const auto fits = [](const char *start, const char *lead, const char *best) {
            Mistake mistake;
            mistake.lead.setup.startPosition = start;
            mistake.lead.moves = {lead};
            mistake.played = "f7f6";
            mistake.best.line = {best};
            return problemOf(gameCalled("chess"), mistake).has_value();
        };
        QVERIFY(fits("", "e2e4", "e7e5"));
        QVERIFY(!fits("", "e2e5", "e7e5"));
        QVERIFY(!fits("", "e2e4", "d2d4"));
        QVERIFY(!fits("?", "e2e4", "e7e5"));
    }

    void theNextPuzzleFollowsTheRating()
    {
        PuzzleProgress progress(puzzlesRated({600, 800, 900, 1000, 1600}));
        const auto attempt = [&](bool isSolved) {
            const Puzzle puzzle = progress.next();
            progress.add({puzzle.key(), puzzle.rating, isSolved});
            return puzzle.rating;
        };
        QCOMPARE(attempt(true), 800);
        QCOMPARE(attempt(false), 1000);
        QCOMPARE(attempt(true), 900);
        attempt(true);
        attempt(true);
        const double rating = progress.rating().value;
        QCOMPARE(attempt(true), 1000);
        QCOMPARE(progress.rating().value, rating);
        QCOMPARE(progress.solvedCount(), 5);
        QCOMPARE(attempt(true), 800);
    }

    void noDayRepeatsAPuzzleUntilAllHaveHadOne()
    {
        const PuzzleProgress progress(puzzlesRated({1, 2, 3, 4, 5, 6, 7}));
        std::set<int> seen;
        for (int day = 2'461'000; day < 2'461'007; ++day)
            seen.insert(progress.ofDay(day).rating);
        QCOMPARE(seen.size(), 7U);
    }
};

QTEST_APPLESS_MAIN(PuzzlesTest)
#include "PuzzlesTest.moc"
