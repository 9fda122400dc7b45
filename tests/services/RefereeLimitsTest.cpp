// A referee holds to each of its limits, and goes on serving everyone else.
#include "services/net/Client.h"
#include "support/NetworkSupport.h"

#include <QJsonArray>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

/// Past the handshake it reads nothing, not even into a buffer of its own.
class DeafClient {
public:
    explicit DeafClient(quint16 port)
    {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.connectToHost(QHostAddress::LocalHost, port);
        m_socket.write("GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                       "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                       "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        waitUntil("the handshake", [this] { return m_socket.bytesAvailable() > 0; });
        m_socket.setReadBufferSize(1);
    }

    /// The bytes that it got rid of before it was cut off, or all that it was to send.
    qint64 flood(char opcode, const QByteArray &payload, qint64 most)
    {
        const QByteArray frame = QByteArray(1, static_cast<char>(0x80 | opcode))
            + static_cast<char>(0x80 | payload.size()) + QByteArray(4, 0) + payload;
        qint64 sent = 0;
        waitUntil("the flood to end", [&] {
            if (m_socket.state() != QAbstractSocket::ConnectedState)
                return true;
            if (m_socket.bytesToWrite() == 0)
                sent += m_socket.write(frame.repeated(100));
            return sent >= most;
        });
        return sent;
    }

private:
    QTcpSocket m_socket;
};

constexpr Rate boundless{1e12, 1e12};

} // namespace

class RefereeLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLongMessageClosesItsConnection()
    {
        const LocalReferee referee;
        RawClient client(referee.port());
        client.socket.sendTextMessage(QString(4096, ' '));
        QCOMPARE(client.next()["code"], "bad_json");
        client.socket.sendBinaryMessage("{}");
        QCOMPARE(client.next()["code"], "bad_json");
        client.socket.sendTextMessage(QString(4097, ' '));
        client.awaitClosing();
        QCOMPARE(client.socket.closeCode(), QWebSocketProtocol::CloseCodeTooMuchData);
    }

    void aFloodOfMessagesIsRefused()
    {
        const LocalReferee referee({.messages = {5, 0.001}});
        RawClient client(referee.port());
        for (int count = 0; count < 5; ++count)
            QCOMPARE(client.ask("list")["type"], "games");
        QCOMPARE(client.refusalOf("list"), "too_fast");
        client.awaitClosing();
    }

    void aBucketRefillsWithTime()
    {
        TokenBucket allowance({.burst = 2, .perSecond = 1});
        QVERIFY(allowance.spend(2, 100s));
        QVERIFY(!allowance.spend(1, 100'900ms));
        QVERIFY(allowance.spend(1, 101s));
        QVERIFY(!allowance.spend(3, 1000s));
    }

    void aClientThatNeverReadsIsCutOff_data()
    {
        QTest::addColumn<char>("opcode");
        QTest::addColumn<QByteArray>("payload");
        QTest::newRow("requests") << char{1} << QByteArray(R"({"v":1,"type":"list"})");
        QTest::newRow("pings") << char{9} << QByteArray(125, 'p');
    }
    void aClientThatNeverReadsIsCutOff()
    {
        QFETCH(const char, opcode);
        QFETCH(const QByteArray, payload);
        // Without the limits on rates, only that on unsent bytes can end it.
        const LocalReferee referee({.messages = boundless, .bytes = boundless});
        RawMatch match(referee.port(), "draughts");
        constexpr qint64 most = 32 << 20;
        QVERIFY(DeafClient(referee.port()).flood(opcode, payload, most) < most);
        match.play("11-15");
    }

    void aFloodOfPingsIsCutOff()
    {
        const LocalReferee referee({.unsentBytes = 1 << 30});
        constexpr qint64 most = 32 << 20;
        QVERIFY(DeafClient(referee.port()).flood(9, QByteArray(125, 'p'), most) < most);
    }

    void aConnectionThatNeverShakesHandsIsCutOff()
    {
        const LocalReferee referee({.handshake = 1ms});
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(QHostAddress::LocalHost, referee.port());
        QVERIFY(socket.waitForConnected());
        QTRY_COMPARE_WITH_TIMEOUT(socket.state(), QAbstractSocket::UnconnectedState, 10'000);
    }

    void connectionsAreCountedInAllAndByAddress()
    {
        const LocalReferee referee({.connections = 3, .connectionsOfAnAddress = 1});
        const auto answerTo = [&](const QByteArray &address) {
            return RawClient(referee.port(), address).greeting.value("code").toString();
        };
        std::optional<RawClient> first(std::in_place, referee.port(), "2001:db8::1");
        QCOMPARE(answerTo("2001:db8::2"), "too_many_connections");
        RawClient second(referee.port(), "192.0.2.1");
        const RawClient third(referee.port());
        QCOMPARE(third.greeting["type"], "welcome");
        QCOMPARE(answerTo({}), "too_many_connections");
        first.reset();
        second.unread();
        second.unread();
        QCOMPARE(answerTo("2001:db8::2"), "");
    }

    void aPlayerGetsBackInPastTheLimit()
    {
        const LocalReferee referee({.connections = 2});
        RawMatch match(referee.port(), "chess");
        Client client;
        client.open(loopback(referee.port()));
        client.resume(match.second.token);
        waitUntil("the seat", [&] { return client.isInTouch(); });
        QCOMPARE(match.second.next()["reason"], "displaced");
    }

    void costlyRequestsAreCountedByAddress()
    {
        const LocalReferee referee({.workSeconds = {1e-9, 0}});
        QCOMPARE(RawClient(referee.port(), "192.0.2.1").refusalOf("list"), "");
        QCOMPARE(RawClient(referee.port(), "192.0.2.1").refusalOf("list"), "too_fast");
        QCOMPARE(RawClient(referee.port(), "192.0.2.2").refusalOf("list"), "");
    }

    void openGamesAreCountedInAllAndByAddress()
    {
        const LocalReferee referee({.openGames = 2, .openGamesOfAnAddress = 1, .listedGames = 1});
        RawClient first(referee.port(), "192.0.2.1");
        RawClient neighbour(referee.port(), "192.0.2.1");
        RawClient second(referee.port(), "192.0.2.2");
        RawClient third(referee.port());
        const auto refusalFor = [](RawClient &client) {
            return client.refusalOf("create", client.credentials({{"game", "go"}}));
        };
        QCOMPARE(refusalFor(first), "");
        QCOMPARE(refusalFor(neighbour), "too_many_games");
        QCOMPARE(refusalFor(second), "");
        QCOMPARE(refusalFor(third), "too_many_games");
        const QJsonObject list = third.ask("list");
        QCOMPARE(list["total"], 2);
        QCOMPARE(list["games"].toArray().size(), 1);
        first.ask("leave");
        QCOMPARE(refusalFor(neighbour), "");
    }

    void wrongIdsAreCountedAcrossConnections()
    {
        LocalReferee referee;
        RawClient creator(referee.port());
        const QString id = creator.create("go", {{"private", true}});
        for (int guess = 0; guess < 10; ++guess)
            QCOMPARE(RawClient(referee.port(), "192.0.2.1").join("guess")["code"], "no_such_game");
        RawClient guesser(referee.port(), "192.0.2.1");
        QCOMPARE(guesser.join(id)["code"], "too_many_guesses");
        QCOMPARE(guesser.refusalOf("watch", {{"id", id}}), "too_many_guesses");
        QCOMPARE(RawClient(referee.port(), "192.0.2.2").refusalOf("watch", {{"id", id}}),
                 "not_started");
        referee.clock.skip(6s);
        QCOMPARE(guesser.join(id)["state"], "active");
    }

    void spectatorsAreCounted()
    {
        const LocalReferee referee({.spectatorsOfAGame = 1});
        const RawMatch match(referee.port(), "chess");
        RawClient one(referee.port());
        RawClient other(referee.port());
        QCOMPARE(one.refusalOf("watch", {{"id", match.id}}), "");
        QCOMPARE(other.refusalOf("watch", {{"id", match.id}}), "too_many_spectators");
        one.ask("leave");
        QCOMPARE(other.refusalOf("watch", {{"id", match.id}}), "");
    }

    void theAddressWithTheMostUnseenResultsLosesItsOldest()
    {
        const LocalReferee referee({.finishedGames = 2});
        QStringList ids;
        for (const char *address : {"192.0.2.1", "192.0.2.2", "192.0.2.2", "192.0.2.2"}) {
            RawClient creator(referee.port(), address);
            RawClient joiner(referee.port());
            ids << creator.create("chess");
            joiner.join(ids.last());
            joiner.ask("concede");
        }
        Database file(referee.file.path());
        QTRY_COMPARE(rowsOf(file, "SELECT id FROM games ORDER BY rowid"),
                     (QStringList{ids.first(), ids.last()}));
    }
};

QTEST_GUILESS_MAIN(RefereeLimitsTest)
#include "RefereeLimitsTest.moc"
