// Two real windows play a network match through each of its endings.
#include "support/PlayerWindow.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

constexpr auto noughts = "classic_tic_tac_toe";

/// Ada hosts and moves first, and Bo has joined.
struct TwoWindows {
    explicit TwoWindows(const QString &game, const QString &timeLimit = "none")
    {
        startAda();
        startBo();
        invitation = ada->host(game, timeLimit);
        bo->follow(invitation);
        ada->await("NetworkMatch");
        bo->await("NetworkMatch");
    }

    void startAda() { ada.emplace(adasFile.path(), "Ada", clock); }
    void startBo() { bo.emplace(bosFile.path(), "Bo"); }

    void play(const QString &moves)
    {
        bool isAdas = true;
        for (const QString &move : moves.split(' '))
            (std::exchange(isAdas, !isAdas) ? ada : bo)->move(move);
    }

    ScratchFile adasFile;
    ScratchFile bosFile;
    SkippingClock clock;
    QString invitation;
    std::optional<PlayerWindow> ada;
    std::optional<PlayerWindow> bo;
};

void dismiss(PlayerWindow &player, const QString &title, const QString &button)
{
    player.awaitDialog(title);
    player.keys().awaitFocusOn(button);
    player.keys().press(Qt::Key_Return);
    player.await("Lobby");
}

QStringList seatsBeside(const ScratchFile &file)
{
    return QDir(file.path() + ".network").entryList({"*.seat"});
}

qsizetype openSockets()
{
    return std::ranges::count_if(
        QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files),
        [](const QFileInfo &link) { return link.symLinkTarget().contains("socket:"); });
}

} // namespace

class TwoWindowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("qml|Error")); }

    void noSocketIsOpenBeforeHostingOrAfterIt()
    {
        const qsizetype inherited = openSockets();
        const ScratchFile file;
        PlayerWindow ada(file.path(), "Ada");
        ada.activate("Network Play");
        QCOMPARE(openSockets(), inherited);
        QVERIFY(!QFile::exists(file.path() + ".network"));

        const QString invitation = ada.host("draughts");
        QVERIFY(openSockets() > inherited);
        QVERIFY(!ada.shows("Resign") && !ada.shows("Back"));
        ada.activate("Copy Invitation");
        QCOMPARE(QGuiApplication::clipboard()->text(), invitation);
        ada.activate("Cancel Game");
        ada.await("Lobby");
        RawClient late(static_cast<quint16>(ada.network().connection().client().address().port()));
        QCOMPARE(late.join(invitation.right(6))["code"], "no_such_game");
        late.socket.abort();
        ada.keys().press(Qt::Key_Escape);
        QTRY_COMPARE(openSockets(), inherited);
        QCOMPARE(seatsBeside(file), QStringList());
        QCOMPARE(ada.dialogs + ada.history(), QStringList());
    }

    void playedOutAndThenConcededInARematch()
    {
        TwoWindows both(noughts);
        PlayerWindow &ada = *both.ada;
        PlayerWindow &bo = *both.bo;
        bo.awaitSpoken("You play O against Ada. Ada to move.");
        ada.keys().press(Qt::Key_F5);
        ada.awaitSpoken("A network match has no hints.");
        both.play("a1 b1 a2 b2 a3");
        bo.awaitSpoken("Ada played a3.");
        ada.awaitDialog("You won");
        bo.awaitDialog("You lost");
        bo.activate("Rematch");
        ada.awaitSpoken("Bo would like a rematch.");
        ada.activate("Rematch");

        bo.move("b2");
        ada.awaitSpoken("You play O against Bo. Wins so far: Ada 1, Bo 0.");
        ada.move("a1");
        bo.concede();
        ada.awaitDialog("You won");
        QVERIFY(ada.match().endingDetails().contains("Wins so far: Ada 2, Bo 0."));
        dismiss(ada, "You won", "Victory!");
        dismiss(bo, "You lost", "Well Played!");
        QCOMPARE(ada.history(),
                 (QStringList{"win|played_out|Bo|a1 b1 a2 b2 a3", "win|conceded|Bo|b2 a1"}));
        QCOMPARE(bo.history(),
                 (QStringList{"loss|played_out|Ada|a1 b1 a2 b2 a3", "loss|conceded|Ada|b2 a1"}));
        QCOMPARE(ada.dialogs, (QStringList{"You won", "You won"}));
        QCOMPARE(bo.dialogs, (QStringList{"You lost", "Resign this match?", "You lost"}));
        QCOMPARE(seatsBeside(both.adasFile) + seatsBeside(both.bosFile), QStringList());
    }

    void drawnByAgreementAndTheHostGoesAtOnce()
    {
        TwoWindows both("draughts");
        PlayerWindow &ada = *both.ada;
        PlayerWindow &bo = *both.bo;
        ada.activate("Draw");
        bo.awaitSpoken("Ada offers a draw.");
        bo.activate("Play On");
        ada.awaitSpoken("Bo declines the draw.");
        both.play("11-15");
        waitUntil("Bo's turn", [&] { return both.bo->match().input()->isOpen(); });
        bo.activate("Draw");
        ada.awaitSpoken("Bo offers a draw.");
        ada.activate("Accept the Draw");

        bo.awaitDialog("It is a draw");
        dismiss(ada, "It is a draw", "Good Game!");
        QVERIFY(ada.window().close());
        both.ada.reset();
        QTRY_VERIFY(bo.shows("Ada has left."));
        bo.keys().tabTo("Rematch, unavailable");
        bo.keys().press(Qt::Key_Escape);
        QCOMPARE(bo.app().navigator()->current(), "NetworkMatch");
        bo.keys().press(Qt::Key_Escape);
        bo.await("Lobby");
        QTRY_VERIFY(bo.shows("Reconnect"));
        QCOMPARE(bo.dialogs, QStringList{"It is a draw"});
        QCOMPARE(bo.history(), QStringList{"draw|draw_agreed|Ada|11-15"});
    }

    void aClockRunsOut()
    {
        TwoWindows both("draughts", "3+2");
        both.play("11-15 24-20 8-11");
        both.clock.skip(3min);
        for (PlayerWindow *player : {&*both.ada, &*both.bo}) {
            player->awaitDialog("Game over");
            QVERIFY(player->shows("White ran out of time.\nAda wins."));
            dismiss(*player, "Game over", "Close");
            QCOMPARE(player->dialogs.size(), 1);
        }
        QCOMPARE(both.ada->history(), QStringList{"win|out_of_time|Bo|11-15 24-20 8-11"});
        QCOMPARE(both.bo->history(), QStringList{"loss|out_of_time|Ada|11-15 24-20 8-11"});
    }

    void closingTheWindowAsksAndThenConcedes()
    {
        TwoWindows both("chess");
        PlayerWindow &ada = *both.ada;
        PlayerWindow &bo = *both.bo;
        QVERIFY(!ada.window().close());
        ada.awaitDialog("Call this game off?");
        ada.activate("Keep Playing");
        both.play("e4 e5");
        ada.awaitSpoken("Bo played");
        QVERIFY(!ada.window().close());
        ada.activate("Resign and Quit");
        QTRY_VERIFY(!ada.window().isVisible());
        QCOMPARE(ada.history(), QStringList{"loss|conceded|Bo|e2e4 e7e5"});
        both.ada.reset();
        dismiss(bo, "You won", "Victory!");
        QCOMPARE(bo.history(), QStringList{"win|conceded|Ada|e2e4 e7e5"});
    }

    void closingAWaitingWindowCancelsUnlessSomeoneHasJustJoined()
    {
        for (const bool isJoined : {false, true}) {
            const LocalReferee server;
            const ScratchFile file;
            PlayerWindow ada(file.path(), "Ada");
            ada.follow(QStringLiteral("127.0.0.1:%1").arg(server.port()));
            ada.await("Lobby");
            ada.activate("New Game");
            RawClient bo(server.port());
            ada.activate("Create Game");
            ada.await("Waiting");
            if (isJoined) {
                bo.send("join", bo.credentials({{"id", ada.network().gameId()}}));
                QCoreApplication::processEvents();
            }
            QVERIFY(!ada.window().close());
            if (isJoined) {
                ada.awaitDialog("Call this game off?");
                ada.activate("Call Off and Quit");
            }
            QTRY_VERIFY(!ada.window().isVisible());
            QCOMPARE(ada.history() + seatsBeside(file), QStringList());
            QCOMPARE(bo.unread().size(), isJoined ? 2 : 0);
            QCOMPARE(bo.ask("list")["total"], 0);
        }
    }

    void eitherProgramCanCrashAndIsSeatedAgain()
    {
        TwoWindows both(noughts);
        both.play("a1 b1");
        both.bo.reset();
        both.ada->awaitSpoken("Bo has lost the connection, and has 60 seconds to come back.");
        both.ada->move("a2");
        both.clock.skip(30s);
        both.startBo();
        both.ada->awaitSpoken("Bo is back.");
        both.bo->move("b2");

        both.ada.reset();
        both.bo->awaitSpoken("The connection to the referee is lost.");
        both.startAda();
        both.bo->awaitSpoken("The connection is back.");
        both.ada->move("a3");
        both.bo->awaitDialog("You lost");
        QCOMPARE(both.bo->history().size(), 1);
        both.startBo();
        QCOMPARE(both.bo->app().navigator()->current(), "Menu");
        QCOMPARE(both.ada->history(), QStringList{"win|played_out|Bo|a1 b1 a2 b2 a3"});
    }

    void aPlayerWhoStaysAwayLosesAndLearnsOfItLater()
    {
        TwoWindows both(noughts);
        both.play("a1 b1");
        both.bo.reset();
        both.ada->awaitSpoken("Bo has lost the connection");
        both.clock.skip(60s);
        dismiss(*both.ada, "Game over", "Close");
        both.startBo();
        both.bo->awaitDialog("Game over");
        QVERIFY(both.bo->shows("O lost the connection and did not come back in time.\nAda wins."));
        QCOMPARE(both.ada->history(), QStringList{"win|abandoned|Bo|a1 b1"});
        QCOMPARE(both.bo->history(), QStringList{"loss|abandoned|Ada|a1 b1"});
    }

    void aHostWhoHasLeftTheLobbyStillTellsALateGuest()
    {
        TwoWindows both(noughts);
        both.play("a1 b1");
        both.bo.reset();
        both.ada->awaitSpoken("Bo has lost the connection");
        both.ada->concede();
        dismiss(*both.ada, "You lost", "Well Played!");
        both.ada->keys().press(Qt::Key_Escape);
        both.ada->await("Network");
        both.startBo();
        both.bo->awaitDialog("You won");
    }

    void aResultThatCouldNotBeSavedIsFetchedAtTheNextStart()
    {
        TwoWindows both(noughts);
        both.play("a1 b1");
        Database file(both.bosFile.path());
        file.run("CREATE TRIGGER full BEFORE INSERT ON matches BEGIN SELECT raise(FAIL, 'no "
                 "room'); END");
        both.ada->concede();
        both.bo->awaitDialog("You won");
        both.bo->awaitSpoken("1 match not saved");
        QVERIFY(!both.bo->window().close());
        both.bo->awaitDialog("Quit without saving?");
        both.bo.reset();
        file.run("DROP TRIGGER full");
        both.startBo();
        both.bo->awaitDialog("You won");
        QCOMPARE(both.bo->history(), QStringList{"win|conceded|Ada|a1 b1"});
    }

    void withoutTheRefereeNothingIsRecordedUntilItHasAResult()
    {
        TwoWindows both(noughts);
        PlayerWindow &bo = *both.bo;
        both.play("a1 b1");
        bo.network().connection().client().setPatience(200ms);
        both.ada.reset();
        bo.awaitDialog("Game over");
        QVERIFY(
            bo.match().endingDetails().first().contains("cannot be reached. Nothing is recorded."));
        QVERIFY(!bo.shows("Rematch"));
        dismiss(bo, "Game over", "Close");
        QCOMPARE(bo.history(), QStringList());

        both.startAda();
        both.ada->concede();
        both.ada->awaitDialog("You lost");
        bo.activate("Reconnect");
        dismiss(bo, "You won", "Victory!");
        QCOMPARE(bo.history(), QStringList{"win|conceded|Ada|a1 b1"});
        QCOMPARE(seatsBeside(both.bosFile), QStringList());
    }

    void aServersLobbyAndASpectatorBesideAKeptMatch()
    {
        const LocalReferee server;
        const QString address = QStringLiteral("127.0.0.1:%1").arg(server.port());
        const ScratchFile file;
        PlayerWindow ada(file.path(), "<b>Ada</b> %1");
        ada.app().openSetup("draughts");
        ada.app().chooseGuest();
        ada.app().setup()->start();
        ada.app().match()->play("9-13");
        ada.app().match()->keepForLater();
        ada.app().openMenu();
        Database data(file.path());
        QTRY_COMPARE(rowsOf(data, "SELECT game_key FROM unfinished_matches"),
                     QStringList{"draughts"});
        const QStringList kept = rowsOf(data, "SELECT uid, record FROM unfinished_matches");

        // A second copy on the same file, as when one person tries it out.
        PlayerWindow bo(file.path(), "Bo");
        bo.follow(address);
        ada.follow(address);
        ada.await("Lobby");
        ada.activate("New Game");
        ada.keys().press(Qt::Key_Down);
        ada.activate("Create Game");
        bo.awaitSpoken("<b>Ada</b> %1 offers Draughts, English.");
        bo.activate("Join: <b>Ada</b> %1, as Black");
        ada.move("11-15");
        bo.move("24-20");

        PlayerWindow cy(file.path(), "Cy");
        QCOMPARE(cy.app().navigator()->current(), "Menu");
        cy.follow(address + " BBBBBB", "Watch");
        cy.awaitSpoken("There is no game with that ID.");
        cy.follow(address + ' ' + ada.network().gameId(), "Watch");
        cy.awaitSpoken("You are watching <b>Ada</b> %1 against Bo.");
        cy.keys().press(Qt::Key_Return);
        cy.awaitSpoken("You are only watching.");
        bo.concede();
        dismiss(cy, "<b>Ada</b> %1 wins", "Close");

        ada.awaitDialog("You won");
        ada.activate("Rematch");
        dismiss(bo, "You lost", "Well Played!");
        ada.await("Lobby");
        ada.awaitSpoken("Bo has left.");
        QCOMPARE(ada.dialogs, QStringList{"You won"});
        QTRY_COMPARE(ada.history().size(), 2);
        QCOMPARE(rowsOf(data, "SELECT uid, record FROM unfinished_matches"), kept);
    }

    void bothAreGoneAndNothingIsRecorded()
    {
        LocalReferee server;
        const ScratchFile file;
        RawClient creator(server.port());
        const QString id = creator.create(noughts);
        RawClient watcher(server.port());
        {
            PlayerWindow bo(file.path(), "Bo");
            bo.follow(QStringLiteral("127.0.0.1:%1 %2").arg(server.port()).arg(id));
            bo.await("NetworkMatch");
            watcher.ask("watch", {{"id", id}});
        }
        creator.socket.abort();
        watcher.next();
        watcher.next();
        server.clock.skip(60s);
        QCOMPARE(watcher.next()["reason"], "deserted");

        PlayerWindow bo(file.path(), "Bo");
        bo.awaitSpoken("The referee no longer has this game. Nothing is recorded.");
        QCOMPARE(bo.history() + seatsBeside(file), QStringList());
    }

    void aDamagedSeatIsSetAsideAndToldOf()
    {
        const ScratchFile file;
        QDir().mkpath(file.path() + ".network");
        writeBytes(file.path() + ".network/a.seat", "{cut short");
        PlayerWindow ada(file.path(), "Ada");
        ada.awaitSpoken("a.seat.damaged");
        QVERIFY(ada.shows(ada.network().problem()));
        QCOMPARE(bytesOf(file.path() + ".network/a.seat.damaged"), "{cut short");
    }

    void aGameThatIsCalledOffIsNotRecorded()
    {
        TwoWindows both("chess", "3+2");
        both.play("e4");
        both.clock.skip(10min);
        both.bo->keys().press(Qt::Key_Escape);
        both.bo->awaitDialog("Call this game off?");
        both.bo->activate("Call Off");
        both.bo->await("Lobby");
        both.ada->awaitDialog("Game over");
        QCOMPARE(both.ada->match().endingDetails(),
                 QStringList{"The game is called off. Nothing is recorded."});
        dismiss(*both.ada, "Game over", "Close");
        QCOMPARE(both.ada->history() + both.bo->history(), QStringList());
        QCOMPARE(seatsBeside(both.adasFile) + seatsBeside(both.bosFile), QStringList());
    }

    void aMoveIsTakenBackOnlyByConsent()
    {
        TwoWindows both(noughts);
        PlayerWindow &ada = *both.ada;
        PlayerWindow &bo = *both.bo;
        both.play("a1 b1 c3");
        ada.activate("Undo");
        bo.awaitSpoken("Ada asks to take a move back.");
        bo.activate("Undo");
        bo.awaitSpoken("A request for a takeback waits for its answer.");
        bo.activate("Play On");
        ada.awaitSpoken("The move stands.");
        bo.move("b2");
        ada.awaitSpoken("Bo played b2");
        bo.spoken.clear();
        ada.activate("Undo");
        bo.awaitSpoken("Ada asks to take a move back.");
        bo.activate("Allow It");
        ada.awaitSpoken("Took back b2. Took back c3.");
        both.play("a2 b2 a3");
        bo.awaitDialog("You lost");
        QCOMPARE(bo.history(), QStringList{"loss|played_out|Ada|a1 b1 a2 b2 a3"});
        QCOMPARE(Database(both.bosFile.path()).scalar("SELECT used_undo FROM matches"), 1);
    }

    void aPlayerWhoDoesNotMoveIsWarnedAndLoses()
    {
        TwoWindows both(noughts);
        PlayerWindow &ada = *both.ada;
        PlayerWindow &bo = *both.bo;
        both.play("a1 b1");
        const auto skip = [&](std::chrono::minutes time) {
            both.clock.skip(time);
            bo.app().clock().driveSteady(
                [then = bo.app().clock().steady() + time] { return then; });
        };
        bo.activate("Warn");
        bo.awaitSpoken("You can warn Ada in 1");
        skip(3min);
        bo.awaitSpoken("Ada has not moved for a while. Ctrl+H gives a warning.");
        bo.activate("Warn");
        ada.awaitSpoken("Move within 60 seconds, or Bo may claim the game.");
        bo.awaitSpoken("Ada is warned");
        skip(1min);
        bo.awaitSpoken("Ada has still not moved.");
        bo.activate("Claim");
        ada.awaitDialog("Game over");
        QVERIFY(ada.shows("X was warned, and still did not move.\nBo wins."));
        QCOMPARE(ada.history(), QStringList{"loss|stalled|Bo|a1 b1"});
    }

    void phrasesAreHeardUnlessMuted()
    {
        TwoWindows both(noughts);
        PlayerWindow &ada = *both.ada;
        PlayerWindow &bo = *both.bo;
        const auto say = [&](const QString &words) {
            ada.activate("Say");
            ada.activate(words);
            ada.awaitSpoken("You say: " + words);
        };
        say("Good luck!");
        bo.awaitSpoken("Ada says: Good luck!");
        QVERIFY(bo.shows("Ada says: Good luck!"));
        bo.activate("Say");
        bo.activate("Mute Phrases");
        bo.activate("Close");
        QVERIFY(!bo.shows("Ada says: Good luck!"));
        say("Oops!");
        ada.move("a1");
        bo.awaitSpoken("Ada played a1");
        QCOMPARE(bo.spoken.filter("Oops"), QStringList());
    }

    void theFinalBoardCanBeSeenSavedAndReviewed()
    {
        TwoWindows both("chess");
        PlayerWindow &ada = *both.ada;
        PlayerWindow &bo = *both.bo;
        both.play("f3 e5 g4 Qh4");
        ada.awaitDialog("You lost");
        ada.activate("View Final Board");
        ada.activate("Save");
        const QString path = both.adasFile.path() + ".pgn";
        ada.keys().type(path);
        ada.keys().press(Qt::Key_Return);
        QTRY_VERIFY(QFile::exists(path));
        QVERIFY(bytesOf(path).contains("[Black \"Bo\"]")
                && bytesOf(path).contains("2. g4 Qh4# 0-1"));

        // A rematch that has been asked for takes the player from the review.
        ada.activate("Result");
        ada.activate("Rematch");
        ada.activate("Review");
        ada.await("Replay");
        QVERIFY(ada.app().replay()->reviewer()->property("begun").toBool());
        bo.awaitDialog("You won");
        bo.activate("Rematch");
        ada.await("NetworkMatch");
        bo.move("e4");
    }

    void theBoardAnswersOutOfTurnButGivesNoEstimate()
    {
        TwoWindows two("go");
        two.play("a2 a1");
        PlayerWindow &bo = *two.bo;
        bo.awaitSpoken("Atari: white stone on a1.");
        const auto command = [&bo](const QString &text) {
            bo.keys().type('/' + text);
            bo.keys().press(Qt::Key_Return);
        };
        bo.keys().type("j9");
        QCOMPARE(bo.match().input()->cursorColumn(), 8);
        command("danger");
        bo.awaitSpoken("white stone on a1: last liberty b1.");
        command("score");
        bo.awaitSpoken("This match has no hints, and so no estimate of the score.");
        command("resign");
        bo.awaitDialog("Resign this match?");
    }
};

QTEST_MAIN(TwoWindowsTest)
#include "TwoWindowsTest.moc"
