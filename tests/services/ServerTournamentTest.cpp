// A tournament on a server starts its own rounds, and forfeits those who do not come.
#include "services/net/LobbyMessages.h"
#include "support/NetworkSupport.h"

#include <QTest>

#include <deque>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;
using protocol::TournamentNews;

namespace {

QJsonObject termsWith(const QJsonObject &changes = {})
{
    QJsonObject terms{{"game", "classic_tic_tac_toe"},
                      {"clock", "3+2"},
                      {"format", "knockout"},
                      {"places", 4},
                      {"starts_in_minutes", 5}};
    for (const QString &name : changes.keys())
        terms[name] = changes[name];
    return terms;
}

/// Past any news of the tournament.
QJsonObject answerTo(RawClient &player, const char *type, const QJsonObject &fields = {})
{
    QJsonObject answer = player.ask(type, fields);
    while (answer["type"] == "tournament")
        answer = player.next();
    return answer;
}

/// It has begun, and the players are in the order of their seeds.
struct Event {
    explicit Event(const QJsonObject &changes = {})
    {
        const QJsonObject terms = termsWith(changes);
        for (int count = 0; count < terms["places"].toInt(); ++count) {
            RawClient &player = clients.emplace_back(referee.port());
            player.identify();
            id = (count == 0 ? player.ask("create_tournament", terms)
                             : player.ask("enter", {{"id", id}}))["id"]
                     .toString();
        }
        players.resize(clients.size());
        for (RawClient &client : clients)
            players.at(static_cast<std::size_t>(
                client.nextWith("state", "running")["you"].toInt())) = &client;
    }

    TournamentNews news() const
    {
        return TournamentNews::in(
            Fields(RawClient(referee.port()).ask("tournament", {{"id", id}})));
    }
    RawClient &at(int game, Side side) const
    {
        return *players.at(static_cast<std::size_t>(news().state->pairing(game).at(side)));
    }

    QJsonObject attend(RawClient &player) const
    {
        player.unread();
        player.token = protocol::newToken();
        return answerTo(player, "attend", player.credentials({{"id", id}}));
    }

    void play(int game, const QString &moves) const
    {
        std::array pair{&at(game, Side::First), &at(game, Side::Second)};
        for (RawClient *player : pair)
            attend(*player);
        for (const QString &move : moves.split(' ')) {
            pair[0]->send("move", {{"move", move}});
            pair[0]->unread();
            std::swap(pair[0], pair[1]);
        }
        for (RawClient *player : pair) {
            player->send("leave");
            player->unread();
        }
    }

    void await(const std::function<bool(const Tournament &)> &condition) const
    {
        waitUntil("the tournament", [&] { return condition(*news().state); });
    }

    LocalReferee referee;
    std::deque<RawClient> clients;
    std::vector<RawClient *> players;
    QString id;
};

constexpr auto win = "a1 b1 a2 b2 a3";
constexpr auto draw = "b2 a1 a3 c1 b1 b3 a2 c2 c3";

} // namespace

class ServerTournamentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void badTermsAreRefused()
    {
        const LocalReferee referee;
        RawClient ada(referee.port());
        QCOMPARE(ada.refusalOf("create_tournament", termsWith()), "not_identified");
        ada.identify();
        const auto causeFor = [&](const char *field, const QJsonValue &value) {
            return ada.ask("create_tournament", termsWith({{field, value}}))["message"].toString();
        };
        QVERIFY(causeFor("clock", {}).contains("needs a clock"));
        QVERIFY(causeFor("clock", "61+0").contains("60+60 at most"));
        QVERIFY(causeFor("format", "ladder").contains("\"format\""));
        QVERIFY(causeFor("places", 33).contains("from 3 to 32"));
        QVERIFY(causeFor("starts_in_minutes", 0).contains("from 1 to 1440"));
        QVERIFY(causeFor("game", "ping_pong").contains("no board game"));
        QCOMPARE(causeFor("places", 3), "");
        QCOMPARE(answerTo(ada, "create_tournament", termsWith())["code"], "no_entry");
    }

    void tournamentsAreCountedInAllAndByAddress()
    {
        const LocalReferee referee({.openTournaments = 2, .openTournamentsOfAnAddress = 1});
        QStringList answers;
        for (const char *address : {"192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"}) {
            RawClient creator(referee.port(), address);
            creator.identify();
            answers << creator.refusalOf("create_tournament", termsWith());
        }
        QCOMPARE(answers, (QStringList{"", "too_many_tournaments", "", "too_many_tournaments"}));
    }

    void atItsTimeItStartsWithThreeAndIsCancelledWithFewer()
    {
        for (const bool oneLeaves : {false, true}) {
            LocalReferee referee;
            std::deque<RawClient> players;
            QJsonValue id;
            for (int count = 0; count < 3; ++count) {
                players.emplace_back(referee.port()).identify();
                id = (count == 0 ? players.back().ask("create_tournament", termsWith())
                                 : players.back().ask("enter", {{"id", id}}))["id"];
            }
            if (oneLeaves) {
                players.back().send("withdraw", {{"id", id}});
                QCOMPARE(players.back().nextWith("you", QJsonValue())["entered"], 2);
                QCOMPARE(players.back().refusalOf("withdraw", {{"id", id}}), "not_entered");
            }
            referee.clock.skip(5min);
            players.front().nextWith("state", oneLeaves ? "cancelled" : "running");
            RawClient late(referee.port());
            late.identify();
            QCOMPARE(late.refusalOf("enter", {{"id", id}}),
                     oneLeaves ? "no_such_tournament" : "no_entry");
        }
    }

    void itIsPlayedThroughADrawToItsEnd()
    {
        const Event event;
        event.play(0, win);
        QCOMPARE(event.attend(event.at(0, Side::First))["code"], "no_game_due");
        event.play(1, draw);
        event.play(2, win);
        QCOMPARE(event.news().state->round(), 1);
        event.play(3, win);
        QVERIFY(event.news().state->isOver());
        QCOMPARE(Database(event.referee.file.path()).scalar("SELECT sum(games) FROM ratings"), 8);
    }

    void whoeverDoesNotComeForfeitsAndIsWithdrawn()
    {
        Event event({{"format", "round_robin"}});
        RawClient &present = event.at(0, Side::Second);
        QCOMPARE(event.attend(present)["state"], "waiting");
        event.referee.clock.skip(110s);
        QTest::qWait(150);
        QVERIFY(event.news().state->pairing(0).isPending());
        event.referee.clock.skip(10s);
        QCOMPARE(present.nextWith("type", "closed")["reason"], "forfeited");
        const Tournament state = *event.news().state;
        QVERIFY(state.isOver());
        QVERIFY(state.pairing(0).isForfeit && state.pairing(0).result == Result::SecondWins);
        QVERIFY(state.pairing(1).isForfeit && state.pairing(1).result == Result::Draw);
        QCOMPARE(Database(event.referee.file.path()).scalar("SELECT count(*) FROM ratings"), 0);
    }

    void itsSeatsAreItsPlayersOnlyAndBindThem()
    {
        const Event event;
        RawClient &first = event.at(0, Side::First);
        const QString room = event.attend(first)["id"].toString();
        QCOMPARE(RawClient(event.referee.port()).join(room)["code"], "game_full");
        QCOMPARE(event.attend(event.at(0, Side::Second))["id"], room);
        first.unread();
        QCOMPARE(answerTo(first, "call_off")["code"], "no_call_off");
        QCOMPARE(answerTo(first, "withdraw", {{"id", event.id}})["code"], "match_started");
    }

    void withdrawingFreesAnOpponentWhoWaits()
    {
        const Event event;
        RawClient &first = event.at(0, Side::First);
        event.attend(first);
        event.at(0, Side::Second).send("withdraw", {{"id", event.id}});
        QCOMPARE(first.nextWith("type", "closed")["reason"], "forfeited");
        QCOMPARE(event.news().state->pairing(0).result, Result::FirstWins);
    }

    void oneWhoComesIsNotHeldUpByOneWhoCameAndDropped()
    {
        Event event;
        RawClient &first = event.at(0, Side::First);
        RawClient &second = event.at(0, Side::Second);
        event.attend(first);
        first.socket.abort();
        second.unread();
        QCOMPARE(event.attend(second)["state"], "waiting");
        event.referee.clock.skip(2min);
        event.await(
            [](const Tournament &state) { return state.pairing(0).result == Result::SecondWins; });
    }

    void aRestartKeepsItAndItsGamesAndGivesTheWaitAgain()
    {
        Event event;
        RawClient &first = event.at(0, Side::First);
        RawClient &second = event.at(0, Side::Second);
        event.attend(first);
        event.attend(second);
        event.referee.clock.skip(100s);
        event.referee.start();
        event.referee.clock.skip(50s);
        RawClient back(event.referee.port());
        back.identity = second.identity;
        QCOMPARE(back.identify()["tournament"], event.id);
        back.unread();
        answerTo(back, "resume", second.credentials());
        answerTo(back, "concede");
        const Tournament state = *event.news().state;
        QVERIFY(state.pairing(0).result == Result::FirstWins && state.pairing(1).isPending());
    }

    void afterALongOutageItsPlayersHaveAQuarterOfAnHour()
    {
        Event event;
        event.referee.stop();
        event.referee.options.wallClock = [] {
            return QDateTime::currentMSecsSinceEpoch() + 3'600'000;
        };
        event.referee.start();
        event.referee.clock.skip(14min);
        QTest::qWait(250);
        QVERIFY(event.news().state->pairing(0).isPending());
        event.referee.clock.skip(2min);
        event.await([](const Tournament &state) { return state.isOver(); });
    }

    void aGameThatBothDesertIsPlayedAgainOnce()
    {
        Event event;
        event.play(1, win);
        const std::array keys{event.at(0, Side::First).identity,
                              event.at(0, Side::Second).identity};
        for (int attempt = 0; attempt < 2; ++attempt) {
            QVERIFY(event.news().state->pairing(0).isPending());
            RawClient watcher(event.referee.port());
            std::deque<RawClient> pair;
            QJsonObject news;
            for (const Identity &identity : keys) {
                pair.emplace_back(event.referee.port()).identity = identity;
                pair.back().identify();
                news = event.attend(pair.back());
            }
            watcher.ask("watch", {{"id", news["id"]}});
            for (RawClient &player : pair) {
                player.socket.abort();
                watcher.next();
            }
            event.referee.clock.skip(150s);
            QCOMPARE(watcher.next()["reason"], "deserted");
        }
        event.await([](const Tournament &state) { return state.pairing(0).isForfeit; });
    }

    void oneEntrantCannotFloodTheOthers()
    {
        const Event event;
        QTest::qWait(500);
        event.players[1]->unread();
        for (int count = 0; count < 20; ++count)
            QCOMPARE(event.players[0]->ask("enter", {{"id", event.id}})["type"], "tournament");
        QTest::qWait(500);
        QCOMPARE(event.players[1]->unread().size(), 0);
    }

    void oneInWhichNothingWasPlayedPushesNoResultOut()
    {
        Event event({{"places", 3}});
        event.play(1, win);
        event.play(2, win);
        event.referee.options.limits.finishedTournaments = 1;
        event.referee.start();
        std::deque<RawClient> players;
        QJsonValue id;
        for (int count = 0; count < 3; ++count) {
            players.emplace_back(event.referee.port()).identify();
            id = (count == 0 ? players.back().ask("create_tournament", termsWith({{"places", 3}}))
                             : players.back().ask("enter", {{"id", id}}))["id"];
        }
        players[0].nextWith("state", "running");
        for (RawClient &player : players)
            player.send("withdraw", {{"id", id}});
        Database file(event.referee.file.path());
        QTRY_COMPARE(rowsOf(file, "SELECT id FROM tournaments"), QStringList{event.id});
    }
};

QTEST_GUILESS_MAIN(ServerTournamentTest)
#include "ServerTournamentTest.moc"
