// Go's sizes, handicaps and komi, from the setup into a match and the data file.
#include "support/AppSupport.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::testing;

class GoSetupTest : public QObject {
    Q_OBJECT

    ChoiceModel &size() { return *m_app->setup()->variant(); }
    ChoiceModel &handicap() { return *m_app->setup()->odds()->handicap(); }
    ChoiceModel &komi() { return *m_app->setup()->odds()->komi(); }

    void start()
    {
        m_app->chooseGuest();
        m_app->setup()->start();
    }

    void restart()
    {
        m_app->program().shell().saveEverything();
        m_app.reset();
        m_app = std::make_unique<RunningApp>(m_file->path());
    }

    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        m_app = std::make_unique<RunningApp>(m_file->path());
        m_app->openSetup("go");
    }
    void cleanup() { m_app.reset(); }

    void theUsualGameNeedsNoChoice()
    {
        QCOMPARE(size().names().join(' '), "7×7 9×9 13×13 19×19");
        QCOMPARE(komi().key(), "6.5");
        start();
        QCOMPARE(m_app->match()->subtitle(), "9×9");
    }

    void aSmallBoardTakesFewerStones()
    {
        handicap().chooseKey("6");
        size().chooseKey("7");
        QCOMPARE(handicap().names().join(' '), "None 2 3 4");
        start();
        QCOMPARE(m_app->match()->match().position().fen(), "W:Bc3,e3,c5,e5:W");
    }

    void evenAndHandicapGamesEachRememberTheirKomi()
    {
        komi().chooseKey("7.5");
        handicap().chooseKey("2");
        QCOMPARE(komi().key(), "0.5");
        komi().chooseKey("0");
        start();
        QCOMPARE(m_app->match()->subtitle(), "9×9, komi 0");

        restart();
        m_app->openSetup("go");
        QCOMPARE(komi().key(), "0");
        handicap().chooseKey("0");
        QCOMPARE(komi().key(), "7.5");
    }

    void theKomiCountsInHistory()
    {
        size().chooseKey("7");
        komi().chooseKey("9");
        start();
        m_app->play("d4 c3 pass pass agree agree");
        QVERIFY(m_app->match()->resultDetails().join(' ').contains("Black has 1 and White has 10"));

        restart();
        m_app->openStatistics(0);
        QTRY_VERIFY(m_app->statistics()->isReady());
        m_app->statistics()->openHistory();
        QTRY_COMPARE(m_app->history()->rows()->rowCount(), 1);
        m_app->history()->replay(0);
        QTRY_COMPARE(m_app->navigator()->current(), "Replay");
        m_app->replay()->goTo(6);
        QVERIFY(m_app->replay()->status().contains("White has 10"));
    }

    void aGameIsPlayedOnWithASizeAndAKomiThatAreNotOnOffer()
    {
        const MatchRecord record{.gameKey = "go",
                                 .variant = "11",
                                 .options = {{option::komi, "-3.25"}, {option::givenMoves, "1"}},
                                 .rounds = {{"l11"}}};
        m_app->program().openSetupAfter(std::get<Match>(Match::fromRecord(record)));
        QVERIFY(komi().names().isEmpty());
        start();
        m_app->play("f6");

        restart();
        m_app->resume("go");
        QCOMPARE(m_app->match()->subtitle(), "11×11, komi -3.25");
        QCOMPARE(m_app->steps(), "l11 f6");
    }

    void aNetworkGameNamesOnlyAnUnusualKomi()
    {
        NewGameModel game(m_app->context().preferences);
        game.open(NewGameModel::Referee::WithoutRatings);
        game.game()->chooseKey("go");
        QCOMPARE(game.offer().setup, (OnlineSetup{"go", "9"}));
        game.odds()->handicap()->chooseKey("9");
        game.variant()->chooseKey("7");
        game.odds()->komi()->chooseKey("6.5");
        QCOMPARE(game.offer().setup, (OnlineSetup{"go", "7", {}, "4", "6.5"}));
    }
};

QTEST_GUILESS_MAIN(GoSetupTest)
#include "GoSetupTest.moc"
