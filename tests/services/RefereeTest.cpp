// A referee's answers to good requests and bad ones, over real sockets.
#include "support/NetworkSupport.h"

#include <QJsonArray>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

constexpr auto noughts = "classic_tic_tac_toe";

QStringList idsIn(const QJsonObject &list)
{
    QStringList ids;
    for (const auto &game : list["games"].toArray())
        ids << game.toObject().value("id").toString();
    return ids;
}

} // namespace

class RefereeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void badInputGetsAnErrorAndChangesNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *message, const char *code, const char *cause) {
            QTest::newRow(message) << message << code << cause;
        };
        row(R"({"v": 1, "type": "move")", "bad_json", "JSON");
        row("[1]", "bad_json", "object");
        row(R"({"type": "concede"})", "bad_version", "must be 1");
        row(R"({"v": 2, "type": "concede"})", "bad_version", "must be 1");
        row(R"({"v": "1", "type": "concede"})", "bad_version", "must be 1");
        row(R"({"v": 1, "type": "undo"})", "bad_request", "\"type\"");
        row(R"({"v": 1, "type": "move", "move": 5})", "bad_request", "\"move\"");
        row(R"({"v": 1, "type": "move", "move": "c3", "at": 1.5})", "bad_request", "\"at\"");
        row(R"({"v": 1, "type": "move", "move": "c3", "at": 0})", "stale_move", "another position");
        row(R"({"v": 1, "type": "move", "move": "a1"})", "illegal_move", "a1 is already taken");
        row(R"({"v": 1, "type": "move", "move": "@c3"})", "illegal_move", "not chance");
        row(R"({"v": 1, "type": "answer_draw"})", "bad_request", "\"accept\"");
        row(R"({"v": 1, "type": "offer_draw"})", "no_draw", "has no draw offers");
        row(R"({"v": 1, "type": "leave"})", "match_started", "concede");
        row(R"({"v": 1, "type": "rematch"})", "no_rematch", "not over");
        row(R"({"v": 1, "type": "call_off"})", "no_call_off", "called off");
        row(R"({"v": 1, "type": "ask_takeback"})", "no_takeback", "has no takebacks");
        row(R"({"v": 1, "type": "answer_takeback"})", "bad_request", "\"accept\"");
        row(R"({"v": 1, "type": "answer_takeback", "accept": true})", "no_takeback", "asked for");
        row(R"({"v": 1, "type": "warn"})", "no_claim", "your own turn");
        row(R"({"v": 1, "type": "claim"})", "no_claim", "your own turn");
        row(R"({"v": 1, "type": "say", "phrase": "Meet me outside"})", "bad_request", "\"phrase\"");
        row(R"({"v": 1, "type": "seek"})", "not_identified", "identity");
        row(R"({"v": 1, "type": "forget"})", "not_identified", "identity");
        row(R"({"v": 1, "type": "identify"})", "already_seated", "Leave");
        row(R"({"v": 1, "type": "leaders", "game": "poker"})", "bad_setup", "poker");
        row(R"({"v": 1, "type": "tournament", "id": "BBBBBB"})", "no_such_tournament", "ID");
        row(R"({"v": 1, "type": "watch", "id": "BBBBBB"})", "already_seated", "Leave");
    }
    void badInputGetsAnErrorAndChangesNothing()
    {
        QFETCH(const QString, message);
        QFETCH(const QString, code);
        QFETCH(const QString, cause);
        const LocalReferee referee;
        RawMatch match(referee.port(), noughts);
        match.play("a1 b1");
        match.first.socket.sendTextMessage(message);
        const QJsonObject error = match.first.next();
        QCOMPARE(error["code"], code);
        QVERIFY2(error["message"].toString().contains(cause),
                 qPrintable(error["message"].toString()));
        QCOMPARE(match.second.unread().size(), 0);
        QCOMPARE(match.first.ask("move", {{"move", "a2"}, {"at", 2}})["steps"].toArray(),
                 QJsonArray{"a2"});
    }

    void aGameThatCannotBeSetUpIsRefused_data()
    {
        QTest::addColumn<QJsonObject>("fields");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *field, const QJsonValue &value, const char *code) {
            QTest::addRow("%s %s", field, qPrintable(value.toVariant().toString().simplified()))
                << QJsonObject{{field, value}} << code;
        };
        row("game", "ping_pong", "bad_setup");
        row("game", "poker", "bad_setup");
        row("variant", "21", "bad_setup");
        row("clock", "0+0", "bad_setup");
        row("handicap", "50", "bad_setup");
        row("handicap", 2, "bad_request");
        row("komi", "much", "bad_setup");
        row("komi", 7.5, "bad_request");
        row("side", "third", "bad_request");
        row("private", "yes", "bad_request");
        row("token", "secret", "bad_request");
        row("name", " ", "bad_name");
        row("name", QString(QChar(0x202E)) + QChar(0x200B), "bad_name");
        row("name", "Ada\nerror: all is lost", "bad_name");
    }
    void aGameThatCannotBeSetUpIsRefused()
    {
        QFETCH(const QJsonObject, fields);
        QFETCH(const QString, code);
        const LocalReferee referee;
        RawClient client(referee.port());
        QJsonObject request = client.credentials({{"game", "go"}});
        request[fields.begin().key()] = fields.begin().value();
        QCOMPARE(client.refusalOf("create", request), code);
        QCOMPARE(client.ask("list")["total"], 0);
    }

    void onlyThePlayerToMoveCanMove()
    {
        const LocalReferee referee;
        RawMatch match(referee.port(), "draughts");
        RawClient stranger(referee.port());
        QCOMPARE(match.second.refusalOf("move", {{"move", "11-15"}}), "out_of_turn");
        QCOMPARE(stranger.refusalOf("move", {{"move", "11-15"}}), "not_seated");
        QCOMPARE(stranger.refusalOf("resume", stranger.credentials()), "wrong_token");
        QCOMPARE(stranger.join(match.id)["code"], "game_full");
        QCOMPARE(stranger.ask("watch", {{"id", match.id.toLower()}})["you"], QJsonValue());
        QCOMPARE(stranger.refusalOf("concede"), "not_seated");
        QCOMPARE(match.first.unread().size(), 0);
        QCOMPARE(stranger.ask("legal")["moves"].toArray().size(), 7);
        match.play("11-15");
        QCOMPARE(stranger.next()["steps"].toArray(), QJsonArray{"11-15"});
    }

    void theListIsLiveAndLeavesOutPrivateGames()
    {
        const LocalReferee referee;
        RawClient browser(referee.port());
        RawClient open(referee.port());
        RawClient secret(referee.port());
        const RawMatch playing(referee.port(), "chess");
        QCOMPARE(idsIn(browser.ask("list")), QStringList{playing.id});
        const QString secretId = secret.create("go", {{"private", true}});
        const QString openId = open.create("draughts");
        QCOMPARE(idsIn(browser.next()), (QStringList{openId, playing.id}));
        QCOMPARE(open.ask("leave")["reason"], "left");
        QCOMPARE(idsIn(browser.next()), QStringList{playing.id});
        QCOMPARE(browser.join(openId)["code"], "no_such_game");
        QCOMPARE(browser.join(secretId)["state"], "active");
    }

    void twoJoinsAtOnceSeatOnePlayer()
    {
        const LocalReferee referee;
        RawClient creator(referee.port());
        RawClient one(referee.port());
        RawClient other(referee.port());
        const QString id = creator.create("draughts");
        for (RawClient *joiner : {&one, &other})
            joiner->send("join", joiner->credentials({{"id", id}}));
        QStringList answers;
        for (RawClient *joiner : {&one, &other}) {
            const QJsonObject answer = joiner->next();
            answers << answer["you"].toString(answer["code"].toString());
        }
        answers.sort();
        QCOMPARE(answers, (QStringList{"game_full", "second"}));
        QCOMPARE(creator.unread().size(), 1);
    }

    void concedingAsTheWinningMoveArrivesGivesOneResult()
    {
        const LocalReferee referee;
        QSet<QString> endings;
        for (const bool isMoveFirst : {true, false}) {
            for (const bool winnerConcedes : {true, false}) {
                RawMatch match(referee.port(), noughts);
                match.play("a1 b1 a2 b2");
                RawClient &quitter = winnerConcedes ? match.first : match.second;
                if (isMoveFirst)
                    match.first.send("move", {{"move", "a3"}});
                quitter.send("concede");
                if (!isMoveFirst)
                    match.first.send("move", {{"move", "a3"}});

                QList<QJsonObject> results = match.first.unread() + match.second.unread();
                QCOMPARE(results.removeIf(
                             [](const QJsonObject &it) { return it["code"] == "match_over"; }),
                         1);
                QCOMPARE(results.size(), 2);
                for (const char *field : {"state", "result", "ending", "steps"})
                    QCOMPARE(results[0][field], results[1][field]);
                endings << results[0]["ending"].toString();
            }
        }
        QCOMPARE(endings, (QSet<QString>{"played_out", "conceded"}));
    }

    void theRefereeDrawsTheChanceStepsAndKeepsItsSeed()
    {
        const LocalReferee referee;
        RawMatch match(referee.port(), "obstacle_tic_tac_toe");
        match.play("a1");
        const QJsonObject news = match.second.ask("move", {{"move", "b1"}});
        QVERIFY(news["steps"].toArray().last().toString().startsWith('@'));
        QCOMPARE(news["turn"], "first");
        QVERIFY(!news.contains("seed"));
    }

    void aTokenTakesItsSeatFromAnOlderConnection()
    {
        const LocalReferee referee;
        RawMatch match(referee.port(), noughts);
        match.play("a1");
        RawClient again(referee.port());
        again.token = match.second.token;
        const QJsonObject news = again.join(match.id);
        QCOMPARE(news["you"], "second");
        QCOMPARE(news["steps"].toArray(), QJsonArray{"a1"});
        QCOMPARE(match.second.next()["reason"], "displaced");
        QCOMPARE(match.second.refusalOf("concede"), "not_seated");
    }

    void theResultWaitsForAPlayerWhoStayedAway()
    {
        LocalReferee referee;
        RawMatch match(referee.port(), noughts);
        match.play("a1 b1");
        match.second.socket.abort();
        const QJsonObject news = match.first.next();
        QCOMPARE(news["players"]["second"]["present"], false);
        referee.clock.skip(60s);
        QCOMPARE(match.first.next()["ending"], "abandoned");
        match.first.ask("leave");

        referee.start();
        RawClient late(referee.port());
        QCOMPARE(late.refusalOf("resume", match.first.credentials()), "wrong_token");
        QCOMPARE(late.ask("resume", match.second.credentials())["result"], "first");
        late.ask("leave");
        QCOMPARE(Database(referee.file.path()).scalar("SELECT count(*) FROM games"), 0);
    }

    void whenBothAreGoneThereIsNoResult()
    {
        LocalReferee referee;
        RawMatch match(referee.port(), noughts);
        RawClient watcher(referee.port());
        watcher.ask("watch", {{"id", match.id}});
        for (RawClient *player : {&match.first, &match.second}) {
            player->socket.abort();
            watcher.next();
        }
        referee.clock.skip(60s);
        QCOMPARE(watcher.next()["reason"], "deserted");
        QCOMPARE(watcher.refusalOf("resume", match.first.credentials()), "wrong_token");
    }

    void aRestartKeepsEveryStage()
    {
        LocalReferee referee;
        RawClient waiting(referee.port());
        const QString id =
            waiting.create("go", {{"private", true}, {"handicap", "3"}, {"komi", "+02.250"}});
        RawMatch match(referee.port(), "chess", {{"clock", "5+3"}});
        match.play("d4 d5");
        referee.clock.skip(20s);
        match.play("e4");
        match.second.ask("offer_draw");

        referee.start();
        RawClient player(referee.port());
        const QJsonObject news = player.ask("resume", match.first.credentials());
        QCOMPARE(news["steps"].toArray(), QJsonArray({"d2d4", "d7d5", "e2e4"}));
        QCOMPARE(news["draw_offer"], "second");
        QVERIFY(news["time_left_ms"]["first"].toInt() <= 283'000);
        RawClient creator(referee.port());
        const QJsonObject offer = creator.ask("resume", waiting.credentials());
        QCOMPARE(offer["handicap"], "3");
        QCOMPARE(offer["komi"], "2.25");
        QVERIFY(!idsIn(creator.ask("list")).contains(id));
        QVERIFY(!bytesOf(referee.file.path() + "-wal").contains(waiting.token.toUtf8()));
    }

    void afterALongOutageOrSleepNobodyLosesByAbsence()
    {
        for (const bool sleeps : {false, true}) {
            qint64 wallClock = 1'000'000;
            LocalReferee referee;
            referee.options.wallClock = [&] { return wallClock; };
            referee.start();
            RawMatch match(referee.port(), noughts);
            if (!sleeps)
                referee.stop();
            wallClock += 61'000;
            if (sleeps)
                QCOMPARE(match.first.next()["code"], "interrupted");
            else
                referee.start();
            QCOMPARE(RawClient(referee.port()).ask("resume", match.first.credentials())["state"],
                     "active");
            referee.start();
            RawClient player(referee.port());
            player.ask("resume", match.first.credentials());
            referee.clock.skip(60s);
            QCOMPARE(player.next()["reason"], "interrupted");
        }
    }

    void aRestartGivesNoThinkingTimeBackAndTakesNone()
    {
        qint64 wallClock = 1'000'000;
        LocalReferee referee;
        referee.options.wallClock = [&] { return wallClock; };
        referee.start();
        RawMatch match(referee.port(), noughts, {{"clock", "3+0"}});
        match.play("a1 b1");
        wallClock += 40'000;
        match.second.unread();
        for (int restart = 0; restart < 2; ++restart) {
            referee.stop();
            wallClock += 30'000;
            referee.start();
            const QJsonObject news =
                RawClient(referee.port()).ask("resume", match.second.credentials());
            QCOMPARE((news["time_left_ms"]["first"].toInt() + 9999) / 10'000, 14);
        }
    }

    void aStallOfTheRefereeIsNobodysTime()
    {
        WakingClock clock(2s);
        const auto start = clock.at(100s);
        QCOMPARE(clock.at(101s) - start, 1s);
        QCOMPARE(clock.at(140s) - start, 1s);
        QCOMPARE(clock.at(141s) - start, 2s);
    }

    void aMoveThatCannotBeSavedIsNeverConfirmed()
    {
        const LocalReferee referee;
        RawMatch match(referee.port(), noughts);
        match.play("a1");
        Database(referee.file.path())
            .run("CREATE TRIGGER full BEFORE INSERT ON games WHEN new.record LIKE '%\"b2\"%' "
                 "BEGIN SELECT raise(FAIL, 'no room'); END");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("no room"));
        QCOMPARE(match.second.refusalOf("move", {{"move", "b2"}}), "cannot_save");
        QCOMPARE(match.first.next()["code"], "cannot_save");
        RawClient again(referee.port());
        QCOMPARE(again.ask("resume", match.second.credentials())["steps"].toArray(),
                 QJsonArray{"a1"});
    }

    void oneDamagedGameCostsNoOther()
    {
        LocalReferee referee;
        const RawMatch sound(referee.port(), noughts);
        const RawMatch damaged(referee.port(), noughts);
        referee.stop();
        Database(referee.file.path())
            .run("UPDATE games SET record = '{' WHERE id = ?", {damaged.id});
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(damaged.id + " cannot be continued"));
        referee.start();
        QCOMPARE(RawClient(referee.port()).ask("resume", sound.first.credentials())["id"],
                 sound.id);
        QCOMPARE(Database(referee.file.path()).scalar("SELECT count(*) FROM games"), 2);
    }

    void atAHostsWindowOnlyTheHostCreates()
    {
        LocalReferee referee;
        referee.options.hostKey = "key";
        referee.start();
        RawClient guest(referee.port());
        QCOMPARE(guest.greeting["may_create"], false);
        QCOMPARE(guest.refusalOf("create", guest.credentials({{"game", "go"}})), "host_only");
        QCOMPARE(guest.identify()["type"], "identified");
        for (const char *type : {"lobby", "seek", "challenge", "leaders", "create_tournament"})
            QCOMPARE(guest.refusalOf(type), "server_only");
        QCOMPARE(guest.create("go", {{"host_key", "key"}}).size(), 6);
    }
};

QTEST_GUILESS_MAIN(RefereeTest)
#include "RefereeTest.moc"
