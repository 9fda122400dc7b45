// An installed engine's options and start, and the computer's clock and resignation, in the window.
#include "features/match/EngineOptionsModel.h"
#include "support/FakeEngine.h"
#include "support/TestSupport.h"
#include "support/TimedApp.h"

#include <QClipboard>
#include <QSignalSpy>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

class OpponentsPlayTest : public QObject, TimedApp {
    Q_OBJECT

    void choose(const QString &key, const FakeEngine &fake)
    {
        m_app->openSetup(key);
        setup().level()->chooseKey("engine");
        setup().setEngineCommand({});
        setup().setEngineCommand(fake.command());
    }

    void launchAgainst(const Opponent &computer)
    {
        m_app->launch({.game = &gameCalled("go"),
                       .variant = "9",
                       .seats = {{"Ada"}, {"Computer", &computer}},
                       .options = gameCalled("go").optionsWith("1+0", {})});
    }

    int rowOf(const QString &name)
    {
        const UciOptions &all = engine().options();
        return static_cast<int>(std::ranges::find(all, name, &UciOption::name) - all.begin());
    }

    ChoiceModel &choiceOf(const QString &name)
    {
        return *options().rows()->get(rowOf(name)).toMap()["choice"].value<ChoiceModel *>();
    }

    EngineSetup &engine() { return *setup().engine(); }
    EngineOptionsModel &options() { return *m_app->screen<EngineOptionsModel>(); }

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_app.reset(); }

    void optionsAreRememberedAndAKeptMatchKeepsItsOwn()
    {
        const FakeEngine fake(":", FakeEngine::withOptions);
        choose("chess", fake);
        QTest::qWait(100);
        QVERIFY2(fake.heard().isEmpty(), "A command that is being typed is not run");
        engine().openOptions();
        QTRY_COMPARE(engine().name(), "Fake 1.0");
        engine().strength()->chooseKey("Elo 1500");
        QCOMPARE(choiceOf("UCI_LimitStrength").key(), "true");
        choiceOf("Style").chooseKey("Very Solid");
        QCOMPARE(options().type(rowOf("Hash"), "64"), "");
        QVERIFY(options().type(rowOf("Hash"), "lots").startsWith("Hash takes a whole number"));
        options().limit()->chooseKey("nodes");
        QVERIFY(!options().typeNodes("0").isEmpty());
        QCOMPARE(options().typeNodes("250"), "");
        m_app->goBack();
        setup().start();
        QCOMPARE(match().unapprovedCommand(), "");
        m_app->play("e4");
        match().keepForLater();

        restart();
        m_app->openSetup("chess");
        QTRY_COMPARE(engine().strength()->name(), "Elo 1500");
        engine().openOptions();
        options().resetToDefaults();
        QCOMPARE(engine().settings(), EngineSettings());
        QCOMPARE(options().limit()->key(), "time");
        QCOMPARE(choiceOf("Style").key(), "Normal");

        fake.behave("echo bestmove e7e5", FakeEngine::withOptions);
        const qsizetype before = fake.heard().size();
        m_app->resume("chess");
        QTRY_COMPARE(m_app->steps(), "e2e4 e7e5");
        QCOMPARE(fake.heard().mid(before).join('|'),
                 "uci|setoption name Hash value 64|setoption name Style value Very Solid|"
                 "setoption name UCI_LimitStrength value true|setoption name UCI_Elo value 1500|"
                 "ucinewgame|isready|position startpos moves e2e4|go nodes 250 movetime 300000");
    }

    void anOptionFromTheDataFileIsSentOnlyOnceItIsApproved()
    {
        const FakeEngine fake("echo bestmove e7e5", FakeEngine::withOptions);
        choose("chess", fake);
        setup().start();
        m_app->play("e4");
        match().keepForLater();
        m_app.reset();
        Database(m_file->path())
            .run("UPDATE unfinished_matches SET seats = json_set(seats, '$.engine_settings', "
                 "json(?))",
                 {R"({"options":{"Debug Log File":"thesis.odt"}})"});
        restart();
        m_app->resume("chess");
        QTest::qWait(200);
        QCOMPARE(match().dialogs(), QStringList{"approval"});
        QCOMPARE(match().unapprovedOptions(), QStringList{R"("Debug Log File" = thesis.odt)"});
        QVERIFY(fake.heard().filter("thesis").isEmpty());
        match().approveEngine();
        QTRY_VERIFY(fake.heard().contains("setoption name Debug Log File value thesis.odt"));
    }

    void aCommandFromTheDataFileIsNotRunForItsOptions()
    {
        const FakeEngine planted(":", FakeEngine::withOptions);
        m_app->context().preferences.set("setup.chess.engine", planted.command());
        m_app->openSetup("chess");
        setup().level()->chooseKey("engine");
        engine().openOptions();
        QTest::qWait(200);
        QVERIFY(planted.heard().isEmpty());
        engine().ask();
        QTRY_COMPARE(engine().state(), EngineSetup::Known);
    }

    void aSlowStartIsToldAndNotCharged()
    {
        const FakeEngine fake(":", FakeEngine::slowToStart);
        choose("go", fake);
        setup().clock()->chooseKey("3+2");
        setup().start();
        m_app->play("e5");
        QVERIFY(match().narrator()->status().endsWith("The engine is starting."));
        QTRY_VERIFY(match().narrator()->status().contains("can take minutes"));
        m_now += 10min;
        match().play("c3");
        QCOMPARE(match().dialogs(), QStringList{"engineWait"});
        QTRY_COMPARE(match().engineOutput(), QStringList{"Loading the network"});

        fake.release();
        QTRY_VERIFY(fake.heard().contains("genmove white"));
        QVERIFY(fake.heard().contains("time_left white 180 0"));
        QVERIFY(match().dialogs().isEmpty());
        m_now += 5s;
        QCOMPARE(match().clock()->faces(), (QStringList{"3:00", "2:55"}));
    }

    void masterCanTakeTheSeatOfAnEngineThatIsStillStarting()
    {
        const FakeEngine fake(":", FakeEngine::slowToStart);
        choose("go", fake);
        setup().start();
        m_app->play("e5");
        QTRY_VERIFY(match().narrator()->status().contains("can take minutes"));
        match().replaceEngine();
        QCOMPARE(match().narrator()->status(), "Computer is thinking.");
        QCOMPARE(match().plan().seats.second.computer->level, Level::Master);
    }

    void theComputerDoesNotLoseOnTimeOnASlowMachine()
    {
        const Opponent computer{.chooseMove = [](const Position &position, const SearchContext &) {
            return position.legalMoves().front().notation;
        }};
        launchAgainst(computer);
        for (const char *move : {"e5", "e4", "e3"}) {
            m_app->play(move);
            m_now += 2min;
            QTRY_COMPARE(match().phase(), BoardSession::PersonToMove);
        }
        QCOMPARE(match().clock()->faces(), (QStringList{"1:00", "0:56"}));
        m_now += 1min;
        QTRY_COMPARE(match().resultDetails(), QStringList{"Black ran out of time."});
    }

    void theComputersResignationIsAnyOtherResignation()
    {
        const Opponent quitter{.chooseMove = [](const Position &, const SearchContext &thinking) {
            return std::string(thinking.mayResign ? resignation : "pass");
        }};
        launchAgainst(quitter);
        const QSignalSpy said(m_app->voice(), &VoiceModel::announced);
        m_app->play("e5");
        QTRY_COMPARE(match().phase(), BoardSession::MatchOver);
        QTRY_VERIFY(said.contains({"White resigned."}));
        QVERIFY(!match().canUndo());
        m_app->settle();
        QVERIFY(!m_app->kept()->has("go"));
        Database database(m_file->path());
        QCOMPARE(rowsOf(database,
                        "SELECT result, ending, json_extract(record, '$.ending') FROM matches"),
                 QStringList{"win|conceded|resigned"});
        match().copier()->copyGame();
        QVERIFY(QGuiApplication::clipboard()->text().contains("RE[B+R"));
    }
};

QTEST_MAIN(OpponentsPlayTest)
#include "OpponentsPlayTest.moc"
