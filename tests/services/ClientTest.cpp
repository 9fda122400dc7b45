// The client under a referee that lies, and the invitations that lead to one.
#include "services/net/Client.h"
#include "services/net/Invitation.h"
#include "support/NetworkSupport.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QSignalSpy>
#include <QTest>
#include <QWebSocketServer>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

QJsonObject changed(QJsonObject object, const QByteArray &changes)
{
    const QJsonObject fields = QJsonDocument::fromJson('{' + changes + '}').object();
    if (fields.isEmpty() && !changes.isEmpty())
        throw std::logic_error("not JSON: " + changes.toStdString());
    for (const QString &name : fields.keys())
        object[name] = fields[name];
    return object;
}

QByteArray finished(const QByteArray &rest)
{
    return R"("state": "finished", "turn": "none", )" + rest;
}

constexpr auto falseTournament =
    R"("type": "tournament", "state": "running", "format": "swiss", "places": 3, "entered": 1, )"
    R"("starts_at": 0, "entrants": [{"name": "Bo"}], "rounds": 1, "pairings": [)"
    R"({"round": 0, "board": 0, "first": 7, "second": 9, "result": "draw"}])";
constexpr auto rematch = R"("number": 2, "from": 0, "you": "second")";

/// The client plays the first side of a chess match, and is to move after 1. e4 e5.
struct FalseReferee {
    FalseReferee()
    {
        server.setProxy(QNetworkProxy::NoProxy);
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&client, &Client::departed,
                         [this](const Departure &how) { departure = how; });
        QObject::connect(&client, &Client::refused, [this](const QString &why) { refusal = why; });
        client.open(loopback(server.serverPort()));
        client.resume(protocol::newToken());
        accept();
        tell(R"("steps": ["e2e4", "e7e5"], "from": 0)");
        waitUntil("the seat", [this] { return client.isInTouch(); });
    }

    void accept()
    {
        waitUntil("a connection", [this] { return server.hasPendingConnections(); });
        socket.reset(server.nextPendingConnection());
        QObject::connect(socket.get(), &QWebSocket::textMessageReceived,
                         [this](const QString &message) { heard << message; });
        socket->sendTextMessage(protocol::message("welcome"));
    }

    void tell(const QByteArray &changes) const
    {
        const QJsonObject truth = changed({}, R"(
            "v": 1, "type": "match", "id": "BCDFGH", "state": "active", "game": "chess",
            "names": {"first": "Ada", "second": "Bo"}, "number": 1, "you": "first", "from": 2,
            "players": {"first": {"grace_ms": 0}, "second": {"grace_ms": 0}}, "steps": [],
            "turn": "first", "result": "ongoing", "played_ms": 0)");
        socket->sendTextMessage(QString::fromUtf8(QJsonDocument(changed(truth, changes)).toJson()));
    }

    void concedeForTheOther() const
    {
        tell(finished(R"("result": "first", "ending": "conceded", "ended_by": "second")"));
        waitUntil("the result",
                  [this] { return client.remoteMatch()->is(OnlineMatch::State::Finished); });
    }

    /// Returns once the client has dealt with all that it has been sent.
    void settle()
    {
        socket->sendTextMessage(protocol::message(
            "error", {{"code", "later"}, {"message", "<b>Hush</b>\a\nnow"}, {"request", "move"}}));
        waitUntil("the client", [this] { return departure || !refusal.isEmpty(); });
    }

    QWebSocketServer server{{}, QWebSocketServer::NonSecureMode};
    QStringList heard;
    std::unique_ptr<QWebSocket> socket;
    Client client;
    std::optional<Departure> departure;
    QString refusal;
};

} // namespace

class ClientTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatCannotBeRightEndsTheMatch_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &changes, const char *cause) {
            QTest::newRow(name) << changes << cause;
        };
        row("another version", R"("v": 2)", "different versions");
        row("another game", R"("game": "go")", "\"game\"");
        row("another table", R"("id": "BBBBBB")", "\"id\"");
        row("the other side", R"("you": "second")", "\"you\"");
        row("no seat", R"("you": null)", "\"you\"");
        row("a gap", R"("from": 3)", "\"from\"");
        row("a move lost", R"("from": 0, "steps": ["e2e4"])", "\"steps\"");
        row("a move changed", R"("from": 0, "steps": ["e2e4", "c7c5"])", "\"steps\"");
        row("our move made for us", R"("steps": ["f2f3"], "turn": "second")", "\"steps\"");
        row("an illegal reply", R"("steps": ["g1f3", "d8d1"])", "in the way");
        row("the wrong turn", R"("turn": "second")", "\"turn\"");
        row("a new match", R"("number": 2, "from": 0)", "\"number\"");
        row("a takeback that we have not allowed",
            R"("number": 2, "takebacks": 1, "from": 0, "steps": [])", "\"number\"");
        row("a tag with words in it", R"("tags": {"first": "call me"})", "\"first\"");
        row("an endless rating",
            R"("players": {"first": {"grace_ms": 0, "rating": {"value": 1e99}}})", "\"value\"");
        row("a tournament that cannot be", falseTournament, "\"pairings\"");
        row("a name with a line break", R"("names": {"first": "Ada", "second": "B\no"})",
            "control");
        row("endless time", R"("played_ms": 1e18)", "played_ms");
        row("a loss out of nothing", finished(R"("result": "second", "ending": "played_out")"),
            "\"turn\"");
        row("a concession for us",
            finished(R"("result": "second", "ending": "conceded", "ended_by": "first")"), "ending");
        row("a draw for us", finished(R"("result": "draw", "ending": "draw_agreed")"), "ending");
        row("time without a clock",
            finished(R"("result": "second", "ending": "out_of_time", "ended_by": "first")"),
            "ending");
        row("a win for the quitter",
            finished(R"("result": "second", "ending": "conceded", "ended_by": "second")"),
            "result");
    }
    void whatCannotBeRightEndsTheMatch()
    {
        QFETCH(const QByteArray, changes);
        QFETCH(const QString, cause);
        FalseReferee referee;
        referee.client.move("g1f3");
        referee.tell(changes);
        referee.settle();
        QVERIFY(referee.departure);
        QCOMPARE(referee.departure->kind, Departure::Kind::Nonsense);
        QVERIFY2(referee.departure->cause.contains(cause), qPrintable(referee.departure->cause));
        QCOMPARE(referee.client.status(), Client::Status::Closed);
    }

    void whatIsTrueOrMerelyNewIsTaken()
    {
        FalseReferee referee;
        referee.client.move("g1f3");
        referee.tell(R"("type": "weather")");
        referee.tell(R"("steps": ["g1f3", "b8c6"], "rating": 9)");
        referee.tell(finished(
            R"("from": 4, "result": "first", "ending": "conceded", "ended_by": "second")"));
        referee.settle();
        QCOMPARE(referee.refusal, "The referee says: <b>Hush</b> now");
        QCOMPARE(referee.client.remoteMatch()->match().result(), Result::FirstWins);
    }

    void aMoveWithoutAnAnswerIsSentAgainOnlyIfItWasLost()
    {
        for (const bool wasLost : {true, false}) {
            FalseReferee referee;
            referee.client.move("g1f3");
            referee.socket->abort();
            referee.heard.clear();
            referee.accept();
            referee.tell(wasLost ? "" : R"("steps": ["g1f3"], "turn": "second")");
            waitUntil("the seat",
                      [&] { return referee.client.isInTouch() && !referee.heard.isEmpty(); });
            referee.client.concede();
            waitUntil("the concession", [&] { return referee.heard.last().contains("concede"); });
            QCOMPARE(referee.heard.filter("g1f3").size(), wasLost ? 1 : 0);
        }
    }

    void aTakebackThatWeAskedForLeavesOnlyWhatItShould()
    {
        for (const bool isHonest : {true, false}) {
            FalseReferee referee;
            referee.client.askTakeback();
            referee.tell(
                R"("number": 2, "takebacks": 1, "from": 0, )"
                + QByteArray(isHonest ? R"("steps": [])" : R"("steps": ["f2f3", "e7e5"])"));
            referee.settle();
            QCOMPARE(referee.client.hasPlace(), isHonest);
        }
    }

    void aSeekThatWasNotMadeIsNotBelieved()
    {
        FalseReferee referee;
        referee.concedeForTheOther();
        referee.client.leave();
        referee.client.join("BBBBBB", "Ada", protocol::newToken());
        referee.departure.reset();
        referee.tell(R"("type": "seeking")");
        referee.tell(R"("type": "error", "code": "game_full", "request": "join")");
        const QSignalSpy seeks(&referee.client, &Client::seeking);
        waitUntil("the refusal", [&] { return referee.departure.has_value(); });
        QVERIFY(seeks.isEmpty());
    }

    void onlyAKnownPhraseIsHeard()
    {
        FalseReferee referee;
        QStringList heard;
        connect(&referee.client, &Client::phraseSaid,
                [&](Side, const Phrase &phrase) { heard << QString::fromUtf8(phrase.key); });
        referee.tell(R"("type": "phrase", "by": "second", "phrase": "Where do you live?")");
        referee.tell(R"("type": "phrase", "by": "second", "phrase": "thanks")");
        referee.settle();
        QCOMPARE(heard, QStringList{"thanks"});
    }

    void aRematchNeedsOurConsent()
    {
        for (const bool consents : {true, false}) {
            FalseReferee referee;
            referee.concedeForTheOther();
            if (consents)
                referee.client.askRematch();
            referee.tell(rematch);
            referee.settle();
            QCOMPARE(referee.client.hasPlace(), consents);
        }
    }

    void leavingAsARematchBeginsKeepsTheSeat()
    {
        FalseReferee referee;
        referee.concedeForTheOther();
        referee.client.askRematch();
        referee.client.leave();
        referee.tell(rematch);
        referee.settle();
        QVERIFY(!referee.departure);
        QVERIFY(referee.client.remoteMatch()->is(OnlineMatch::State::Active));
    }

    void aRefereeThatIgnoresAConcessionIsGivenUpOn()
    {
        FalseReferee referee;
        referee.client.setPatience(300ms);
        referee.client.concede();
        waitUntil("the end", [&] { return referee.departure.has_value(); });
        QVERIFY(referee.departure->mayBeThereStill);
    }

    void anEnormousMessageAndAnAbsentRefereeAreGivenUpOn()
    {
        FalseReferee referee;
        referee.client.setPatience(300ms);
        referee.server.close();
        referee.socket->sendTextMessage(QString(1 << 20, ' '));
        waitUntil("the end", [&] { return referee.departure.has_value(); });
        QCOMPARE(referee.departure->kind, Departure::Kind::Unreachable);
    }

    void invitationsAreRead_data()
    {
        QTest::addColumn<QString>("reading");
        QTest::newRow(" 192.0.2.1:4000 K7M2QX\n") << "ws://192.0.2.1:4000|K7M2QX";
        QTest::newRow("Example.org k7m-2qx") << "ws://example.org:8517|K7M2QX";
        QTest::newRow("[::1]:9#K7M 2QX") << "ws://[::1]:9|K7M2QX";
        QTest::newRow("wss://example.org/arena") << "wss://example.org/arena|";
        QTest::newRow("ws://example.org/") << "ws://example.org|";
        QTest::newRow(" ") << "Paste an invitation";
        QTest::newRow("K7M2QX") << "Put the address before it";
        QTest::newRow("https://example.org") << "only with ws:// or wss://";
        QTest::newRow("example.org:99999") << "is not an address";
        QTest::newRow("me@example.org") << "is not an address";
        QTest::newRow("example.org K7M2Q0") << "\"K7M2Q0\" is not a game ID";
    }
    void invitationsAreRead()
    {
        QFETCH(const QString, reading);
        const auto read = Invitation::read(QTest::currentDataTag());
        if (const auto *refusal = std::get_if<Refusal>(&read)) {
            QVERIFY2(QString::fromStdString(refusal->reason.text()).contains(reading),
                     refusal->reason.text().c_str());
            return;
        }
        const auto &invitation = std::get<Invitation>(read);
        QCOMPARE(invitation.address.toString() + '|' + invitation.gameId, reading);
        QCOMPARE(std::get<Invitation>(Invitation::read(invitation.text())).address,
                 invitation.address);
    }
};

QTEST_GUILESS_MAIN(ClientTest)
#include "ClientTest.moc"
