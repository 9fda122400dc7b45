// A player's identity at a server, the ratings that go with it, and being forgotten.
#include "rating/RatingHistory.h"
#include "support/NetworkSupport.h"
#include "support/TestSupport.h"

#include <QJsonArray>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

constexpr auto noughts = "classic_tic_tac_toe";

QStringList leadersOf(RawClient &client, const QString &game = noughts)
{
    QStringList rows;
    client.send("leaders", {{"game", game}});
    for (const QJsonValue row : client.nextWith("type", "leaders")["leaders"].toArray())
        rows << QStringLiteral("%1 %2 %3")
                    .arg(row["place"].toInt())
                    .arg(row["name"].toString())
                    .arg(row["games"].toInt());
    return rows;
}

/// A rated game, which the first wins. Both then leave.
QJsonObject beat(RawClient &winner, RawClient &loser)
{
    for (RawClient *player : {&winner, &loser})
        player->token = protocol::newToken();
    loser.join(winner.create(noughts, {{"rated", true}}));
    winner.next();
    for (const auto &[mover, move] : {std::pair(&winner, "a1"), {&loser, "b1"}}) {
        mover->send("move", {{"move", move}});
        winner.next();
        loser.next();
    }
    QJsonObject result = loser.ask("concede");
    for (RawClient *player : {&winner, &loser}) {
        player->send("leave");
        player->nextWith("type", "closed");
    }
    return result;
}

struct Player : RawClient {
    Player(const LocalReferee &referee, const QString &playerName,
           const Identity &keys = Identity::random())
        : RawClient(referee.port())
    {
        name = playerName;
        identity = keys;
        identify();
    }
};

} // namespace

class IdentityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The key pair is the first of RFC 8032's, so a client in any language can check itself.
    void keysAreEd25519()
    {
        const QString secret = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60";
        const Identity identity = Identity::withSecret(secret).value();
        QCOMPARE(identity.publicKey(),
                 "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");
        QCOMPARE(identity.secret(), secret);
        QVERIFY(!Identity::withSecret("9d61") && !Identity::withSecret({}));
    }

    void aSignatureServesOnOneConnectionOnly()
    {
        const LocalReferee referee;
        RawClient ada(referee.port());
        RawClient thief(referee.port());
        const auto signedFor = [&](const QString &server) {
            return QJsonObject{
                {"name", "Ada"},
                {"key", ada.identity.publicKey()},
                {"signature", ada.identity.sign(server, ada.greeting["challenge"].toString())}};
        };
        const QJsonObject proof = signedFor(ada.greeting["server"].toString());
        QCOMPARE(thief.refusalOf("identify", proof), "bad_signature");
        QCOMPARE(ada.refusalOf("identify", signedFor("another")), "bad_signature");
        for (const auto &[field, value, code] : {std::tuple("key", QString(64, 'z'), "bad_request"),
                                                 {"key", QString(64, '0'), "bad_signature"},
                                                 {"signature", "00", "bad_request"},
                                                 {"name", " ", "bad_name"}}) {
            QJsonObject wrong = proof;
            wrong[field] = value;
            QCOMPARE(ada.refusalOf("identify", wrong), code);
        }
        QCOMPARE(ada.ask("identify", proof)["type"], "identified");
        QCOMPARE(ada.refusalOf("identify", proof), "already_identified");
    }

    void aTagLastsAndTellsNamesakesApart()
    {
        LocalReferee referee;
        const LocalReferee other;
        const Player ada(referee, "Ada");
        QVERIFY(protocol::isGameId(ada.tag));
        QVERIFY(Player(referee, "Ada").tag != ada.tag);
        QVERIFY(Player(other, "Ada", ada.identity).tag != ada.tag);
        referee.start();
        QCOMPARE(Player(referee, "Augusta", ada.identity).tag, ada.tag);
        QCOMPARE(Database(referee.file.path()).scalar("SELECT count(*) FROM ratings"), 0);
    }

    void ratingsAreThoseOfHomeAndOutlastARestart()
    {
        LocalReferee referee;
        referee.options.wallClock = [] { return 1'000'000; };
        referee.start();
        const std::array keys{Identity::random(), Identity::random()};
        const Pool pool(gameCalled(noughts), "");
        std::array home{RatingHistory(pool), RatingHistory(pool)};
        for (int game = 0; game < 3; ++game) {
            Player ada(referee, "Ada", keys[0]);
            Player bo(referee, "Bo", keys[1]);
            const QJsonObject result = beat(ada, bo);
            const std::array before{home[0].at(1'000'000), home[1].at(1'000'000)};
            home[0].add({before[1].value, before[1].deviation, 1}, 1'000'000);
            home[1].add({before[0].value, before[0].deviation, 0}, 1'000'000);
            QCOMPARE(result["players"]["first"]["new_rating"].toObject(),
                     protocol::toJson(home[0].at(1'000'000)));
            QCOMPARE(result["players"]["second"]["new_rating"].toObject(),
                     protocol::toJson(home[1].at(1'000'000)));
            referee.start();
        }
        RawClient stranger(referee.port());
        QCOMPARE(leadersOf(stranger), (QStringList{"1 Ada 3", "2 Bo 3"}));
        QCOMPARE(leadersOf(stranger, "chess"), QStringList());
    }

    void aResultThatIsFetchedLaterIsNotRatedAgain()
    {
        LocalReferee referee;
        RawMatch match(referee.port(), noughts, {{"rated", true}}, true);
        match.play("a1 b1 a2 b2 a3");
        referee.start();
        RawClient late(referee.port());
        QVERIFY(late.ask("resume", match.second.credentials())
                    .value("players")["second"]["new_rating"]
                    .isObject());
        QCOMPARE(leadersOf(late), (QStringList{"1 Ada 1", "2 Bo 1"}));
    }

    void aResultThatCannotBeSavedChangesNoRating()
    {
        const LocalReferee referee;
        RawMatch match(referee.port(), noughts, {{"rated", true}}, true);
        match.play("a1 b1");
        Database(referee.file.path())
            .run("CREATE TRIGGER full BEFORE INSERT ON ratings BEGIN SELECT raise(FAIL, 'no "
                 "room'); END");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("no room"));
        QCOMPARE(match.second.refusalOf("concede"), "cannot_save");
        RawClient again(referee.port());
        QCOMPARE(again.ask("resume", match.second.credentials())["state"], "active");
        QCOMPARE(leadersOf(again), QStringList());
    }

    void whatIsNotAFairContestIsNotRated()
    {
        const LocalReferee referee;
        Player ada(referee, "Ada");
        QCOMPARE(
            ada.refusalOf("create",
                          ada.credentials({{"game", "go"}, {"handicap", "2"}, {"rated", true}})),
            "bad_setup");
        RawClient anonymous(referee.port());
        QCOMPARE(
            anonymous.refusalOf("create", anonymous.credentials({{"game", "go"}, {"rated", true}})),
            "not_identified");
        QVERIFY(!beat(ada, anonymous).contains("rated"));
        Player herself(referee, "Ada", ada.identity);
        QVERIFY(!beat(ada, herself).contains("rated"));
        RawMatch unplayed(referee.port(), noughts, {{"rated", true}}, true);
        unplayed.second.ask("concede");
        QCOMPARE(leadersOf(ada), QStringList());
    }

    void theLeadersAreLimitedAndEndWithTheReader()
    {
        const LocalReferee referee({.listedLeaders = 1, .ratingsOfAGame = 3});
        Player ada(referee, "Ada");
        Player bo(referee, "Bo");
        Player cy(referee, "Cy");
        Player di(referee, "Di");
        beat(ada, bo);
        beat(ada, bo);
        beat(ada, cy);
        QCOMPARE(leadersOf(ada), QStringList{"1 Ada 3"});
        QCOMPARE(leadersOf(bo), (QStringList{"1 Ada 3", "3 Bo 2"}));
        QTest::qWait(2);
        beat(ada, di);
        Database file(referee.file.path());
        QCOMPARE(rowsOf(file, "SELECT name FROM ratings ORDER BY name"),
                 (QStringList{"Ada", "Bo", "Di"}));
    }

    void aPlayerWhoIsForgottenLeavesNoTraceInTheFile()
    {
        LocalReferee referee;
        const QByteArray name = "Zenobia";
        Player zenobia(referee, name);
        Player bo(referee, "Bo");
        beat(zenobia, bo);
        const QJsonObject terms{{"game", noughts},
                                {"clock", "3+2"},
                                {"format", "swiss"},
                                {"places", 3},
                                {"starts_in_minutes", 5}};
        const QJsonValue tournament = zenobia.ask("create_tournament", terms)["id"];
        bo.ask("enter", {{"id", tournament}});
        Player cy(referee, "Cy");
        cy.ask("enter", {{"id", tournament}});
        for (Player *player : {&zenobia, &bo, &cy})
            player->nextWith("state", "running");
        cy.join(zenobia.create("chess"));
        Player otherWindow(referee, name, zenobia.identity);
        otherWindow.next();
        QCOMPARE(otherWindow.refusalOf("forget"), "already_seated");
        cy.ask("concede");
        const auto isInFile = [&] {
            return (bytesOf(referee.file.path()) + bytesOf(referee.file.path() + "-wal"))
                .contains(name);
        };
        QVERIFY(isInFile());

        QCOMPARE(otherWindow.ask("forget")["type"], "forgotten");
        QVERIFY(!isInFile());
        zenobia.nextWith("type", "forgotten");
        zenobia.unread();
        QCOMPARE(zenobia.refusalOf("seek"), "not_identified");
        referee.start();
        Player again(referee, "Bo", bo.identity);
        QCOMPARE(leadersOf(again), QStringList{"1 Bo 1"});
        QCOMPARE(again.ask("resume", cy.credentials())["result"], "first");
    }

    void aDamagedRatingOrTournamentCostsNoOther()
    {
        LocalReferee referee;
        Player ada(referee, "Ada");
        Player bo(referee, "Bo");
        beat(ada, bo);
        referee.stop();
        Database(referee.file.path())
            .runScript("UPDATE ratings SET deviation = 'much' WHERE name = 'Ada';"
                       "INSERT INTO tournaments VALUES ('BBBBBB', '{');");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("rating .* cannot be read"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("BBBBBB cannot be continued"));
        referee.start();
        RawClient stranger(referee.port());
        QCOMPARE(leadersOf(stranger), QStringList{"1 Bo 1"});
    }
};

QTEST_GUILESS_MAIN(IdentityTest)
#include "IdentityTest.moc"
