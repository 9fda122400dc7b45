// Every game by pad alone, and pads that come and go.
#include "catalogue/Catalogue.h"
#include "features/arcade/ping_pong/CourtGame.h"
#include "shell/input/InputNames.h"
#include "support/PadPlayer.h"
#include "support/TestSupport.h"

#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;
using enum PadButton;

class PadPlayTest : public QObject {
    Q_OBJECT

    const AppParts &app() { return m_player->app(); }
    void press(PadButton button, int times = 1) { m_player->press(button, times); }

    void begin(const QString &key)
    {
        app().clock().driveSteady([this] { return m_now; });
        app().begin(key);
        m_player->settle();
    }

    void pass(std::chrono::milliseconds time)
    {
        for (const auto end = m_now + time; m_now < end;) {
            m_now += 10ms;
            app().arcade()->advance();
        }
    }

    PerSide<double> paddles()
    {
        return dynamic_cast<CourtGame &>(app().arcade()->game()).sceneAt(1).paddles;
    }

    void steerTo(Cell cell)
    {
        BoardInput &input = *app().match()->input();
        const bool isUpright = input.board()->property("upright").toBool();
        // The cursor keeps to the dark squares of draughts, and so may be one column out on its
        // way.
        const int slack = input.board()->property("numbered").toBool() ? 1 : 0;
        const bool isFlipped = input.board()->property("flipped").toBool();
        for (int presses = 0; presses < 40; ++presses) {
            const int across = cell.column() - input.cursorColumn();
            const int up = isUpright ? 0 : cell.row() - input.cursorRow();
            if (std::abs(across) > slack)
                press((across > 0) != isFlipped ? Right : Left);
            else if (up != 0)
                press((up > 0) != isFlipped ? Up : Down);
        }
    }

    void takeFromTray(char token)
    {
        const BoardInput &input = *app().match()->input();
        if (input.chosenToken() == QChar::fromLatin1(token))
            return;
        press(RightShoulder);
        for (int presses = 0; presses < 30 && input.chosenToken() != QChar::fromLatin1(token);
             ++presses)
            press(Right);
        press(South);
    }

    static void addGames(GameKind kind)
    {
        QTest::addColumn<QString>("key");
        for (const GameEntry &game : catalogue()) {
            if (game.kind == kind)
                QTest::addRow("%s", std::string(game.key).c_str()) << QString::fromUtf8(game.key);
        }
    }

    std::chrono::nanoseconds m_now{};
    std::unique_ptr<PadPlayer> m_player;

private Q_SLOTS:
    void init() { m_player = std::make_unique<PadPlayer>(); }
    void cleanup() { m_player.reset(); }

    void aGameIsStartedFromTheMainMenu()
    {
        m_player->choose("Play", Down);
        m_player->choose("Chess", Right);
        press(South);
        QCOMPARE(app().navigator()->current(), "Match");
        press(East);
        QCOMPARE(app().match()->dialogs(), QStringList{"leave"});
    }

    void aBoardGameIsPlayed_data() { addGames(GameKind::Board); }
    void aBoardGameIsPlayed()
    {
        QFETCH(const QString, key);
        begin(key);
        const BoardSession &game = *app().match();
        const auto steps = [&game] { return game.match().steps().size(); };
        Random random(1);
        // The long games are played to their ends by their own suites.
        for (int moves = 0; moves < 12 && game.phase() == BoardSession::PersonToMove; ++moves) {
            std::vector<LegalMove> legal = app().match()->input()->position().legalMoves();
            std::erase_if(legal, [](const LegalMove &move) { return move.picks.cells.empty(); });
            random.shuffle(legal);
            const std::size_t before = steps();
            if (legal.at(0).picks.token)
                takeFromTray(*legal[0].picks.token);
            for (const Cell cell : legal[0].picks.cells) {
                if (steps() > before)
                    break;
                steerTo(cell);
                press(South);
            }
            QVERIFY2(steps() > before, legal[0].notation.c_str());
            QCOMPARE(game.match().steps()[before].notation, legal[0].notation);
        }
        QVERIFY(steps() >= 3);
    }

    void aSoloGameIsPlayed_data() { addGames(GameKind::Solo); }
    void aSoloGameIsPlayed()
    {
        QFETCH(const QString, key);
        app().context().seeds = Random(1);
        begin(key);
        Random random(1);
        std::vector<QPointF> leans{{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        for (int turn = 0; turn < 400 && app().solo()->standingNow().score == 0; ++turn) {
            random.shuffle(leans);
            m_player->pad->lean(leans[0].x(), leans[0].y());
            m_player->pad->hold(South, turn % 4 == 0);
            pass(600ms);
        }
        QVERIFY(app().solo()->standingNow().score > 0);
    }

    void subwordsIsTypedFromItsOwnLetters()
    {
        begin("subwords");
        m_player->choose("Start Turn");
        const SubwordsSession &game = *app().subwords();
        press(North);
        const QString root = app().subwords()->narrator()->property("root").toString();
        for (const QString &letter : m_player->keyboard().rows().at(0).toStringList())
            QVERIFY(root.contains(letter, Qt::CaseInsensitive));
        m_player->type(QString::fromStdString(game.match().round().bestMissed(1).at(0)));
        press(Start);
        QVERIFY(game.match().points().first > 0);
        QVERIFY(m_player->keyboard().isOpen());

        // The help stops the clock, and a choice from it starts that again.
        press(East);
        press(Select);
        m_player->choose("End the turn", Down);
        QCOMPARE(game.state(), SubwordsSession::HandOver);
    }

    void triviaIsPlayed()
    {
        app().settings()->reducedMotion->setOn(true);
        begin("trivia");
        int answers = 0;
        for (int presses = 0; presses < 60 && answers < 3; ++presses) {
            m_now += 2s;
            const bool wasAsking = app().trivia()->state() == TriviaSession::Asking;
            if (wasAsking)
                press(Down);
            press(South);
            m_player->settle();
            answers += wasAsking && app().trivia()->state() != TriviaSession::Asking ? 1 : 0;
        }
        QCOMPARE(answers, 3);
    }

    void eachOfTwoPadsHasItsPaddle()
    {
        VirtualPad second(m_player->gamepads());
        begin("ping_pong");
        const PerSide<double> start = paddles();
        m_player->pad->hold(Up);
        pass(200ms);
        QVERIFY(paddles().first < start.first);
        QCOMPARE(paddles().second, start.second);
        m_player->pad->hold(Up, false);
        pass(20ms);

        const double stopped = paddles().first;
        second.lean(0, 1);
        pass(200ms);
        QCOMPARE(paddles().first, stopped);
        QVERIFY(paddles().second > start.second);
        QVERIFY(m_player->shows("Pad 2"));
    }

    void aSlantedPushIsOneStepAndYFindsTheGold()
    {
        app().clock().driveSteady([this] { return m_now; });
        const auto wayAfter = [this](double down) {
            app().openMenu();
            app().openSetup("gold_runner");
            app().soloSetup()->startLesson();
            m_player->settle();
            const QSignalSpy played(&app().mixer(), &Mixer::played);
            m_player->pad->lean(0.75, down);
            pass(100ms);
            m_player->pad->lean(0, 0);
            pass(1s);
            const qsizetype sounds = played.size();
            press(PadButton::North);
            return m_player->spoken.last() + QString::number(sounds);
        };
        const QString straight = wayAfter(0);
        QVERIFY2(straight.startsWith("Gold "), qPrintable(straight));
        QCOMPARE(wayAfter(0.65), straight);
    }

    void pingPongsLessonNamesItsKeys()
    {
        app().launch({.game = &gameCalled("ping_pong"), .isPractice = true});
        QVERIFY2(app().arcade()->caption().contains("Tap Up until"),
                 qPrintable(app().arcade()->caption()));
    }

    void aStickThatLeansLessMovesAPaddleLess()
    {
        begin("ping_pong");
        const auto travelAt = [this](double lean) {
            const double before = paddles().first;
            m_player->pad->lean(0, lean);
            pass(200ms);
            return std::abs(paddles().first - before);
        };
        QCOMPARE(travelAt(0.15), 0);
        const double full = travelAt(-1);
        const double share = travelAt(0.575) / full;
        QVERIFY2(share > 0.4 && share < 0.6, qPrintable(QString::number(share)));
    }

    void losingAPadPausesAndLeavesNothingHeld()
    {
        begin("ping_pong");
        m_player->pad->hold(Up);
        pass(100ms);
        m_player->pad.reset();
        QCOMPARE(app().arcade()->state(), ArcadeSession::Paused);
        m_player->awaitSpoken("Pad 1 is disconnected.");

        m_player->spoken.clear();
        m_player->pad.emplace(m_player->gamepads());
        m_player->awaitSpoken("Pad 1 is connected");
        press(South);
        QCOMPARE(app().arcade()->state(), ArcadeSession::Running);
        const double before = paddles().first;
        pass(200ms);
        QCOMPARE(paddles().first, before);
    }

    void aPadKeepsItsSideWhenTheOtherGoes()
    {
        const VirtualPad second(m_player->gamepads());
        m_player->pad.reset();
        QCOMPARE(m_player->gamepads().pads(), QList{1});
    }

    void nothingIsHeardWhileAnotherWindowIsActive()
    {
        QWindow other;
        other.show();
        other.requestActivate();
        QTRY_VERIFY(!m_player->window().isActive());
        QVERIFY(!m_player->gamepads().pollingInterval());
        m_player->pad->hold(South);
        m_player->keys();
        QTRY_VERIFY(m_player->window().isActive());
        m_player->gamepads().poll();
        m_player->pad->hold(South, false);
        QCOMPARE(app().navigator()->current(), "Menu");
        press(South);
        QCOMPARE(app().navigator()->current(), "Library");
    }

    void withNoPadItLooksOnlyOnceASecond()
    {
        QVERIFY(m_player->gamepads().pollingInterval() <= 10ms);
        m_player->pad.reset();
        QVERIFY(m_player->gamepads().pollingInterval() == 1s);
    }

    void aHeldDirectionRepeatsAndATremblingStickDoesNot()
    {
        app().program().openSettings();
        m_player->settle();
        const Setting &volume = *app().settings()->masterVolume;
        for (const double lean : {-0.6, -0.5, -0.6, -0.45, -0.7, 0.0})
            m_player->pad->lean(lean, 0.1);
        QCOMPARE(volume.value(), 75);
        m_player->pad->lean(-1, 0);
        QTRY_VERIFY(volume.value() <= 60);
    }

    void aProfileIsNamedOnTheKeyboard()
    {
        app().program().openProfiles();
        m_player->choose("New Profile");
        press(South);
        m_player->awaitSpoken("Keyboard, on A.");
        m_player->type("Zo ex");
        press(West);
        press(RightTrigger);
        m_player->type("é");
        QVERIFY(m_player->spoken.contains("É"));
        press(Start);
        QVERIFY(!m_player->keyboard().isOpen());
        QTRY_VERIFY(std::ranges::count(app().profiles()->all(), QString("Zo eé"), &Profile::name)
                    == 1);
    }

    void aMoveIsTypedOnTheKeyboard()
    {
        begin("chess");
        press(Select);
        m_player->choose("Type a move", Down);
        press(South);
        m_player->type("Nf3");
        m_player->pressKey("Enter");
        QCOMPARE(app().match()->match().steps().size(), 1U);
    }

    void hintsNameWhatWasUsedLast()
    {
        QVERIFY(m_player->shows("Esc"));
        press(Down);
        QVERIFY(m_player->shows("B") && m_player->shows("Select") && !m_player->shows("Esc"));
        Bindings::current().setPadInUse(PadStyle::PlayStation);
        QVERIFY(m_player->shows("Circle"));
        QCOMPARE(InputNames::ofControl("Z"), "L1");
        QTest::keyClick(&m_player->window(), Qt::Key_Down);
        QVERIFY(m_player->shows("Esc"));
    }

    void aPressEndsTheAnnouncersWaiting()
    {
        app().program().openAbout();
        app().context().announcer.say("News.");
        QVERIFY(!m_player->spoken.contains("News."));
        m_player->pad->hold(North);
        QVERIFY(m_player->spoken.contains("News."));
    }
};

QTEST_MAIN(PadPlayTest)
#include "PadPlayTest.moc"
