// Hints, undo and redo, and replays.
#include "match/Hint.h"
#include "match/Replay.h"
#include "match/TakeBack.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

Match matchAfter(std::string_view key, std::string_view moves,
                 MatchFormat format = MatchFormat::Single)
{
    const GameEntry &game = gameCalled(key);
    Match match(game, game.defaultVariant(), format, 1);
    play(match, moves);
    return match;
}

QString wordsOf(const TakeBack &done)
{
    const auto *refusal = std::get_if<Refusal>(&done);
    return refusal != nullptr ? reasonOf(*refusal) : english(std::get<std::vector<Message>>(done));
}

Seats adaAgainst(const Opponent *computer)
{
    return {{"Ada"}, {"Bo", computer}};
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHintGivesItsReason_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("classic_tic_tac_toe a1 b1 a2 b2") << "play a3. It wins at once.";
        QTest::newRow("classic_tic_tac_toe a1 b2 b1")
            << "play c1. It blocks c1, where the other side would win. It keeps the draw.";
        QTest::newRow("classic_tic_tac_toe a1") << "play b2. It keeps the draw.";
        QTest::newRow("classic_tic_tac_toe b2 b3") << ". It wins in 3.";
        QTest::newRow("classic_tic_tac_toe b2 b3 a1")
            << "every move loses. None holds out longer than this one.";
        QTest::newRow("four_in_a_row -") << "play 4. It wins in 21.";
        QTest::newRow("obstacle_tic_tac_toe a1 f6 @f1 @e2 b1 a6 @f3 @e4 c1")
            << "play d1. It blocks d1, where the other side would win. This is a guess: the result "
               "cannot be worked out from here.";
        QTest::newRow("diamond -")
            << ". This is a guess: the result cannot be worked out from here.";
    }

    void aHintGivesItsReason()
    {
        QFETCH(const QString, words);
        const QString tag = QTest::currentDataTag();
        const GameEntry &game = gameCalled(tag.section(' ', 0, 0).toStdString());
        const Position position = positionAfter(game.key, tag.section(' ', 1).toStdString());
        const QString hint = english(hintFor(game, position, {Random(1)}).sentences);
        QVERIFY2(hint.endsWith(words), qPrintable(hint));
    }

    void hiddenMarksGetNoHint()
    {
        QVERIFY(reasonOf(refusalOfHint(matchAfter("memory_xo", "b2")))
                    .startsWith("Memory XO has no hints"));
        QVERIFY(!refusalOfHint(matchAfter("sus", "b2")));
    }

    void betweenPeopleUndoTakesOneMove()
    {
        Match match = matchAfter("classic_tic_tac_toe", "a1 b2");
        const Seats seats = adaAgainst(nullptr);
        QCOMPARE(wordsOf(undoTurn(match, seats)), "Took back b2.");
        QCOMPARE(wordsOf(undoTurn(match, seats)), "Took back a1.");
        QCOMPARE(wordsOf(undoTurn(match, seats)), "There is no move to undo.");
        QCOMPARE(wordsOf(redoTurn(match, seats)), "Ada played a1.");
        QVERIFY(match.play("a1") && match.canRedo());
        play(match, "c3");
        QCOMPARE(wordsOf(redoTurn(match, seats)), "There is no move to redo.");
    }

    void theComputersReplyGoesWithTheMove()
    {
        Match match = matchAfter("classic_tic_tac_toe", "a1 b2 c3");
        Seats seats = adaAgainst(match.game().findOpponent("easy"));
        QCOMPARE(wordsOf(undoTurn(match, seats)), "Took back c3.");
        QCOMPARE(wordsOf(undoTurn(match, seats)), "Took back b2. Took back a1.");
        QCOMPARE(wordsOf(redoTurn(match, seats)), "Ada played a1. Bo played b2.");

        std::swap(seats.first, seats.second);
        QCOMPARE(wordsOf(undoTurn(match, seats)), "Took back b2.");
        QCOMPARE(wordsOf(undoTurn(match, seats)), "There is no move to undo.");
    }

    void undoAndRedoNameNoHiddenMark()
    {
        Match match = matchAfter("memory_xo", "a1 b2");
        QCOMPARE(wordsOf(undoTurn(match, adaAgainst(nullptr))), "Took back a move.");
        QCOMPARE(wordsOf(redoTurn(match, adaAgainst(nullptr))), "Played a move again.");
    }

    void undoEndsAtTheResult()
    {
        Match match = matchAfter("classic_tic_tac_toe", "a1 b1 a2 b2 a3", MatchFormat::BestOf3);
        QCOMPARE(wordsOf(undoTurn(match, adaAgainst(nullptr))), "A result cannot be undone.");
        match.startNextRound();
        QCOMPARE(wordsOf(undoTurn(match, adaAgainst(nullptr))), "There is no move to undo.");
    }

    void anotherMoveMeetsTheSameObstacles()
    {
        Match match = matchAfter("obstacle_tic_tac_toe", "a1 b1");
        const std::vector<std::string> first = match.record().rounds.front();
        QVERIFY(match.undo());
        for (const LegalMove &other : match.position().legalMoves()) {
            if (std::ranges::count(first, '@' + other.notation) > 0)
                continue;
            play(match, other.notation);
            const std::vector<std::string> &steps = match.record().rounds.front();
            QVERIFY(steps[2] == first[2] || steps[2] == "@b1");
            QVERIFY(std::ranges::count(steps, first[3]) + std::ranges::count(steps, "@b1") > 0);
            match.undo();
        }
    }

    void aReplayHasAFrameForEachTurnAndHidesNothing()
    {
        const std::vector<Frame> obstacle = framesOf(matchAfter("obstacle_tic_tac_toe", "a1 b1"));
        QCOMPARE(obstacle.size(), 3U);
        QCOMPARE(obstacle.back().steps.size(), 3U);

        BoardView view = framesOf(matchAfter("memory_xo", "a1 b1")).back().position.view();
        QVERIFY(!view.hidesPieces() && view.at({0, 0}).piece && view.at({1, 0}).lastMove);
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "StudyTest.moc"
