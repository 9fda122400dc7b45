// What the puzzle miner takes for a puzzle, and what it does not.
#include "support/TestSupport.h"
#include "tools/puzzles/Finders.h"
#include "tools/puzzles/Miner.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::puzzles;
using namespace gameverse::testing;

namespace {

QString solutionOf(const std::optional<Find> &found)
{
    return found ? text(joined(found->solution, " ")) : "none";
}

} // namespace

class PuzzleMiningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProofNeedsJustOneWinningMove()
    {
        const auto after = [](const char *moves) {
            return solutionOf(findProof(gameCalled("classic_tic_tac_toe"),
                                        positionAfter("classic_tic_tac_toe", moves)));
        };
        QCOMPARE(after("a1 b1 a2 b2"), "a3");
        QCOMPARE(after("b2 b3"), "none");
        QCOMPARE(after("b2 a1"), "none");
    }

    void aTacticIsFollowedAndNamed()
    {
        const auto at = [](const char *fen) {
            return findTactic(gameCalled("chess"), positionFrom("chess", {.startPosition = fen}),
                              20'000);
        };
        const auto fork = at("q3k3/5ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1");
        QVERIFY2(solutionOf(fork).startsWith("d5c7") && solutionOf(fork).endsWith("c7a8"),
                 qPrintable(solutionOf(fork)));
        QCOMPARE(fork.value().theme, PuzzleTheme::Fork);
        QCOMPARE(solutionOf(at("4k3/5ppp/8/3N4/8/8/Q4PPP/6K1 w - - 0 1")), "none");
    }

    void theShippedPuzzlesAreWhatItMines()
    {
        const GameEntry &game = gameCalled("pyramid_tic_tac_toe");
        const Puzzle shipped = puzzlesOf(game).back();
        std::vector<Puzzle> mined;
        mineGame(
            game, shipped.seed, [&](const Puzzle &puzzle) { return puzzle.key() == shipped.key(); },
            [&](const Puzzle &puzzle) { mined.push_back(puzzle); });
        QCOMPARE(mined, std::vector{shipped});
    }

    void aCaptureIsFoundAgain()
    {
        const GameEntry &go = gameCalled("go");
        const Puzzle shipped = puzzlesOf(go).back();
        QCOMPARE(findCapture(go, shipped.positionIn(go)).value().solution, shipped.solution);
        const Position twoWays = positionFrom("go", {"9", "B:Ba2,b2,h2,j2:Wa1,b1,h1,j1"});
        QCOMPARE(solutionOf(findCapture(go, twoWays)), "none");
    }
};

QTEST_APPLESS_MAIN(PuzzleMiningTest)
#include "PuzzleMiningTest.moc"
