// Subwords against a clock that the test turns, and a dictionary server of its own.
#include "catalogue/Catalogue.h"
#include "support/AppSupport.h"

#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

/// Holds each request until it is told what to answer.
class MockDictionary : public QTcpServer {
public:
    MockDictionary() { listen(QHostAddress::LocalHost); }

    QString address() const { return QString("http://127.0.0.1:%1/en").arg(serverPort()); }

    /// Returns the request's first line.
    QByteArray answer(int status, const QByteArray &body)
    {
        if (!QTest::qWaitFor([this] { return hasPendingConnections(); }))
            return {};
        QTcpSocket *socket = nextPendingConnection();
        if (!QTest::qWaitFor([socket] { return socket->canReadLine(); }))
            return {};
        socket->write("HTTP/1.1 " + QByteArray::number(status)
                      + " Said\r\nConnection: close\r\nContent-Length: "
                      + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        return socket->readLine().trimmed();
    }
};

QByteArray entryFor(const QString &word)
{
    return QString(R"([{"word":"%1"}])").arg(word).toUtf8();
}

} // namespace

class SubwordsPlayTest : public QObject {
    Q_OBJECT

    SubwordsSession &game() { return *m_app->subwords(); }
    QString status() { return game().narrator()->status(); }
    int firstsPoints() { return game().match().points().first; }
    QString aWord() { return QString::fromStdString(game().match().round().bestMissed(1).front()); }
    QString aNonWord()
    {
        return QString::fromStdString(game().match().round().root).chopped(1).sliced(1)
            + game().narrator()->root().front();
    }

    void start(const char *clock, const char *level = "", MatchFormat format = MatchFormat::Single)
    {
        const GameEntry *entry = findGame("subwords");
        m_app
            ->launch(
                {entry, "letters", format, clock, {{"Ada"}, {"Bo", entry->findOpponent(level)}}})
            .start(7);
        game().beginTurn();
    }

    void type(const QString &word)
    {
        for (const QChar letter : word)
            game().type(letter);
    }

    void enter(const QString &word)
    {
        type(word);
        game().enter();
    }

    void restart()
    {
        m_app.reset();
        m_app = std::make_unique<RunningApp>(m_file->path());
        m_app->clock().driveSteady([this] { return m_now; });
    }

    void pass(std::chrono::milliseconds time)
    {
        m_now += time;
        game().advance();
    }

    void goOnline(const MockDictionary &server)
    {
        QCOMPARE(m_app->settings()->setDictionaryAddress(server.address()), "");
        m_app->settings()->onlineDictionary->setOn(true);
    }

    QStringList history(const QString &columns)
    {
        m_app->settle();
        Database database(m_file->path());
        return rowsOf(database, QString("SELECT %1 FROM matches").arg(columns));
    }

    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;
    Stopwatch::Time m_now{0};

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        restart();
    }
    void cleanup() { m_app.reset(); }

    void aWordCountsUntilTheLastInstantAndNoLonger()
    {
        start("30");
        m_now += 29999ms;
        const QString word = aWord();
        enter(word.toUpper());
        type(aWord());
        m_now += 1ms; // No tick comes before the key.
        game().enter();
        QCOMPARE(game().state(), SubwordsSession::HandOver);
        QCOMPARE(game().match().points(), (Points{static_cast<int>(word.size()), 0}));
        game().beginTurn();
        QCOMPARE(game().rack()->word(), "");
        QCOMPARE(game().secondsLeft(), 30);
    }

    void timeIsAnnouncedAtThirtyAndTenSeconds()
    {
        start("60");
        const QSignalSpy spoken(m_app->voice(), &VoiceModel::announced);
        for (int tick = 0; tick < 600; ++tick)
            pass(100ms);
        QCOMPARE(
            QList<QVariantList>(spoken),
            (QList<QVariantList>{{"30 seconds left."}, {"10 seconds left."}, {"Time is up."}}));
    }

    void pausingStopsTheClockAndHidesTheLetters()
    {
        start("30");
        enter(aWord());
        type("e");
        pass(10s);
        game().pause();
        pass(1h);
        QCOMPARE(game().narrator()->root() + game().rack()->word() + status(), "");
        QCOMPARE(game().rack()->tiles()->get(0).toMap()["letter"], "");
        QCOMPARE(game().narrator()->ledgers()->get(0).toMap()["words"], QStringList());
        game().resume();
        pass(1s);
        QCOMPARE(game().secondsLeft(), 19);
        QCOMPARE(game().rack()->word(), "e");
    }

    void anUntimedTurnEndsOnlyOnThePlayersWord()
    {
        start("untimed");
        pass(24h);
        QCOMPARE(game().state(), SubwordsSession::Playing);
        game().endTurn();
        QCOMPARE(game().state(), SubwordsSession::HandOver);
    }

    void skippingGivesTheSameOutcomeAsWatching()
    {
        for (const std::chrono::milliseconds watched : {0ms, 4321ms, 60'000ms}) {
            start("120", "hard");
            enter(aWord());
            game().endTurn();
            QSet<int> scores;
            for (auto time = 0ms; time < watched; time += 20ms) {
                pass(20ms);
                scores << game().match().points().second;
            }
            QVERIFY(watched < 1min || scores.size() > 8);
            game().endTurn();
            QCOMPARE(game().state(), SubwordsSession::Over);
        }
        const QStringList rows =
            history("game_key, result, difficulty_key, opponent_score, record");
        QCOMPARE(rows, QStringList(3, rows.first()));
        QVERIFY(rows.first().startsWith("subwords|loss|hard|"));
    }

    void twoRoundsAreOneRowAndALeftMatchIsNone()
    {
        start("30", "", MatchFormat::TwoRounds);
        for (int turn = 0; turn < 4; ++turn) {
            game().beginTurn();
            game().endTurn();
        }
        start("30");
        m_app->goBack();
        m_now += 1h;
        QCOMPARE(history("match_format, result, profile_score"), QStringList{"two_rounds|draw|0"});
    }

    void nothingIsAskedUnlessTheSettingIsOn()
    {
        const MockDictionary server;
        m_app->settings()->setDictionaryAddress(server.address());
        start("30");
        enter(aNonWord());
        QVERIFY2(status().endsWith("is not in the dictionary."), qPrintable(status()));
        QVERIFY(!game().online().isBusy());
    }

    void eachAnswerIsReportedTruly_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("words");
        QTest::newRow("known") << 200 << R"([{"word":"WORD","meanings":[{"partOfSpeech":"noun"}]}])"
                               << "WORD: score";
        QTest::newRow("a name")
            << 200 << R"([{"word":"WORD","meanings":[{"partOfSpeech":"proper noun"}]}])"
            << "not in the dictionary";
        QTest::newRow("another word") << 200 << R"([{"word":"other"}])"
                                      << "not in the dictionary";
        QTest::newRow("unknown") << 404 << R"({"title":"None"})"
                                 << "not in the dictionary";
        QTest::newRow("a wrong address") << 404 << "<html>"
                                         << "Could not check";
        QTest::newRow("a sign-in page") << 200 << "<html>"
                                        << "Could not check";
        QTest::newRow("too many requests") << 429 << "{}"
                                           << "Could not check";
        QTest::newRow("broken") << 500 << ""
                                << "Could not check";
    }

    void eachAnswerIsReportedTruly()
    {
        QFETCH(const int, code);
        QFETCH(QString, body);
        QFETCH(QString, words);
        MockDictionary server;
        goOnline(server);
        start("30");
        const QString word = aNonWord();
        enter(word);
        enter(word);
        QCOMPARE(server.answer(code, body.replace("WORD", word).toUtf8()),
                 "GET /en/" + word.toUtf8() + " HTTP/1.1");
        QTRY_VERIFY(!game().online().isBusy());
        QVERIFY2(status().contains(words.replace("WORD", word)), qPrintable(status()));
        QCOMPARE(firstsPoints(), words.contains("score") ? word.size() : 0);
        QVERIFY(!server.hasPendingConnections());
    }

    void silenceAndRefusalAreFailures()
    {
        MockDictionary server;
        goOnline(server);
        start("30");
        game().online().setPatience(100ms);
        enter(aNonWord());
        QTRY_VERIFY(status().startsWith("Could not check") && status().endsWith("in time."));
        game().online().setPatience(1min);
        server.close();
        enter(aNonWord());
        QTRY_VERIFY(status().startsWith("Could not check") && status().endsWith("be reached."));
    }

    void aWordBeingCheckedAsTimeRunsOutStillCounts()
    {
        MockDictionary server;
        goOnline(server);
        start("30");
        const QString word = aNonWord();
        enter(word);
        pass(30s);
        QCOMPARE(game().state(), SubwordsSession::Checking);
        server.answer(200, entryFor(word));
        QTRY_VERIFY(status().startsWith(word + ": score"));
        QTRY_COMPARE(game().state(), SubwordsSession::HandOver);
        QCOMPARE(firstsPoints(), word.size());
    }

    void anAnswerNeverReachesTheNextMatch()
    {
        MockDictionary server;
        goOnline(server);
        start("30");
        const QString word = aNonWord();
        enter(word);
        QTRY_VERIFY(server.hasPendingConnections());
        server.answer(200, entryFor(word));
        game().start(7);
        game().beginTurn();
        QTRY_VERIFY(!game().online().isBusy());
        QCOMPARE(firstsPoints(), 0);
    }

    void aBadAddressIsRefusedAndAGoodOneKept()
    {
        Settings &settings = *m_app->settings();
        QVERIFY(!settings.onlineDictionary->isOn());
        QCOMPARE(settings.setDictionaryAddress(" http://127.0.0.1:1/words/ "), "");
        for (const char *address : {"words", "file:///words", "http://"})
            QVERIFY(settings.setDictionaryAddress(address).contains("http://"));
        m_app.reset();
        m_app = std::make_unique<RunningApp>(m_file->path());
        QCOMPARE(m_app->settings()->dictionaryAddress(), "http://127.0.0.1:1/words/");
        m_app->settings()->resetToDefaults();
        QCOMPARE(m_app->settings()->dictionaryAddress(), OnlineDictionary::usualAddress);
    }

    void aMatchOutlivesTheProgramWithItsWordsAndItsTime()
    {
        start("60", "hard", MatchFormat::TwoRounds);
        enter(aWord());
        const auto steps = game().match().steps();
        m_now += 25s;
        m_app->program().shell().shutDown();
        restart();
        m_app->resume("subwords");
        QCOMPARE(m_app->navigator()->current(), "Subwords");
        QCOMPARE(game().state(), SubwordsSession::HandOver);
        QCOMPARE(game().match().steps(), steps);
        QCOMPARE(game().secondsLeft(), 35);
    }

    void theComputersTurnComesAgainWithTheSameWords()
    {
        start("60", "hard");
        game().endTurn();
        m_now += 8s;
        game().advance();
        QVERIFY(game().match().points().second > 0);
        game().keepForLater();
        restart();
        m_app->resume("subwords");
        game().endTurn();
        const auto steps = game().match().steps();
        QCOMPARE(m_app->kept()->latestKey(), "");
        start("60", "hard");
        game().endTurn();
        game().endTurn();
        QCOMPARE(game().match().steps(), steps);
    }

    void aDamagedMatchIsSetAside()
    {
        start("60");
        const QString word = aWord();
        enter(word);
        m_app.reset();
        Database(m_file->path())
            .run("UPDATE unfinished_matches SET record = replace(record, ?, '\"zzzz\"')",
                 {'"' + word + '"'});
        restart();
        QVERIFY2(m_app->kept()->damage().contains("Subwords is damaged"),
                 qPrintable(m_app->kept()->damage()));
    }

    void theSecondPersonMayResignWhileAhead()
    {
        start("60");
        game().endTurn();
        game().beginTurn();
        enter(aWord());
        game().resign(1);
        m_app->settle();
        Database database(m_file->path());
        QCOMPARE(rowsOf(database, "SELECT result, ending FROM matches"),
                 QStringList{"win|conceded"});
        QCOMPARE(rowsOf(database, "SELECT 1 FROM unfinished_matches"), QStringList());
    }
};

QTEST_GUILESS_MAIN(SubwordsPlayTest)
#include "SubwordsPlayTest.moc"
