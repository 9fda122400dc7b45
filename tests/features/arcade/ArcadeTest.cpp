// The real-time host on a clock that the test turns: keys, pausing, sounds and the record.
#include "features/arcade/ping_pong/PingPongMatch.h"
#include "features/arcade/ping_pong/PingPongView.h"
#include "support/AppSupport.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QKeyEvent>
#include <QSignalSpy>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

class ArcadeTest : public QObject {
    Q_OBJECT

    void pass(std::chrono::milliseconds time)
    {
        for (const auto end = m_now + time; m_now < end;) {
            m_now += 10ms;
            m_app->arcade()->advance();
        }
    }

    void send(QEvent::Type type, int key, quint32 scanCode = 0, bool repeats = false)
    {
        QKeyEvent event(type, key, Qt::NoModifier, scanCode, 0, 0, {}, repeats);
        QCoreApplication::sendEvent(m_view.get(), &event);
    }

    CourtGame::Scene scene() const
    {
        return dynamic_cast<const CourtGame &>(m_app->arcade()->game()).sceneAt(1);
    }

    void start(const QString &opponent, const QString &pace = "normal")
    {
        m_app->openSetup("ping_pong");
        m_app->seat(1).player()->chooseKey(opponent);
        m_app->setup()->rated()->chooseKey("unrated");
        m_app->setup()->level()->chooseKey("hard");
        m_app->setup()->variant()->chooseKey(pace);
        m_app->setup()->start();
        m_view->setSession(m_app->arcade());
    }

    void loseTheMatch()
    {
        for (int seconds = 0; seconds < 1000 && m_app->arcade()->state() != ArcadeSession::Over;
             ++seconds) {
            send(seconds % 3 == 0 ? QEvent::KeyRelease : QEvent::KeyPress, Qt::Key_Up);
            pass(1s);
        }
        m_app->settle();
    }

    QStringList stored(const QString &columns)
    {
        QStringList rows;
        m_app->onStore([&](Database &database) {
            rows = rowsOf(database, "SELECT " + columns + " FROM matches");
        });
        return rows;
    }

    std::chrono::nanoseconds m_now{};
    std::unique_ptr<RunningApp> m_app;
    std::unique_ptr<PingPongView> m_view;

private Q_SLOTS:
    void init()
    {
        m_now = {};
        m_app = std::make_unique<RunningApp>(DataPlace::inMemory);
        m_app->clock().driveSteady([this] { return m_now; });
        m_view = std::make_unique<PingPongView>();
    }

    void cleanup() { m_app.reset(); }

    void letterKeysGoByPosition_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<int>("paddle");
        QTest::newRow("QWERTY W") << int(Qt::Key_W) << 25 << 194;
        QTest::newRow("AZERTY Z, where W would be") << int(Qt::Key_Z) << 25 << 194;
        QTest::newRow("AZERTY W, elsewhere") << int(Qt::Key_W) << 52 << 250;
        QTest::newRow("Arabic seen, where S would be") << 0x0633 << 39 << 306;
    }
    void letterKeysGoByPosition()
    {
        QFETCH(const int, key);
        QFETCH(const int, scanCode);
        start("guest");
        send(QEvent::KeyPress, key, static_cast<quint32>(scanCode));
        pass(100ms);
        QTEST(qRound(scene().paddles.first), "paddle");
    }

    void aRepeatingKeyDoesNotStutter()
    {
        start("guest");
        send(QEvent::KeyPress, Qt::Key_Down);
        for (int repeat = 0; repeat < 5; ++repeat) {
            send(QEvent::KeyRelease, Qt::Key_Down, 0, true);
            pass(20ms);
            send(QEvent::KeyPress, Qt::Key_Down, 0, true);
        }
        send(QEvent::KeyRelease, Qt::Key_Down);
        pass(100ms);
        QCOMPARE(qRound(scene().paddles.second), 306);
    }

    void aPauseStopsTheCountdownAndReleasesTheKeys()
    {
        start("guest");
        pass(1500ms);
        send(QEvent::KeyPress, Qt::Key_W);
        m_app->arcade()->pause();
        pass(10s);
        m_app->arcade()->resume();
        pass(400ms);
        QCOMPARE(m_app->arcade()->banner(), "2");
        QCOMPARE(scene().paddles.first, 250);
    }

    void aMatchIsOneRowThatCanBePlayedAgain()
    {
        start("computer", "relaxed");
        pass(5s);
        m_app->arcade()->restart();
        loseTheMatch();
        QCOMPARE(stored("game_key, variant, difficulty_key, match_format, profile_side_or_mark, "
                        "opponent_score, result"),
                 QStringList{"ping_pong|relaxed|hard|first_to_5|Left|5|loss"});

        const QJsonObject record =
            QJsonDocument::fromJson(stored("record").first().toUtf8()).object();
        ping_pong::PingPong replay({.computers = {.second = Level::Hard},
                                    .pace = ping_pong::relaxedPace,
                                    .seed = record["seed"].toString().toULongLong()});
        const QJsonArray changes = record["rounds"][0].toArray();
        Input input;
        for (int step = 0; replay.result() == Result::Ongoing; ++step) {
            if (changes.contains(QString("%1:1").arg(step))
                || changes.contains(QString("%1:0").arg(step)))
                input = input.with(Control::ArrowUp, !input.holds(Control::ArrowUp));
            replay.step(input);
        }
        QCOMPARE(QPointF(replay.court().ball().x, replay.court().ball().y), scene().ball);
    }

    void pausedTimeIsNotPlay()
    {
        start("computer");
        m_app->arcade()->pause();
        m_now += 1h;
        m_app->arcade()->resume();
        loseTheMatch();
        const std::chrono::milliseconds played(stored("duration_ms").first().toLongLong());
        QVERIFY(played > m_now - 1h - 1s && played <= m_now - 1h);
    }

    void theCountdownAndPointsAreAnnounced()
    {
        const QSignalSpy spoken(m_app->voice(), &VoiceModel::announced);
        start("computer");
        loseTheMatch();
        QCOMPARE(spoken.first(3), (QList<QVariantList>{{"3"}, {"2"}, {"1"}}));
        QVERIFY(spoken[3].first().toString().endsWith(" scores. 1 to 0."));
        QCOMPARE(m_app->arcade()->resultHeadline(), "Computer wins");
    }

    void theGuidePulsesOnlyWhenItIsOn()
    {
        for (const bool on : {false, true}) {
            QSet<int> pans;
            const QObject lifetime;
            connect(&m_app->mixer(), &Mixer::played, &lifetime, [&](Cue cue, double, int pan) {
                if (cue >= Cue::GuideFarAbove && cue <= Cue::GuideFarBelow)
                    pans.insert(pan);
            });
            m_app->settings()->audioGuide->setOn(on);
            start("computer");
            loseTheMatch();
            QCOMPARE(pans.contains(0) && pans.contains(-60), on);
            QCOMPARE(pans.isEmpty(), !on);
        }
    }
};

QTEST_MAIN(ArcadeTest)
#include "ArcadeTest.moc"
