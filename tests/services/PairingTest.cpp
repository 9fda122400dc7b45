// How players meet at a server: the lobby, quick pairing, challenges and phrases.
#include "support/NetworkSupport.h"

#include <QJsonArray>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

const QJsonObject chess{{"game", "chess"}, {"clock", "5+3"}};

struct Player : RawClient {
    Player(const LocalReferee &referee, const QString &playerName, const QByteArray &address = {})
        : RawClient(referee.port(), address)
    {
        arriveAs(playerName);
    }

    /// The answer, past any lists that come unasked.
    QJsonObject answerTo(const char *type, const QJsonObject &fields = {})
    {
        QJsonObject answer = ask(type, fields);
        while (answer["type"] == "people" || answer["type"] == "tournaments")
            answer = next();
        return answer;
    }

    QJsonObject seek(const QJsonArray &games = {chess})
    {
        return answerTo("seek", credentials({{"games", games}}));
    }
    QJsonObject challenge(const QString &rival)
    {
        return answerTo("challenge", credentials({{"game", "chess"}, {"tag", rival}}));
    }

    void awaitPeople(const QString &wanted)
    {
        for (QStringList people; people.join(", ") != wanted;) {
            people.clear();
            for (const QJsonValue person : nextWith("type", "people")["people"].toArray())
                people << (person["name"].toString() + ' ' + person["activity"].toString() + ' '
                           + person["seeks"][0]["game"].toString())
                              .trimmed();
        }
    }
};

} // namespace

class PairingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLobbyShowsWhoHasEnteredItAndWhatTheySeek()
    {
        const LocalReferee referee;
        Player ada(referee, "Ada");
        RawClient invited(referee.port());
        invited.identify();
        Player bo(referee, "Bo");
        ada.awaitPeople("Ada idle, Bo idle");
        bo.seek();
        ada.awaitPeople("Bo seeking chess, Ada idle");
        QCOMPARE(ada.challenge(invited.tag)["code"], "no_such_player");
        bo.socket.abort();
        ada.awaitPeople("Ada idle");
    }

    void twoSeekersGetOneRatedGameThatTheirTokensResume()
    {
        LocalReferee referee;
        Player ada(referee, "Ada");
        Player bo(referee, "Bo");
        QCOMPARE(ada.seek({QJsonObject{{"game", "go"}}, chess, chess})["type"], "seeking");
        QCOMPARE(ada.answerTo("create", ada.credentials(chess))["code"], "already_seated");
        bo.seek({QJsonObject{{"game", "chess"}, {"clock", "05+03"}}});
        const QJsonObject news = ada.nextWith("type", "match");
        QCOMPARE(news["state"], "active");
        QCOMPARE(news["rated"], true);
        QCOMPARE(news["clock_runs"], false);
        QCOMPARE(ada.answerTo("leave")["code"], "match_started");
        referee.start();
        Player again(referee, "Bo");
        again.token = bo.token;
        QCOMPARE(again.seek()["id"], news["id"]);
    }

    void farRatingsArePairedOnlyAfterAWait()
    {
        LocalReferee referee;
        RawMatch earlier(referee.port(), "chess", {{"rated", true}}, true);
        earlier.play("f3 e5 g4 Qh4");
        for (RawClient *player : {&earlier.first, &earlier.second}) {
            player->send("leave");
            player->nextWith("type", "closed");
            player->token = protocol::newToken();
            QCOMPARE(
                player->ask("seek", player->credentials({{"games", QJsonArray{chess}}}))["type"],
                "seeking");
        }
        QTest::qWait(250);
        QCOMPARE(earlier.first.unread().size(), 0);
        referee.clock.skip(20s);
        QCOMPARE(earlier.first.next()["state"], "active");
    }

    void aSeekEndsWhenItIsLeftOrMadeElsewhere()
    {
        const LocalReferee referee;
        Player ada(referee, "Ada");
        ada.seek();
        QCOMPARE(ada.answerTo("leave")["reason"], "left");
        ada.seek();
        RawClient herself(referee.port());
        herself.identity = ada.identity;
        herself.identify();
        herself.ask("seek", herself.credentials({{"games", QJsonArray{chess}}}));
        QCOMPARE(ada.nextWith("type", "closed")["reason"], "displaced");
        ada.token = herself.token;
        ada.answerTo("create", ada.credentials(chess));
        QCOMPARE(herself.next()["reason"], "displaced");
    }

    void aBadSeekIsRefused()
    {
        const LocalReferee referee;
        Player ada(referee, "Ada");
        QCOMPARE(ada.seek({})["code"], "bad_request");
        QCOMPARE(ada.seek({"chess"})["code"], "bad_request");
        QCOMPARE(ada.seek({chess, chess, chess, chess, chess, chess, chess, chess, chess})["code"],
                 "bad_request");
        QCOMPARE(ada.seek({chess, QJsonObject{{"game", "poker"}}})["code"], "bad_setup");
        QCOMPARE(ada.seek({QJsonObject{{"game", "go"}, {"handicap", "2"}}})["code"], "bad_setup");
        QCOMPARE(ada.seek()["type"], "seeking");
    }

    void seekersWaitWhileTheServerIsFull()
    {
        const LocalReferee referee({.openGames = 1});
        Player ada(referee, "Ada");
        Player bo(referee, "Bo");
        ada.seek();
        bo.send("seek", bo.credentials({{"games", QJsonArray{QJsonObject{{"game", "go"}}}}}));
        Player cy(referee, "Cy");
        Player di(referee, "Di");
        cy.send("seek", cy.credentials({{"games", QJsonArray{chess}}}));
        di.send("seek", di.credentials({{"games", QJsonArray{QJsonObject{{"game", "go"}}}}}));
        ada.nextWith("state", "active");
        QTest::qWait(250);
        QCOMPARE(RawClient(referee.port()).ask("list")["total"], 1);
    }

    void aChallengeIsForOnePlayerOnly()
    {
        LocalReferee referee;
        Player ada(referee, "Ada");
        Player bo(referee, "Bo");
        Player cy(referee, "Cy");
        QCOMPARE(ada.challenge(ada.tag)["code"], "no_such_player");
        const QJsonValue id = ada.challenge(bo.tag.toLower())["id"];
        QCOMPARE(bo.nextWith("type", "challenges")["games"][0]["id"], id);
        QCOMPARE(cy.answerTo("list")["total"], 0);
        QCOMPARE(cy.answerTo("join", cy.credentials({{"id", id}}))["code"], "game_full");
        QCOMPARE(cy.answerTo("decline", {{"id", id}})["code"], "no_such_game");

        referee.start();
        RawClient creator(referee.port());
        QCOMPARE(creator.ask("resume", ada.credentials())["challenge"], true);
        RawClient invited(referee.port());
        invited.identity = bo.identity;
        invited.identify();
        QCOMPARE(invited.next()["games"][0]["id"], id);
        QCOMPARE(invited.join(id.toString())["state"], "active");
        QCOMPARE(invited.next()["games"].toArray(), QJsonArray());
    }

    void aChallengeEndsWhenItIsDeclinedOrItsPlayerGoes()
    {
        const LocalReferee referee;
        Player ada(referee, "Ada");
        Player bo(referee, "Bo");
        const QJsonValue id = ada.challenge(bo.tag)["id"];
        bo.nextWith("type", "challenges");
        QCOMPARE(bo.answerTo("decline", {{"id", id}})["games"], QJsonArray());
        QCOMPARE(ada.next()["reason"], "declined");
        ada.challenge(bo.tag);
        bo.socket.abort();
        QCOMPARE(ada.next()["reason"], "declined");
    }

    void aChallengeLapsesIfItsPlayerStaysAwayAfterARestart()
    {
        LocalReferee referee;
        Player ada(referee, "Ada");
        const Player bo(referee, "Bo");
        ada.challenge(bo.tag);
        referee.start();
        RawClient again(referee.port());
        QCOMPARE(again.ask("resume", ada.credentials())["state"], "waiting");
        referee.clock.skip(60s);
        QCOMPARE(again.next()["reason"], "declined");
    }

    void challengesAndSeeksAreLimited()
    {
        const LocalReferee referee(
            {.offers = {2, 0}, .challenges = {1, 0}, .challengesToAPlayer = 1});
        Player ada(referee, "Ada");
        const Player bo(referee, "Bo");
        Player cy(referee, "Cy", "192.0.2.1");
        ada.challenge(bo.tag);
        QCOMPARE(cy.challenge(bo.tag)["code"], "too_many_challenges");
        ada.answerTo("leave");
        QCOMPARE(ada.challenge(bo.tag)["code"], "too_often");
        for (int count = 0; count < 2; ++count) {
            QCOMPARE(cy.seek()["type"], "seeking");
            cy.answerTo("leave");
        }
        QCOMPARE(Player(referee, "Di", "192.0.2.1").seek()["code"], "too_often");
    }

    void aPhraseReachesEveryoneAtTheGameAndIsLimitedBySeat()
    {
        LocalReferee referee;
        RawMatch match(referee.port(), "chess");
        RawClient watcher(referee.port());
        watcher.ask("watch", {{"id", match.id}});
        QCOMPARE(watcher.refusalOf("say", {{"phrase", "hello"}}), "not_seated");
        for (int count = 0; count < 3; ++count)
            QCOMPARE(match.second.ask("say", {{"phrase", "hello"}, {"text", "Call me"}})["by"],
                     "second");
        QCOMPARE(
            watcher.next(),
            (QJsonObject{{"v", 1}, {"type", "phrase"}, {"by", "second"}, {"phrase", "hello"}}));
        QCOMPARE(match.first.unread().size(), 3);
        RawClient again(referee.port());
        again.ask("resume", match.second.credentials());
        QCOMPARE(again.refusalOf("say", {{"phrase", "hello"}}), "too_often");
        referee.clock.skip(10s);
        QCOMPARE(again.refusalOf("say", {{"phrase", "hello"}}), "");
    }
};

QTEST_GUILESS_MAIN(PairingTest)
#include "PairingTest.moc"
