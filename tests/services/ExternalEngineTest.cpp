// Installed engines: the real ones, and stand-ins that misbehave.
#include "services/external/ExternalEngine.h"
#include "services/external/EngineCommand.h"
#include "support/FakeEngine.h"
#include "support/TestSupport.h"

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
QString answerOf(ExternalEngine &engine, const QString &command, const Match &match)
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
    engine.think(command, match, 50ms);
    loop.exec();
    return answer;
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
        QCOMPARE(fake.heard().first(8).join('|'),
                 "boardsize 9|clear_board|komi 2.5|play black g7|play black c3|play white d4|play "
                 "black pass|play white pass");
        QVERIFY(fake.heard().at(8).startsWith("genmove"));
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
        engine.setPatience(ExternalEngine::usualPatience);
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
        engine.think(fake.command(), matchOf("chess", ""));
        QTRY_VERIFY(fake.heard().join('|').contains("|go "));
        engine.cancel();
        fake.behave("echo bestmove e7e5");
        QCOMPARE(answerOf(engine, fake.command(), matchOf("chess", "e4")), "e7e5");
        QVERIFY(failed.isEmpty());
    }
};

QTEST_GUILESS_MAIN(ExternalEngineTest)
#include "ExternalEngineTest.moc"
