// Tournaments through their screens' models and into the data file.
#include "features/tournament/NewTournamentModel.h"
#include "features/tournament/TournamentModel.h"
#include "features/tournament/TournamentsModel.h"
#include "support/Family.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

class TournamentPlayTest : public QObject, Family {
    Q_OBJECT

    TournamentsModel &list() const
    {
        m_app->program().openTournaments();
        m_app->settle();
        return *m_app->screen<TournamentsModel>();
    }

    NewTournamentModel &plan(const QString &format, const QStringList &games,
                             const QStringList &players) const
    {
        list().create();
        auto &choices = *m_app->screen<NewTournamentModel>();
        choices.format()->chooseKey(format);
        choices.gameCount()->chooseKey(QString::number(games.size()));
        for (int number = 0; number < games.size(); ++number)
            choices.game(number)->chooseKey(games[number]);
        choices.playerCount()->chooseKey(QString::number(players.size()));
        for (int number = 0; number < players.size(); ++number)
            choose(*choices.lineup()->seat(number)->player(), players[number]);
        return choices;
    }

    void begin(const QString &format, const QStringList &games, const QStringList &players) const
    {
        plan(format, games, players).start();
        m_app->settle();
    }

    TournamentModel &screen() const { return *m_app->screen<TournamentModel>(); }

    void openNext() const
    {
        screen().playNext();
        m_app->settle();
    }

    void playNext(const QString &moves)
    {
        openNext();
        m_app->play(moves);
        match().leaveForLibrary();
        m_app->settle();
    }

    void reopen()
    {
        restart();
        list().openTournament(0);
        m_app->settle();
    }

    static inline const QStringList family{"Player 1", "Bo", "Ada"};
    static constexpr auto drawn = "b2 a1 a2 c2 b1 b3 c3 c1 a3";

private Q_SLOTS:
    void init() { startWithFamily(); }
    void cleanup() { m_app.reset(); }

    void aGameIsKeptBesideTheCasualMatchAndOutlivesTheProgram()
    {
        m_app->begin(classic);
        m_app->play("b2");
        begin("round_robin", {classic}, family);
        openNext();
        m_app->play("a1 b1");
        QVERIFY(match().isBinding() && !match().offersHints() && !match().canUndo());
        match().discard();
        match().keepForLater();
        QCOMPARE(m_app->navigator()->current(), "Tournament");

        reopen();
        QCOMPARE(m_app->kept()->damage(), "");
        QCOMPARE(rows("SELECT uid FROM set_aside_matches"), QStringList());
        playNext("a2 b2 a3");
        QVERIFY(screen().status().startsWith("Round 2 of 3"));
        QCOMPARE(rows("SELECT matches.result, rated FROM matches JOIN tournament_games ON "
                      "match_uid = uid "
                      "ORDER BY id"),
                 (QStringList{"win|1", "loss|1"}));
        m_app->resume(classic);
        QCOMPARE(m_app->steps(), "b2");
    }

    void aDrawnFinalIsReplayedAndThenGoesToTheHigherSeed()
    {
        beat("Bo", "Ada");
        begin("knockout", {classic}, family);
        QCOMPARE(screen().tournament().entrants[0].name, "Bo");
        QVERIFY(screen().status().startsWith(
            "Semi-final: Classic Tic-Tac-Toe. Next: Ada as X against Player 1"));
        playNext(RunningApp::firstWins);
        playNext(drawn);
        QVERIFY2(screen().status().contains("to settle a draw: Ada as X against Bo"),
                 qPrintable(screen().status()));
        playNext(drawn);
        QCOMPARE(screen().status(),
                 "The tournament is over. First: Bo. Second: Ada. Third: Player 1.");
        QCOMPARE(screen().bracket()->get(2).toMap()["spoken"],
                 "Final: Bo against Ada. Draw. Draw. Bo wins as the higher seed.");
    }

    void computersPlayEveryKindOfGameThemselves()
    {
        begin("round_robin", {"sus", "ping_pong/normal", "subwords/letters"},
              {"Computer: Beginner", "Computer: Easy", "Computer: Medium", "Computer: Master"});
        QTRY_VERIFY_WITH_TIMEOUT(screen().isOver(), 60'000);
        QCOMPARE(screen().podium().first(), "Computer 4");
        QCOMPARE(rows("SELECT id FROM matches"), QStringList());
        screen().openGame(0);
        m_app->settle();
        QCOMPARE(m_app->navigator()->current(), "Replay");
    }

    void aWatchedGameGoesAsAnUnwatchedOneDoes()
    {
        m_app->context().preferences.set("tournament.computers", "watched");
        begin("knockout", {"sus"}, QStringList(4, "Computer: Easy"));
        QCOMPARE(screen().nextText(), "Watch");
        openNext();
        QTRY_VERIFY_WITH_TIMEOUT(match().isOver(), 20'000);
        const QString first = "SELECT result, record FROM tournament_games WHERE number = 0";
        const QStringList watched = rows(first);
        QCOMPARE(m_app->recorder()->status(), "Saved to the tournament.");
        change("UPDATE tournament_games SET result = 'ongoing', record = NULL;"
               "DELETE FROM tournament_games WHERE number > 1;");
        reopen();
        screen().watching()->chooseKey("alone");
        QTRY_VERIFY(screen().isOver());
        QCOMPARE(rows(first), watched);
    }

    void inPingPongAPersonIsOnTheLeftWhicheverSideTheyAreDrawn()
    {
        begin("round_robin", {"ping_pong/normal"}, {"Ada", "Computer: Easy", "Computer: Hard"});
        for (int game = 0; game < 2; ++game) {
            QTRY_COMPARE(screen().nextText(), "Play");
            openNext();
            QCOMPARE(m_app->arcade()->plan().seats.first.name, "Ada");
            m_app->arcade()->resign(0);
            m_app->arcade()->leaveForLibrary();
            m_app->settle();
        }
        QTRY_VERIFY(screen().isOver());
        QCOMPARE(screen().podium().last(), "Ada");
    }

    void aWithdrawalForfeitsTheGameInProgress()
    {
        begin("round_robin", {classic}, family);
        openNext();
        const QString name = text(match().plan().seats.first.name);
        m_app->play("a1");
        match().keepForLater();
        screen().askToWithdraw();
        choose(*screen().leaver(), name);
        screen().withdraw();
        QCOMPARE(rows("SELECT uid FROM unfinished_matches UNION SELECT uid FROM matches"),
                 QStringList());
        playNext(RunningApp::firstWins);
        QCOMPARE(screen().podium().last(), name);
    }

    void aDeletedProfilePlaysOnAsAGuest()
    {
        begin("round_robin", {classic}, {"Ada", "Guest", "Guest"});
        while (screen().status().section("Next", 1).indexOf("Ada") < 0)
            playNext(drawn);
        openNext();
        m_app->play("a1 b1");
        m_app->profiles()->remove(2);
        reopen();
        const auto played = [&] {
            return rows("SELECT 1 FROM tournament_games WHERE record NOT NULL").size();
        };
        const qsizetype before = played();
        playNext("a2 b2 a3");
        QCOMPARE(played(), before + 1);
        QCOMPARE(rows("SELECT id FROM matches"), QStringList());
    }

    void noGameStartsUntilTheLastResultIsSaved()
    {
        begin("round_robin", {classic}, family);
        change("CREATE UNIQUE INDEX one_side ON matches (uid);");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("UNIQUE"));
        playNext(RunningApp::firstWins);
        openNext();
        QCOMPARE(m_app->navigator()->current(), "Tournament");
        QVERIFY(screen().problem().contains("not saved")
                && screen().status().startsWith("Round 1"));
        change("DROP INDEX one_side;");
        screen().retry();
        m_app->settle();
        QVERIFY(screen().problem().isEmpty() && screen().status().startsWith("Round 2"));
    }

    void itExportsAsCsv()
    {
        beat("Bo", "Ada");
        NewTournamentModel &choices = plan("swiss", {classic, "go/9"}, {"Bo", "Guest", "Ada"});
        choices.lineup()->seat(1)->setGuestName("=1,Zoë");
        choices.start();
        m_app->settle();
        playNext(RunningApp::firstWins);
        screen().exporter()->write(m_file->sibling("cup.csv"), false);
        m_app->settle();
        QCOMPARE(QString::fromUtf8(bytesOf(m_file->sibling("cup.csv"))),
                 "place,player,level,seed,withdrawn,points,buchholz,sonneborn_berger,wins,"
                 "round_1_game,round_1_opponent,round_1_side,round_1_result,"
                 "round_2_game,round_2_opponent,round_2_side,round_2_result\r\n"
                 "1,\"'=1,Zoë\",,2,0,1,2,1,0,classic_tic_tac_toe,Bo,second,loss,go/9,,,bye\r\n"
                 "2,Bo,,1,0,1,1,1,1,classic_tic_tac_toe,\"'=1,Zoë\",first,win,"
                 "go/9,Ada,second,pending\r\n"
                 "3,Ada,,3,0,1,1,1,0,classic_tic_tac_toe,,,bye,go/9,Bo,first,pending\r\n");
    }

    void aBadChoiceIsRefusedWithItsCause()
    {
        NewTournamentModel &choices = plan("knockout", {"sus", "chess", "diamond"}, family);
        const auto problem = [&] {
            choices.start();
            return choices.property("problem").toString();
        };
        QCOMPARE(problem(), "With 2 rounds, there is no room for more games than that.");
        choices.setProperty("title", " ");
        QCOMPARE(problem(), "A name cannot be empty.");
        QCOMPARE(rows("SELECT uid FROM tournaments"), QStringList());
    }

    void aDamagedOneIsListedAndCanBeDeleted()
    {
        begin("round_robin", {classic}, family);
        playNext(RunningApp::firstWins);
        openNext();
        m_app->play("a1");
        change("UPDATE tournament_games SET first_entrant = 7 WHERE number = 0;");
        reopen();
        QCOMPARE(m_app->navigator()->current(), "Tournaments");
        QVERIFY(list().table()->rows()->all().first().spoken.endsWith("it cannot be read."));
        list().askToDelete(0);
        list().remove();
        QCOMPARE(
            rows("SELECT number FROM tournament_games UNION SELECT uid FROM unfinished_matches"),
            QStringList());
        QCOMPARE(rows("SELECT id FROM matches").size(), 2);
    }
};

QTEST_MAIN(TournamentPlayTest)
#include "TournamentPlayTest.moc"
