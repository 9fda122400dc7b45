// Profiles, guests and computers in any seat, and what a match does to their ratings.
#include "support/Family.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

class PlayersTest : public QObject, Family {
    Q_OBJECT

    QStringList history(const QString &columns) const
    {
        return rows(QString("SELECT %1 FROM matches ORDER BY id").arg(columns));
    }

    double ratingOf(int row) const
    {
        return m_app->context()
            .ratings.of(m_app->profiles()->all().at(row).key(), Pool(gameCalled(classic), ""))
            .at(0)
            .value;
    }

    void openAgainstTheComputer(const QString &gameKey, const QString &move)
    {
        m_app->openSetup(gameKey);
        setup().start();
        m_app->play(move);
        QTRY_COMPARE(match().phase(), BoardSession::PersonToMove);
    }

private Q_SLOTS:
    void init() { startWithFamily(); }
    void cleanup() { m_app.reset(); }

    void aMatchCountsForEachProfileFromItsOwnSide()
    {
        beat("Bo", "Ada");
        QCOMPARE(history("profile_id, profile_side_or_mark, opponent_name, result, profile_score, "
                         "rated, opponent_profile_id, opponent_deviation"),
                 (QStringList{"2|X|Ada|win|1|1|3|350", "3|O|Bo|loss|0|1|2|350"}));
        QCOMPARE(m_app->recorder()->status(), "Saved to the history of Bo, Ada.");
        const int start = Pool(gameCalled(classic), "").start();
        QCOMPARE(
            m_app->recorder()->ratingNews(),
            QString("The rating of Bo rises by 162, to %1 (unsure). The rating of Ada falls by "
                    "162, to %2 (unsure).")
                .arg(start + 162)
                .arg(start - 162));
        QTRY_COMPARE(m_app->toasts()->name(), "First Victory, for Bo");
    }

    void itIsSavedForBothOrForNeither()
    {
        change("CREATE UNIQUE INDEX one_side ON matches (uid);");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("UNIQUE"));
        beat("Ada", "Bo");
        QVERIFY(m_app->recorder()->hasFailed());
        QCOMPARE(history("result") + rows("SELECT name FROM participants"), QStringList());
        change("DROP INDEX one_side;");
        m_app->recorder()->retry();
        QCOMPARE(history("result"), (QStringList{"win", "loss"}));
    }

    void deletingAProfileLeavesItsOpponentsHistoryAndRating()
    {
        beat("Ada", "Bo");
        beat("Bo", "Guest");
        const double rating = ratingOf(2);
        m_app->profiles()->remove(1);
        restart();
        QCOMPARE(history("profile_id, opponent_name, opponent_profile_id"),
                 QStringList{"3|Bo|NULL"});
        QCOMPARE(rows("SELECT name, profile_id FROM participants"),
                 (QStringList{"Ada|3", "Bo|NULL"}));
        QCOMPARE(ratingOf(1), rating);
        QVERIFY(rating > ratingOf(0));
    }

    void guestsAndComputersGetNoProfile()
    {
        beat("Guest", "Guest");
        QCOMPARE(m_app->recorder()->status(), "No profile played, so it is in nobody's history.");
        seat(classic, {"Computer", "Computer"});
        QVERIFY(!setup().canBeRated());
        setup().start();
        QCOMPARE(match().plan().seats.second.name, "Computer 2");
        QVERIFY(!match().canResign());
        QTRY_VERIFY(match().isOver());
        QCOMPARE(history("id") + rows("SELECT uid FROM unfinished_matches"), QStringList());
        QCOMPARE(rows("SELECT count(*) FROM profiles"), QStringList{"3"});
    }

    void aProfileTakesOneSeatAndComesBackWhenItIsFree()
    {
        seat("sus", {"Ada", "Bo"});
        QCOMPARE(m_app->seat(1).player()->names(),
                 (QStringList{"Player 1", "Bo", "Guest", "Match My Level", "Computer"}));
        choose(*m_app->seat(0).player(), "Bo");
        QVERIFY(m_app->seat(1).isGuest());
        choose(*m_app->seat(0).player(), "Player 1");
        QCOMPARE(m_app->seat(1).player()->name(), "Bo");
    }

    void aKeptMatchKeepsItsProfiles()
    {
        seat(classic, {"Player 1", "Bo"});
        setup().start();
        m_app->play("a1 b1 a2 b2");
        restart();
        m_app->resume(classic);
        m_app->play("a3");
        QCOMPARE(history("profile_id, result, rated"), (QStringList{"1|win|1", "2|loss|1"}));
    }

    void eachProfileHasItsOwnSetups()
    {
        m_app->openSetup("chess");
        setup().level()->chooseKey("master");
        setup().start();
        activate(1);
        m_app->openSetup("chess");
        QCOMPARE(m_app->seat(1).player()->name(), "Match My Level");
        QCOMPARE(setup().level()->key(), "beginner");
        activate(2);
        restart();
        m_app->openSetup("chess");
        QCOMPARE(m_app->seat(1).player()->name(), "Computer");
        QCOMPARE(setup().level()->key(), "master");
    }

    void aRematchExchangesSidesAndMatchesTheNewLevel()
    {
        openAgainstTheComputer("chess", "e4");
        const int before = match().plan().seats.second.computer->rating.value();
        match().resign(0);
        m_app->settle();
        match().restart();
        QCOMPARE(match().plan().seats.second.name, "Ada");
        const Opponent &now = *match().plan().seats.first.computer;
        QVERIFY(now.rating < before && match().isRated());
        match().discard();
        restart();
        m_app->openSetup("chess");
        QCOMPARE(setup().level()->opponent(), &now);
    }

    void aSideCanBeDrawnByLot()
    {
        m_app->context().seeds = Random(1);
        QSet<QString> starters;
        for (int draw = 0; draw < 12; ++draw) {
            seat("sus", {"Ada", "Bo"});
            setup().side()->chooseKey("lot");
            setup().start();
            starters << text(match().plan().seats.first.name);
        }
        QCOMPARE(starters, (QSet<QString>{"Ada", "Bo"}));
    }

    void helpAsksFirstAndUnratesTheMatch_data()
    {
        QTest::addColumn<QString>("marks");
        QTest::newRow("hint") << "1|0|0";
        QTest::newRow("estimate") << "1|0|0";
        QTest::newRow("undo") << "0|1|0";
    }
    void helpAsksFirstAndUnratesTheMatch()
    {
        openAgainstTheComputer("go", "e5");
        QMetaObject::invokeMethod(&match(), QTest::currentDataTag());
        QCOMPARE(match().dialogs(), QStringList{"unrate"});
        QVERIFY(match().isRated() && match().match().steps().size() == 2);
        match().closeDialogs();
        match().takeHelp();
        restart();
        m_app->resume("go");
        QVERIFY(!match().isRated() && !match().isBinding());
        match().resign(0);
        QTEST(history("used_hints, used_undo, rated").join(' '), "marks");
        QCOMPARE(m_app->recorder()->ratingNews(), "");
    }

    void aRatedMatchCanOnlyBeKeptOrResigned()
    {
        m_app->openSetup("sus");
        setup().start();
        QVERIFY(match().isRated() && !match().isBinding());
        openAgainstTheComputer("sus", "a1");
        const QString steps = m_app->steps();
        match().discard();
        match().restart();
        match().restartRound();
        QCOMPARE(m_app->steps(), steps);
        match().keepForLater();
        m_app->openSetup("sus");
        setup().start();
        setup().replaceKept();
        QCOMPARE(m_app->navigator()->current(), "Setup");
        setup().continueKept();
        QCOMPARE(m_app->steps(), steps);
    }

    void onlyAnEvenMatchBetweenRatedPlayersIsRated()
    {
        m_app->openSetup("go");
        QVERIFY(setup().canBeRated());
        setup().odds()->handicap()->chooseKey("2");
        QVERIFY(!setup().canBeRated());
        m_app->openSetup("chess");
        setup().level()->chooseKey("engine");
        QVERIFY(!setup().canBeRated());
        seat(classic, {"Ada", "Bo"});
        setup().rated()->chooseKey("unrated");
        setup().start();
        m_app->play(RunningApp::firstWins);
        beat("Ada", "Guest");
        QCOMPARE(history("rated"), (QStringList{"0", "0", "0"}));
    }

    void leavingRatedPingPongIsResigning()
    {
        seat("ping_pong", {"Computer", "Ada"});
        m_app->setup()->start();
        ArcadeSession &game = *m_app->arcade();
        QCOMPARE(game.plan().seats.first.name, "Ada");
        for (int step = 0; step < 10'000 && !game.isBinding(); ++step) {
            m_now += 50ms;
            game.advance();
        }
        game.leaveForLibrary();
        QCOMPARE(game.dialogs(), QStringList{"resign"});
        game.endAndQuit();
        QCOMPARE(history("result, ending, rated"), QStringList{"loss|conceded|1"});
    }

    void everyProfilesTriviaTeamCounts()
    {
        seat("trivia", {"Computer: Easy", "Bo", "Ada"});
        m_app->triviaSetup()->teamCount()->chooseKey("3");
        m_app->setup()->variant()->chooseKey("quick");
        m_app->setup()->start();
        TriviaSession &quiz = *m_app->trivia();
        QVERIFY(!quiz.canResign());
        while (!quiz.isOver()) {
            quiz.proceed();
            const int right = quiz.game().card.value().rightChoice;
            quiz.answer(quiz.game().mover().name == "Bo" ? right : (right == 0 ? 1 : 0));
        }
        QCOMPARE(history("profile_display_name, result, profile_score, opponent_name, rated"),
                 (QStringList{"Bo|win|10|Team 1|0", "Ada|loss|0|Bo|0"}));
        m_app->program().openHistory(*m_app->profiles()->active());
        m_app->settle();
        QCOMPARE(m_app->history()->rows()->get(0).toMap()["cells"].toStringList()[3], "Bo, Team 1");
        m_app->goBack();
        quiz.restart();
        QCOMPARE(quiz.game().plan.names(), (QStringList{"Bo", "Ada", "Team 1"}));
    }

    void aTopTenCanShowTheHousehold()
    {
        change("INSERT INTO solo_scores VALUES (1, 2, 'pinball', 'normal', 'a', 900, 1, 0, 1), "
               "(2, 3, 'pinball', 'normal', 'b', 500, 1, 0, 1);");
        restart();
        m_app->openSetup("pinball");
        QCOMPARE(m_app->setup()->topTen()->rowCount(), 1);
        m_app->setup()->ranking()->chooseKey("household");
        QCOMPARE(m_app->setup()->topTen()->rowCount(), 2);
        QVERIFY(m_app->setup()->topTen()->get(0).toMap()["spoken"].toString().startsWith(
            "Number 1: 900 points, Bo, "));
    }
};

QTEST_MAIN(PlayersTest)
#include "PlayersTest.moc"
