// Whoever starts a game says what help it has, and gets its result.
#include "catalogue/Catalogue.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

MatchPlan planFor(const GameEntry &game)
{
    return {.game = &game,
            .variant = std::string(game.defaultVariant()),
            .format = game.formats.front(),
            .clock = std::string(game.usualClock),
            .seats = {{"Ada"}, {"Bo"}}};
}

/// With keys held at random, which soon loses.
void playBadly(ArcadeSession &game, Clock::Time &now)
{
    Random random(1);
    for (int moment = 0; moment < 200'000 && !game.isOver(); ++moment) {
        if (moment % 40 == 0) {
            for (int control = 0; control <= static_cast<int>(Control::Action); ++control)
                game.hold(static_cast<Control>(control), random.next() % 2 == 0);
        }
        now += 50ms;
        game.advance();
    }
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyGameGivesItsResultOnce_data()
    {
        QTest::addColumn<QString>("key");
        for (const GameEntry &game : catalogue())
            QTest::newRow(std::string(game.key).c_str()) << text(game.key);
    }
    void everyGameGivesItsResultOnce()
    {
        QFETCH(const QString, key);
        Clock::Time now{};
        QList<SessionResult> results;
        const RunningApp app(DataPlace::inMemory);
        app.context().seeds = Random(1);
        app.clock().driveSteady([&] { return now; });
        Session &session = app.launch(planFor(gameCalled(key.toStdString())));
        connect(&session, &Session::finished, this,
                [&](const SessionResult &result) { results << result; });
        QCOMPARE(&app.navigator()->top(), &session);
        session.pause();
        session.resume();
        QVERIFY(!session.isOver());

        auto *realTime = qobject_cast<ArcadeSession *>(&session);
        realTime != nullptr ? playBadly(*realTime, now) : session.resign(0);
        QVERIFY(session.isOver());
        const QString uid = session.progress().uid;
        session.goBack();
        QVERIFY(!app.navigator()->find<Session>());

        QCOMPARE(results.size(), 1);
        const auto *match = std::get_if<FinishedMatch>(&results.first().entry);
        QCOMPARE(match ? match->common.gameKey : std::get<SoloRun>(results.first().entry).gameKey,
                 key);
        QVERIFY(realTime || match->seenBy(0).verdict == Verdict::Loss);
        QStringList stored;
        app.onStore([&](Database &database) {
            stored = rowsOf(database,
                            "SELECT uid FROM matches UNION ALL SELECT uid FROM solo_scores "
                            "UNION ALL SELECT uid FROM unfinished_matches");
        });
        QCOMPARE(stored, QStringList{uid});
    }

    void helpThatIsNotAllowedIsRefused()
    {
        const RunningApp app(DataPlace::inMemory);
        app.launch(planFor(gameCalled("chess")), {.hints = false, .undo = false});
        app.play("e4");
        QVERIFY(!app.match()->offersHints() && !app.match()->canUndo());
        app.match()->hint();
        QCOMPARE(app.match()->narrator()->status(), "This match has no hints.");
        app.match()->undo();
        QCOMPARE(app.match()->narrator()->status(), "This match has no undo.");
        QCOMPARE(app.steps(), "e2e4");
    }
};

QTEST_MAIN(SessionTest)
#include "SessionTest.moc"
