// Real windows at a server, by keys: pairing, challenges, tournaments and the player's identity.
#include "features/online/LobbyModel.h"
#include "features/online/NewServerTournamentModel.h"
#include "support/Crowd.h"
#include "support/PlayerWindow.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

QString addressOf(const LocalReferee &server)
{
    return QStringLiteral("127.0.0.1:%1").arg(server.port());
}

struct Visitor {
    Visitor(const QString &address, const QString &name) : window(file.path(), name)
    {
        enter(address);
    }

    /// The tag that it is given.
    QString enter(const QString &address)
    {
        window.follow(address);
        waitUntil("the lobby", [&] { return !lobby().people().isEmpty(); });
        return lobby().tag();
    }

    void leave() const { window.app().openMenu(); }
    const RemoteLobby &lobby() const { return window.network().connection().client().lobby(); }

    void show(const QString &view)
    {
        window.keys().tabTo("Show");
        while (window.app().screen<LobbyModel>()->view()->key() != view)
            window.keys().press(Qt::Key_Right);
    }

    void seek()
    {
        window.activate("Quick Pairing");
        window.keys().press(Qt::Key_Return);
    }

    /// Until the other resigns.
    void playOn()
    {
        window.await("NetworkMatch");
        const OnlineSession &match = window.match();
        for (;;) {
            waitUntil("its turn",
                      [&] { return window.match().input()->isOpen() || match.isRoundOver(); });
            if (match.isRoundOver())
                return;
            window.move(
                QString::fromStdString(match.match().position().legalMoves().back().notation));
        }
    }

    ScratchFile file;
    PlayerWindow window;
};

} // namespace

class ServerWindowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("qml|Error")); }

    void twoNamesakesArePairedRatedAndToldApart()
    {
        const LocalReferee server;
        Visitor one(addressOf(server), "Sam");
        Visitor other(addressOf(server), "sam");
        one.window.awaitSpoken("sam has come in.");
        other.seek();
        one.window.awaitSpoken("sam seeks a game of Chess.");
        one.seek();
        for (Visitor *each : {&one, &other})
            each->window.awaitSpoken("against Opponent. The game is rated, and their rating is");
        Visitor &white = one.window.match().input()->isOpen() ? one : other;
        Visitor &black = &white == &one ? other : one;
        white.window.move("e4");
        black.window.move("e5");
        white.window.keys().type("/undo");
        white.window.keys().press(Qt::Key_Return);
        white.window.awaitSpoken("A rated game has no takebacks.");
        black.window.concede();
        white.window.awaitDialog("You won");
        QVERIFY(white.window.match().endingDetails().last().contains("rises by"));
        white.window.activate("Victory!");
        white.window.await("Lobby");
        white.show("leaders");
        const QString name = &white == &one ? "Sam" : "sam";
        waitUntil("the leaders", [&] { return white.lobby().leaders().has_value(); });
        white.window.keys().tabTo(
            QStringLiteral("Place 1: %1 (%2), you.").arg(name, white.lobby().tag()));
    }

    void aSeekerIsChallengedDeclinesAndThenAccepts()
    {
        const LocalReferee server;
        Visitor ada(addressOf(server), "Ada");
        Visitor bo(addressOf(server), "Bo");
        bo.seek();
        ada.window.awaitSpoken("Bo seeks");
        const auto challenge = [&] {
            bo.window.spoken.clear();
            ada.show("players");
            ada.window.activate("Bo: Seeks Chess. 10 minutes");
            ada.window.keys().press(Qt::Key_Return);
            ada.window.await("Pairing");
            bo.window.awaitSpoken("A challenge from Ada (" + ada.lobby().tag()
                                  + "), as White. Chess. 10 minutes");
        };
        challenge();
        QVERIFY(ada.window.shows("Waiting for Bo"));
        bo.window.activate("Decline");
        ada.window.awaitSpoken("Your challenge is declined.");
        QCOMPARE(bo.window.app().navigator()->current(), "Pairing");
        challenge();
        bo.window.activate("Accept");
        ada.window.move("e4");
        bo.window.awaitSpoken("Ada played");
    }

    void aSeekOutlastsTheServerAndEndsWithTheWindow()
    {
        LocalReferee server;
        Visitor ada(addressOf(server), "Ada");
        ada.seek();
        ada.window.await("Pairing");
        server.start();
        ada.window.awaitSpoken("The connection is back.");
        const Client &client = ada.window.network().connection().client();
        waitUntil("the seek", [&] { return client.isInTouch(); });
        QVERIFY(!ada.window.window().close());
        QTRY_VERIFY(!ada.window.window().isVisible());
        QCOMPARE(QDir(ada.file.path() + ".network").entryList({"*.seat"}), QStringList());
    }

    void aTournamentIsSetUpAndWon()
    {
        const Crowd crowd;
        Visitor ada(crowd.address(), "Ada");
        PlayerWindow &window = ada.window;
        window.activate("New Tournament");
        window.app().screen<NewServerTournamentModel>()->places()->chooseKey("3");
        window.app().screen<NewServerTournamentModel>()->format()->chooseKey("round_robin");
        window.keys().press(Qt::Key_Return);
        for (int game = 0; game < 2; ++game) {
            window.awaitSpoken("Your tournament game is ready.");
            window.await("ServerTournament");
            window.spoken.clear();
            window.activate("Play");
            ada.playOn();
            window.awaitDialog("You won");
            QVERIFY(!window.shows("Rematch"));
            window.activate("Victory!");
        }
        window.awaitSpoken(
            "The tournament is over. First: Ada. Second: Wolfgang Amadeus Mozarts (");
        QCOMPARE(window.history().size(), 2);
    }

    void anEntrantIsCalledAfterTheServerHasRestarted()
    {
        LocalReferee server;
        Visitor ada(addressOf(server), "Ada");
        ada.window.activate("New Tournament");
        ada.window.keys().press(Qt::Key_Return);
        ada.window.await("ServerTournament");
        const QString id = ada.lobby().ownTournament()->id;
        ada.window.keys().press(Qt::Key_Escape);
        server.stop();
        ada.window.awaitSpoken("The connection is lost, so your tournament cannot call you.");
        ada.window.activate("Reconnect");
        server.start();
        ada.window.awaitSpoken("The connection is back.");
        ada.window.activate("Quick Pairing");
        for (int count = 0; count < 3; ++count) {
            RawClient other(server.port());
            other.name = "Bo";
            other.identify();
            other.ask("enter", {{"id", id}});
        }
        server.clock.skip(10min);
        ada.window.awaitSpoken("Your tournament game is ready.");
        ada.window.await("Lobby");
        for (const bool closes : {false, true}) {
            closes ? void(ada.window.window().close()) : ada.window.keys().press(Qt::Key_Escape);
            ada.window.awaitDialog("Leave during your tournament?");
            ada.window.activate("Stay");
        }
        ada.window.activate("Play");
        ada.window.await("Pairing");
        server.clock.skip(2min);
        ada.window.awaitSpoken("You win the game by forfeit.");
        ada.window.awaitSpoken("First: Ada.");
        QCOMPARE(ada.window.spoken.filter(" 0 seconds"), QStringList());
    }

    void aReviewBetweenRoundsGivesWayToTheNextGame()
    {
        LocalReferee server;
        Visitor ada(addressOf(server), "Ada");
        PlayerWindow &window = ada.window;
        window.activate("New Tournament");
        window.app().screen<NewServerTournamentModel>()->places()->chooseKey("4");
        window.app().screen<NewServerTournamentModel>()->format()->chooseKey("round_robin");
        window.keys().press(Qt::Key_Return);
        window.await("ServerTournament");
        const QString id = ada.lobby().ownTournament()->id;
        std::map<QString, RawClient> others;
        for (const QString name : {"Bo", "Cy", "Di"}) {
            RawClient &other = others.try_emplace(name, server.port()).first->second;
            other.name = name;
            other.identify();
            other.ask("enter", {{"id", id}});
        }
        window.awaitSpoken("Your tournament game is ready.");
        window.activate("Play");
        for (auto &[name, other] : others)
            other.send("attend", other.credentials({{"id", id}}));
        window.await("NetworkMatch");
        const auto &news = window.network().connection().client().remoteMatch()->news();
        auto rival = others.extract(QString::fromStdString(news.names[opposite(*news.you)]));
        if (news.you == Side::First)
            window.move("e4");
        else
            rival.mapped().send("move", {{"move", "e4"}});
        rival.mapped().send("concede");
        window.awaitDialog("You won");
        window.activate("Review");
        window.await("Replay");
        others.begin()->second.send("concede");
        window.await("NetworkMatch");
        QVERIFY(window.match().notice().contains("Your tournament game is ready."));

        // Leaving the old game during a break does not end the attempts to come back.
        server.stop();
        window.awaitSpoken("your tournament cannot call you");
        window.activate("Back to Tournament");
        window.await("Lobby");
        server.start();
        window.awaitSpoken("The connection is back.");
        window.activate("Play");
        window.await("Pairing");
    }

    void anIdentityIsOneProfilesAtOneServerUntilItIsForgotten()
    {
        const LocalReferee server;
        Visitor ada(addressOf(server), "Ada");
        const auto tagAt = [&](const QString &address) {
            ada.leave();
            return ada.enter(address);
        };
        const QString tag = ada.lobby().tag();
        QCOMPARE(tagAt(addressOf(server)), tag);
        // The same server's ID at another address is what an impostor would give.
        QVERIFY(tagAt(QStringLiteral("ws://%1/elsewhere").arg(addressOf(server))) != tag);

        ada.leave();
        ada.window.app().profiles()->create("Bo");
        QTRY_COMPARE(ada.window.app().profiles()->activeName(), "Bo");
        const QString bosTag = tagAt(addressOf(server));
        QVERIFY(bosTag != tag);
        ada.window.activate("Forget Me");
        ada.window.awaitDialog("Have this server forget you?");
        ada.window.activate("Forget Me");
        ada.window.awaitSpoken("The server has forgotten you.");
        ada.window.await("Network");
        QVERIFY(tagAt(addressOf(server)) != bosTag);

        ada.leave();
        ada.window.app().context().store.finishWork();
        PlayerWindow later(ada.file.path(), "Ada");
        later.app().profiles()->activate(0);
        QTRY_COMPARE(later.app().profiles()->activeName(), "Player 1");
        later.follow(addressOf(server));
        QTRY_COMPARE(later.network().connection().client().lobby().tag(), tag);
    }
};

QTEST_MAIN(ServerWindowsTest)
#include "ServerWindowsTest.moc"
