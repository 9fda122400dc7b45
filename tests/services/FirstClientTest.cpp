// A client that knows only the protocol as it was first released plays on, against new ones too.
#include "support/NetworkSupport.h"

#include <QJsonArray>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

constexpr auto noughts = "classic_tic_tac_toe";

/// It passes over unknown types and fields, and throws at any value that it was not told of.
class FirstClient {
public:
    explicit FirstClient(quint16 port) : raw(port) {}

    /// The next message of a type that it knows.
    QJsonObject next()
    {
        static const QStringList types{"games", "match", "legal", "closed", "error"};
        QJsonObject message = raw.next();
        while (!types.contains(message["type"].toString()))
            message = raw.next();
        requireOneOf(message, "reason", "left over displaced deserted interrupted too_long");
        requireOneOf(message, "ending", "played_out conceded draw_agreed out_of_time abandoned");
        requireOneOf(message, "state", "waiting active finished");
        if (message["type"] == "match")
            takeSteps(message);
        return message;
    }

    QJsonObject ask(const char *type, const QJsonObject &fields = {})
    {
        raw.send(type, fields);
        return next();
    }

    RawClient raw;
    QStringList steps;

private:
    static void requireOneOf(const QJsonObject &message, const QString &field,
                             const QString &values)
    {
        if (message.contains(field) && !values.split(' ').contains(message[field].toString()))
            throw std::runtime_error("an unknown " + field.toStdString());
    }

    void takeSteps(const QJsonObject &match)
    {
        if (std::exchange(m_number, match["number"].toInt()) != match["number"].toInt())
            steps.clear();
        if (match["from"].toInt() != steps.size())
            throw std::runtime_error("a confirmed step has changed");
        for (const QJsonValue step : match["steps"].toArray())
            steps << step.toString();
    }

    int m_number = 0;
};

/// It joins the rated game of a new client, who moves first.
struct MixedMatch {
    explicit MixedMatch(const QString &clock = {})
    {
        newer.identify();
        newer.create(noughts, {{"rated", true}, {"clock", clock}});
        const QJsonValue id = older.ask("list")["games"][0]["id"];
        older.ask("join", older.raw.credentials({{"id", id}}));
        newer.next();
    }

    void play(const QString &first, const QString &second)
    {
        newer.ask("move", {{"move", first}});
        older.next();
        older.ask("move", {{"move", second}, {"at", older.steps.size()}});
        newer.next();
    }

    LocalReferee referee;
    RawClient newer{referee.port()};
    FirstClient older{referee.port()};
};

} // namespace

class FirstClientTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itPlaysThroughPhrasesAndIsNeverAskedForATakeback()
    {
        MixedMatch match;
        match.play("a1", "b1");
        match.newer.ask("say", {{"phrase", "hello"}});
        QCOMPARE(match.newer.refusalOf("ask_takeback"), "no_takeback");
        match.play("a2", "b2");
        match.newer.ask("move", {{"move", "a3"}});
        QCOMPARE(match.older.next()["result"], "first");
        QCOMPARE(match.older.steps.join(' '), "a1 b1 a2 b2 a3");
        match.older.ask("rematch");
        match.newer.send("rematch");
        QCOMPARE(match.older.next()["you"], "first");
        QCOMPARE(match.older.ask("concede")["ending"], "conceded");
    }

    void aGameThatIsCalledOffIsClosedWithoutAResult()
    {
        MixedMatch match;
        QCOMPARE(match.newer.ask("call_off")["called_off"], true);
        QCOMPARE(match.older.next()["reason"], "deserted");
    }

    void itDoesNotLoseToAWarningThatItCannotShow()
    {
        MixedMatch match;
        match.play("a1", "b1");
        match.newer.ask("move", {{"move", "a2"}});
        match.older.next();
        match.referee.clock.skip(3min);
        QCOMPARE(match.newer.ask("warn")["warned"], true);
        match.older.next();
        match.referee.clock.skip(1min);
        QCOMPARE(match.newer.ask("claim")["called_off"], true);
        QCOMPARE(match.older.next()["reason"], "deserted");
    }

    void itWaitsForAFirstMoveNoLongerThanTheClockAllows()
    {
        MixedMatch match("5+3");
        match.referee.clock.skip(290s);
        QCOMPARE(match.older.ask("legal")["type"], "legal");
        match.referee.clock.skip(10s);
        QCOMPARE(match.older.next()["reason"], "deserted");
    }

    void itWatchesThroughATakebackAndAClaim()
    {
        LocalReferee referee;
        RawMatch match(referee.port(), noughts, {}, true);
        match.play("a1 b1 a2");
        FirstClient watcher(referee.port());
        watcher.ask("watch", {{"id", match.id}});
        match.first.ask("ask_takeback");
        match.second.send("answer_takeback", {{"accept", true}});
        watcher.next();
        watcher.next();
        QCOMPARE(watcher.steps.join(' '), "a1 b1");
        for (const char *request : {"warn", "claim"}) {
            referee.clock.skip(3min);
            match.second.send(request);
            QCOMPARE(watcher.next().contains("ending"), request == QLatin1String("claim"));
        }
    }
};

QTEST_GUILESS_MAIN(FirstClientTest)
#include "FirstClientTest.moc"
