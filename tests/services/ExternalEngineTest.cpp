// Installed engines: the real ones, and stand-ins that misbehave.
#include "services/external/ExternalEngine.h"
#include "services/external/EngineCommand.h"
#include "services/external/EngineStrength.h"
#include "support/FakeEngine.h"
#include "support/TestSupport.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

Match matchOf(const std::string &key, std::string_view moves, const GameOptions &options = {},
              const std::string &start = {})
{
    auto match =
        std::get<Match>(Match::fromRecord({.gameKey = key,
                                           .variant = std::string(gameCalled(key).defaultVariant()),
                                           .options = options,
                                           .startPosition = start}));
    play(match, moves);
    return match;
}

/// The move, "resigned", or the reason for a failure.
QString answerOf(ExternalEngine &engine, const QString &command, const Match &match,
                 const EngineSettings &settings = {.moveTime = 50ms},
                 const std::optional<ClockReading> &clock = {})
{
    QEventLoop loop;
    QString answer;
    const auto take = [&](const QString &text) {
        answer = text;
        loop.quit();
    };
    QObject::connect(&engine, &ExternalEngine::moved, &loop, take);
    QObject::connect(&engine, &ExternalEngine::failed, &loop, take);
    QObject::connect(&engine, &ExternalEngine::resigned, &loop, [&] { take("resigned"); });
    engine.think({match.game().protocol, command, settings}, match, clock);
    loop.exec();
    return answer;
}

const ClockReading blitz{{{3min, 3min}, 2s}, {61'500ms, 400ms}, 700ms};

QByteArray listing(const QByteArray &commands)
{
    return "list_commands) printf '= '; printf '%s\\n' " + commands + " '' ;;";
}

} // namespace

class ExternalEngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void debiansEnginesAreFoundAndPlay()
    {
        const QString stockfish = usualEngineCommand(Protocol::Uci);
        const QString gnugo = usualEngineCommand(Protocol::Gtp);
        if (stockfish.isEmpty() || gnugo.isEmpty())
            QSKIP("Stockfish or GNU Go is not installed.");
        ExternalEngine engine;
        QCOMPARE(answerOf(engine, stockfish, matchOf("chess", "f3 e5 g4")), "d8h4");
        QCOMPARE(
            answerOf(engine, stockfish, matchOf("chess", "", {}, "7k/P7/6K1/8/8/8/8/8 w - - 0 1"))
                .left(4),
            "a7a8");
        const QSignalSpy identified(&engine, &ExternalEngine::identified);
        engine.identify(stockfish);
        QTRY_VERIFY_WITH_TIMEOUT(!identified.isEmpty(), 30'000);
        const UciOptions options = identified[0][0].value<UciIdentity>().options;
        QCOMPARE(EngineStrength::offeredBy(options).first().scale, EngineStrength::Scale::Elo);

        Match go = matchOf("go", "", {{option::handicap, "2"}});
        QCOMPARE(reasonOf(go.play(answerOf(engine, gnugo, go).toStdString())), QString());
    }

    void aUciEngineIsGreetedOnce()
    {
        const FakeEngine fake("echo info depth 1; printf 'bestmove e7e5 ponder g1f3\\r\\n'");
        ExternalEngine engine;
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", "e4")), "e7e5");
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", "d4")), "e7e5");
        engine.close();
        QCOMPARE(fake.heard().first(8).join('|'),
                 "uci|ucinewgame|isready|position startpos moves e2e4|go movetime 50|"
                 "isready|position startpos moves d2d4|go movetime 50");
    }

    void aGtpEngineHearsTheHandicapAndNoMarking()
    {
        const FakeEngine fake("printf '= E5\\n\\n'");
        const Match marking =
            matchOf("go", "d4 pass pass", {{option::handicap, "2"}, {option::counting, "agreed"}});
        QVERIFY(!engineCanMove(marking));
        Match match = marking;
        play(match, "dead:d4 resume");
        QVERIFY(engineCanMove(match));

        ExternalEngine engine;
        QCOMPARE(answerOf(engine, fake.command(), match), "e5");
        QVERIFY(fake.heard().contains("komi 2.5"));
        QCOMPARE(fake.heard().filter("play ").join('|'),
                 "play black g7|play black c3|play white d4|play black pass|play white pass");
    }

    void optionsComeBetweenUciAndIsready()
    {
        const FakeEngine fake("echo bestmove e2e4", FakeEngine::withOptions);
        ExternalEngine engine;
        const EngineSettings settings{.options = {{"UCI_Elo", "1500"},
                                                  {"UCI_LimitStrength", "true"},
                                                  {"Clear Hash", "true"},
                                                  {"Debug Log File", "a\nquit\r\nb"},
                                                  {"Ponder", "true"},
                                                  {"Hash\nquit", "1"}}};
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", ""), settings), "e2e4");
        QCOMPARE(fake.heard().join('|'),
                 "uci|setoption name Debug Log File value a quit b|setoption name Clear Hash|"
                 "setoption name UCI_LimitStrength value true|setoption name UCI_Elo value 1500|"
                 "ucinewgame|isready|position startpos|go movetime 1000");
    }

    void aUciEngineIsToldTheClocksAndItsLimit()
    {
        const FakeEngine fake("echo bestmove e2e4");
        ExternalEngine engine;
        const auto searchFor = [&](const EngineSettings &settings,
                                   const std::optional<ClockReading> &clock) {
            answerOf(engine, fake.command(), matchOf("chess", ""), settings, clock);
            return fake.heard().filter("go ").last();
        };
        const QString clocks = "go wtime 61500 btime 400 winc 2000 binc 2000 ";
        QCOMPARE(searchFor({}, blitz), clocks + "movetime 700");
        QCOMPARE(searchFor({.moveTime = 200ms}, blitz), clocks + "movetime 200");
        QCOMPARE(searchFor({.nodes = 5}, blitz), clocks + "nodes 5 movetime 700");
        QCOMPARE(searchFor({.nodes = 5}, {}), "go nodes 5 movetime 300000");
    }

    void anEngineThatPassesItsLimitIsStopped()
    {
        const FakeEngine fake("echo info depth 9 nodes 5000 pv e2e4",
                              "stop) echo bestmove e2e4 ;;");
        ExternalEngine engine;
        engine.setPatience(20s);
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", "")), "e2e4");
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", ""), {.nodes = 5000}), "e2e4");
    }

    void aGtpEngineIsToldWhatItKnows_data()
    {
        QTest::addColumn<QByteArray>("cases");
        QTest::addColumn<bool>("isTimed");
        QTest::addColumn<QString>("told");
        const QByteArray all = listing("time_settings kgs-rules time_left");
        const QString board = "boardsize 9|clear_board|komi 6.5|";
        const QString untimed = board + "time_settings 0 5 1|time_left black 5 1|genmove black";
        QTest::newRow("no clock") << all << false << "kgs-rules chinese|" + untimed;
        QTest::newRow("a clock") << all << true
                                 << "kgs-rules chinese|" + board
                + "time_settings 180 0 0|time_left black 61 0|time_left white 1 0|genmove black";
        QTest::newRow("neither") << listing("play genmove") << true << board + "genmove black";
        QTest::newRow("refusals") << QByteArray("list_commands | time_*) printf '? no\\n\\n' ;;")
                                  << false << untimed;
    }

    void aGtpEngineIsToldWhatItKnows()
    {
        QFETCH(const QByteArray, cases);
        QFETCH(const bool, isTimed);
        QFETCH(const QString, told);
        const FakeEngine fake("printf '= E5\\n\\n'", cases);
        ExternalEngine engine;
        QCOMPARE(answerOf(engine, fake.command(), matchOf("go", ""), {},
                          isTimed ? std::optional(blitz) : std::nullopt),
                 "e5");
        QCOMPARE(fake.heard().mid(2).join('|'), told);
    }

    void kataGoIsNotToldOfTheHandicapTwice()
    {
        const FakeEngine fake("echo = E5", listing("kgs-rules kata-set-rules"));
        ExternalEngine engine;
        answerOf(engine, fake.command(), matchOf("go", ""));
        const QStringList rules = fake.heard().filter("rules");
        QCOMPARE(rules.size(), 1);
        QCOMPARE(QJsonDocument::fromJson(rules[0].section(' ', 1).toUtf8())["whiteHandicapBonus"],
                 QJsonValue("0"));
    }

    void aGtpEngineHearsOnlyNewMovesUntilOneIsUndone()
    {
        const FakeEngine fake("echo = PASS", listing("play"));
        ExternalEngine engine;
        for (const char *moves : {"e5", "e5 pass c3", "e5 pass d4"})
            QCOMPARE(answerOf(engine, fake.command(), matchOf("go", moves)), "pass");
        QCOMPARE(fake.heard().mid(5).join('|'),
                 "play black e5|genmove white|play black c3|genmove white|boardsize 9|clear_board|"
                 "komi 6.5|play black e5|play white pass|play black d4|genmove white");
    }

    void aSlowStartOutlivesACancelledRequest()
    {
        const FakeEngine fake("echo = C3", FakeEngine::slowToStart);
        ExternalEngine engine;
        const QSignalSpy began(&engine, &ExternalEngine::beganThinking);
        engine.think({Protocol::Gtp, fake.command()}, matchOf("go", "e5"));
        QTRY_COMPARE(engine.lastWords(), QStringList{"Loading the network"});
        QVERIFY(engine.isStarting() && began.isEmpty());
        engine.cancel();
        fake.release();
        QCOMPARE(answerOf(engine, fake.command(), matchOf("go", "d4"), {}), "c3");
        QCOMPARE(fake.heard().count("list_commands"), 1);
        QCOMPARE(began.size(), 1);
    }

    void theAnswerToACancelledRequestIsDropped()
    {
        const FakeEngine fake(R"([ -e "$0.released" ] && echo bestmove e7e5)",
                              "stop) echo bestmove e2e4 ;;");
        ExternalEngine engine;
        engine.think({Protocol::Uci, fake.command(), {.moveTime = 1min}}, matchOf("chess", ""));
        QTRY_VERIFY(fake.heard().join('|').contains("|go "));
        QTest::qWait(100);
        fake.release();
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", "e4"), {.moveTime = 1min}),
                 "e7e5");
    }

    void aFailureLeavesTheLastOfWhatWasPrinted()
    {
        const FakeEngine fake(
            R"(seq 100000 >&2; echo info string oh; printf '\033[31m<b>No\a weights</b>' >&2; exit 1)");
        ExternalEngine engine;
        answerOf(engine, fake.command(), matchOf("chess", ""));
        const QStringList words = engine.lastWords();
        QCOMPARE(words.size(), 11);
        QCOMPARE(words.first(), "info string oh");
        QCOMPARE(words.last(2), (QStringList{"100000", "<b>No weights</b>"}));

        OutputTail tail;
        tail.add(QByteArray(100'000, 'x'));
        QCOMPARE(tail.lines(5).join("").size(), OutputTail::longestLine);
    }

    void misbehaviourIsNamed_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QByteArray>("onMove");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char *key, const char *onMove, const char *answer) {
            QTest::addRow("%s: %s", key, onMove) << key << QByteArray(onMove) << answer;
        };
        row("chess", "kill -KILL $$", "It crashed.");
        row("chess", "exit 3", "It ended unasked, with status 3.");
        row("chess", "echo bestmove e2e5", "It played “e2e5”, which is not legal.");
        row("chess", "echo 'bestmove (none)'", "It played “(none)”, which is not legal.");
        row("chess", "head -c 3000000 /dev/zero", "It wrote a line without an end.");
        row("go", "echo '? no idea'", "It refused “genmove black”, saying “no idea”.");
        row("go", "echo = Z99", "It played “Z99”, which is not legal.");
        row("go", "echo = RESIGN", "resigned");
    }

    void misbehaviourIsNamed()
    {
        QFETCH(const QString, key);
        QFETCH(const QByteArray, onMove);
        QFETCH(const QString, answer);
        const FakeEngine fake(onMove);
        ExternalEngine engine;
        QCOMPARE(
            answerOf(engine, fake.command(), matchOf(key.toStdString(), "")).left(answer.size()),
            answer);
    }

    void aSilentEngineIsEndedAndStartedAfresh()
    {
        const FakeEngine fake(":");
        ExternalEngine engine;
        engine.setPatience(300ms);
        QVERIFY(
            answerOf(engine, fake.command(), matchOf("chess", "")).startsWith("It gave no answer"));
        fake.behave("echo bestmove e2e4");
        engine.setPatience(Exchange::usualPatience);
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", "")), "e2e4");
    }

    void aCommandIsNeverReadByAShell()
    {
        const FakeEngine fake("echo bestmove e2e4");
        ExternalEngine engine;
        QVERIFY(answerOf(engine, "no-such-engine", matchOf("chess", "")).contains("was not found"));
        QCOMPARE(resolvedEngineCommand('"' + fake.command() + "\" $HOME;"),
                 (QStringList{fake.command(), "$HOME;"}));
        QVERIFY(resolvedEngineCommand(" ").isEmpty());
    }

    void itsChildrenEndWithIt_data()
    {
        QTest::addColumn<QByteArray>("then");
        QTest::newRow("closed") << QByteArray("echo bestmove e2e4");
        QTest::newRow("crashed") << QByteArray("kill -KILL $$");
    }
    void itsChildrenEndWithIt()
    {
        QFETCH(const QByteArray, then);
        const FakeEngine fake(R"(sleep 60 >/dev/null & echo $! > "$0.child"; )" + then);
        ExternalEngine engine;
        answerOf(engine, fake.command(), matchOf("chess", ""));
        engine.close();
        QFile id(fake.command() + ".child");
        QVERIFY(id.open(QIODevice::ReadOnly));
        const QString process = "/proc/" + id.readAll().trimmed();
        // One that has ended has no program, even before it is reaped.
        QTRY_VERIFY(!QFile::exists(process + "/exe"));
    }

    void aCancelledRequestIsNotAnswered()
    {
        const FakeEngine fake(":");
        ExternalEngine engine;
        const QSignalSpy failed(&engine, &ExternalEngine::failed);
        engine.think({Protocol::Uci, fake.command(), {.moveTime = 50ms}}, matchOf("chess", ""));
        QTRY_VERIFY(fake.heard().join('|').contains("|go "));
        engine.cancel();
        fake.behave("echo bestmove e7e5");
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", "e4")), "e7e5");
        QVERIFY(failed.isEmpty());
    }
};

QTEST_GUILESS_MAIN(ExternalEngineTest)
#include "ExternalEngineTest.moc"
