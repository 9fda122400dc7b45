// What is made of announcements, which anyone can send. No socket is opened here.
#include "services/net/NearbyList.h"
#include "core/Random.h"

#include <QTest>

using namespace gameverse;
using namespace std::chrono_literals;

namespace {

const QHostAddress neighbour("192.0.2.7");

QByteArray datagramWith(const QJsonObject &changes = {})
{
    QJsonObject fields{{"id", "BCDFGH"},
                       {"state", "waiting"},
                       {"game", "chess"},
                       {"port", 4000},
                       {"names", QJsonObject{{"first", "Ada"}}}};
    for (const QString &name : changes.keys())
        fields[name] = changes[name];
    return protocol::message("nearby", fields).toUtf8();
}

QStringList invitationsIn(const NearbyList &list)
{
    QStringList invitations;
    for (const NearbyGame &game : list.games())
        invitations << game.invitation.text();
    return invitations;
}

} // namespace

class NearbyListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameIsListedAtItsSendersAddressUntilItFallsSilent()
    {
        NearbyList list;
        list.hear(datagramWith({{"address", "203.0.113.1"}}), neighbour, 0s);
        list.hear(datagramWith(), QHostAddress("fd00::7%1"), 0s);
        QVERIFY(list.advance(0s));
        QCOMPARE(invitationsIn(list),
                 (QStringList{"192.0.2.7:4000 BCDFGH", "[fd00::7]:4000 BCDFGH"}));
        list.hear(datagramWith({{"game", "go"}}), neighbour, 5s);
        QVERIFY(!list.advance(5s));
        QVERIFY(list.advance(6s));
        QCOMPARE(list.games().size(), 1);
        QCOMPARE(list.games().first().game.setup.gameKey, "chess");
    }

    void whatCannotBeAGameIsPassedOver_data()
    {
        QTest::addColumn<QByteArray>("datagram");
        const auto row = [](const char *field, const QJsonValue &value) {
            QTest::addRow("%s %s", field, qPrintable(value.toVariant().toString().left(20)))
                << datagramWith({{field, value}});
        };
        row("port", 0);
        row("port", 65'536);
        row("port", "4000");
        row("id", "../etc");
        row("state", "active");
        row("game", "Meet me outside");
        row("variant", "Meet me outside");
        row("clock", "Meet me outside");
        row("names", QJsonObject{{"first", "Ada\nBo"}});
        row("padding", QString(1024, 'x'));
        QTest::newRow("nothing") << QByteArray();
        QTest::newRow("another version") << datagramWith().replace("\"v\":1", "\"v\":2");
        QTest::newRow("another type") << datagramWith().replace("nearby", "match");
        QTest::newRow("nested") << QByteArray(1000, '[');
    }
    void whatCannotBeAGameIsPassedOver()
    {
        QFETCH(const QByteArray, datagram);
        NearbyList list;
        list.hear(datagram, neighbour, 0s);
        QVERIFY(!list.advance(0s));
    }

    void noSenderCanPointAtThisComputerOrAtMany()
    {
        NearbyList list;
        for (const char *sender : {"127.0.0.1", "::1", "::ffff:127.0.0.1", "0.0.0.0",
                                   "255.255.255.255", "224.0.0.1", "fe80::1"})
            list.hear(datagramWith(), QHostAddress(sender), 0s);
        QCOMPARE(invitationsIn(list), QStringList());
    }

    void aFloodPushesNoGameOut()
    {
        NearbyList list;
        list.hear(datagramWith(), neighbour, 0s);
        for (int port = 1; port < 100; ++port)
            list.hear(datagramWith({{"port", port}}), QHostAddress("192.0.2.66"), 1s);
        QCOMPARE(list.games().size(), 1 + NearbyList::mostGamesOfAnAddress);
        for (quint32 host = 100; host < 250; ++host)
            list.hear(datagramWith(), QHostAddress(neighbour.toIPv4Address() + host), 1s);
        QCOMPARE(list.games().size(), NearbyList::mostGames);
        QCOMPARE(invitationsIn(list).first(), "192.0.2.7:4000 BCDFGH");
    }

    void whateverIsReadFromADamagedDatagramCanBePlayed()
    {
        Random random(1);
        int read = 0;
        for (int run = 0; run < 5000; ++run) {
            QByteArray datagram = datagramWith(
                {{"game", "go"}, {"variant", "13"}, {"komi", "0007.50"}, {"clock", "5+3"}});
            datagram[random.below(static_cast<int>(datagram.size()))] =
                static_cast<char>(random.below(256));
            if (const auto announcement = nearby::Announcement::in(datagram)) {
                ++read;
                const OnlineSetup &setup = announcement->game.setup;
                QVERIFY(OnlineSetup::of(std::get<Match>(setup.newMatch(0)).record()) == setup);
            }
        }
        QVERIFY(read > 100 && read < 2500);
    }
};

QTEST_GUILESS_MAIN(NearbyListTest)
#include "NearbyListTest.moc"
