// The end of a game of Go at a referee: the guess at dead stones, and disputes over the marks.
#include "services/net/Client.h"
#include "support/NetworkSupport.h"

#include <QJsonArray>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

/// Black has the left of the board, with White's a5 dead in it. Both have passed.
constexpr auto finished =
    "c1 f1 c2 f2 c3 f3 c4 f4 c5 f5 c6 f6 c7 f7 c8 f8 c9 f9 e1 h1 e2 h2 e3 h3 e4 h4 "
    "e5 h5 e6 h6 e7 h7 e8 h8 e9 h9 d5 g5 pass a5 pass pass";

QString agreementAmong(const QJsonObject &legal)
{
    return legal["moves"].toVariant().toStringList().filter("agree").value(0);
}

} // namespace

class GoRefereeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void requestsThatNeedTheGuessAreAnsweredInOrder()
    {
        const LocalReferee referee;
        RawMatch match(referee.port(), "go");
        match.play(QString(finished).chopped(5));
        match.second.send("move", {{"move", "pass"}});
        match.second.send("legal");
        match.second.send("marker");
        QCOMPARE(match.second.next()["type"], "match");
        QCOMPARE(agreementAmong(match.second.next()), "agree:a5");
        QCOMPARE(match.second.next()["request"], "marker");
    }

    void theGuessIsStoredAndNotMadeAgain()
    {
        LocalReferee referee;
        RawMatch match(referee.port(), "go");
        match.play(finished);
        QCOMPARE(agreementAmong(match.first.ask("legal")), "agree:a5");
        referee.stop();
        Database(referee.file.path())
            .run(R"(UPDATE games SET record = replace(record, '"guess_1":"a5"', '"guess_1":""'))");
        referee.start();
        RawClient again(referee.port());
        again.ask("resume", match.first.credentials());
        QCOMPARE(agreementAmong(again.ask("legal")), "agree:");
    }

    void theClockRunsAgainOnceTheGuessIsMade()
    {
        const LocalReferee referee;
        RawMatch match(referee.port(), "go", {{"clock", "5+3"}});
        match.play(QString(finished).chopped(5));
        QCOMPARE(match.second.ask("move", {{"move", "pass"}})["clock_runs"], false);
        QCOMPARE(match.second.next()["clock_runs"], true);
    }

    void aClientThatInsistsTooOftenPlaysOn()
    {
        const LocalReferee referee;
        RawClient ada(referee.port());
        Client bo;
        bo.open(loopback(referee.port()));
        bo.join(ada.create("go"), "Bo", protocol::newToken());
        const auto steps = [&] {
            return bo.remoteMatch() ? bo.remoteMatch()->match().steps().size() : 0;
        };
        ada.nextWith("state", "active");
        std::size_t count = 0;
        for (const QString &move :
             QString("e5 c3 pass pass agree:c3 agree:e5 agree:c3 agree:e5 agree:c3 agree:e5")
                 .split(' ')) {
            if (count++ % 2 == 0)
                ada.send("move", {{"move", move}});
            else
                bo.move(move.toStdString());
            waitUntil(qPrintable(move), [&] { return steps() == count; });
        }
        QCOMPARE(bo.remoteMatch()->match().steps().back().notation, "resume");
    }
};

QTEST_GUILESS_MAIN(GoRefereeTest)
#include "GoRefereeTest.moc"
