// What helps a player during a match: looking back, premoves, marks, material and their own clock.
#include "online/OnlineSetup.h"
#include "support/FakeEngine.h"
#include "support/TimedApp.h"

using namespace gameverse;
using namespace gameverse::testing;

class MatchAidsTest : public QObject, TimedApp {
    Q_OBJECT

    void pick(const char *name)
    {
        const Cell cell = Cell::fromName(name).value();
        match().input()->pointAt(cell.column(), cell.row());
        match().input()->pickAtCursor();
    }

    bool showsPieceOn(const char *name)
    {
        return match().input()->view().find(Cell::fromName(name).value())->piece.has_value();
    }

    QVariant seat(int number, const char *role)
    {
        return match().seats()->get(number).toMap().value(role);
    }

    /// The engine's first answer is ...d5, and it makes no other.
    void beginAgainstEngine()
    {
        m_app->openSetup("chess");
        setup().level()->chooseKey("engine");
        setup().setEngineCommand(m_engine->command());
        setup().start();
        QVERIFY(match().play("e4"));
    }

    std::unique_ptr<FakeEngine> m_engine;

private Q_SLOTS:
    void init()
    {
        m_engine = std::make_unique<FakeEngine>(
            R"([ -e "$0.moved" ] || echo bestmove d7d5; touch "$0.moved")");
        startAfresh();
    }
    void cleanup() { m_app.reset(); }

    void lookingBackChangesNothing()
    {
        m_app->begin("chess");
        m_app->play("e4 d5 exd5");
        match().lookBy(-1);
        QCOMPARE(match().narrator()->status(), "Looking back. Player 2 played d5.");
        QVERIFY(showsPieceOn("e4") && !match().input()->isOpen());
        for (int step = 0; step < 3; ++step)
            match().lookBy(-1);
        QCOMPARE(match().narrator()->status(), "Looking back at the start.");
        match().lookAtRow(0);
        QVERIFY(showsPieceOn("e4") && showsPieceOn("d5"));
        pick("d8");
        QVERIFY(!showsPieceOn("e4") && match().input()->isOpen());
        match().lookBy(-1);
        QVERIFY(match().playTyped("Qxd5"));
        QCOMPARE(m_app->steps(), "e2e4 d7d5 e4d5 d8d5");
        QVERIFY(!showsPieceOn("d8") && !match().canRedo());
    }

    void lookingBackTakesATurnWithItsObstaclesAndShowsNoHiddenMark()
    {
        m_app->begin("obstacle_tic_tac_toe");
        m_app->play("a1 b1");
        match().lookBy(-1);
        QVERIFY(showsPieceOn("a1") && !showsPieceOn("b1"));
        match().lookBy(1);
        QVERIFY(match().input()->isOpen());

        match().discard();
        m_app->begin("memory_xo");
        m_app->play("a1 b1");
        match().lookBy(-1);
        QVERIFY(match().input()->isOpen() && match().narrator()->isRefusing());
    }

    void aPremoveIsPlayedIfItIsLegal()
    {
        beginAgainstEngine();
        pick("e4");
        pick("d5");
        QCOMPARE(match().marks()->rowCount(), 1);
        QTRY_COMPARE(m_app->steps(), "e2e4 d7d5 e4d5");
        QCOMPARE(match().marks()->rowCount(), 0);
    }

    void aPremoveThatIsNotLegalOrWasDroppedIsNotPlayed_data()
    {
        QTest::addColumn<bool>("drops");
        QTest::newRow("not legal") << false;
        QTest::newRow("dropped") << true;
    }

    void aPremoveThatIsNotLegalOrWasDroppedIsNotPlayed()
    {
        QFETCH(const bool, drops);
        beginAgainstEngine();
        pick("e4");
        pick(drops ? "d5" : "f5");
        if (drops)
            match().escape();
        QTRY_COMPARE(match().phase(), BoardSession::PersonToMove);
        m_app->settle();
        QCOMPARE(m_app->steps(), "e2e4 d7d5");
        QVERIFY(match().dialogs().isEmpty() && match().marks()->rowCount() == 0);
    }

    void aPiecePickedForAPremoveStaysInHand()
    {
        beginAgainstEngine();
        pick("g1");
        QTRY_COMPARE(match().phase(), BoardSession::PersonToMove);
        m_app->settle();
        pick("f3");
        QCOMPARE(m_app->steps(), "e2e4 d7d5 g1f3");
    }

    void capturesAndTheBalanceAreShown()
    {
        m_app->begin("chess");
        m_app->play("e4 d5 exd5 Qxd5 Nc3 a6 Nxd5");
        QCOMPARE(seat(0, "taken").toStringList(), (QStringList{"black-pawn", "black-queen"}));
        QCOMPARE(seat(0, "score").toString(), "Taken: 2 · Up 9");
        QCOMPARE(seat(1, "score").toString(), "Taken: 1");
    }

    void aHintAndAPieceThatMustCaptureAreMarked()
    {
        m_app->begin("draughts");
        m_app->play("11-15");
        QCOMPARE(match().marks()->rowCount(), 0);
        m_app->play("22-18");
        QCOMPARE(match().marks()->get(0).toMap().value("shape"), "circle");
        match().hint();
        QTRY_COMPARE(match().marks()->get(0).toMap().value("shape"), "arrow");
    }

    void unequalTimesStayWithTheirPlayersAndAreNotRated()
    {
        m_app->openSetup("go");
        setup().side()->choose(1);
        setup().clock()->chooseKey(ClockChoices::key);
        setup().ownClock()->minutes()->chooseKey("25");
        QVERIFY(setup().canBeRated());
        setup().ownClock()->opponentMinutes()->chooseKey("2");
        QVERIFY(!setup().canBeRated());
        setup().ownClock()->periods()->chooseKey("3");
        m_app->chooseGuest();
        setup().start();
        QCOMPARE(match().clock()->faces(), (QStringList{"2:00 +3", "25:00 +3"}));
        m_app->play("e5");
        match().keepForLater();
        restart();
        m_app->resume("go");
        QCOMPARE(match().clock()->faces(), (QStringList{"2:00 +3", "25:00 +3"}));
        match().resign(0);
        match().restart();
        QCOMPARE(match().clock()->faces(), (QStringList{"25:00 +3", "2:00 +3"}));
    }

    void aNetworkGameKeepsToTheClocksOfItsProtocol()
    {
        for (const char *clock : {"10/5+0", "10+3x30"})
            QVERIFY(std::holds_alternative<Refusal>(OnlineSetup{"go", "9", clock}.newMatch(0)));
        QCOMPARE(std::get<Match>(OnlineSetup{"go", "9", "05+03"}.newMatch(0))
                     .record()
                     .options.at("clock"),
                 "5+3");
    }
};

QTEST_GUILESS_MAIN(MatchAidsTest)
#include "MatchAidsTest.moc"
