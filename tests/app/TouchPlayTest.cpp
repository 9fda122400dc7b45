// Every game, from the main menu, by touch alone in the smallest window.
#include "features/arcade/ping_pong/CourtGame.h"
#include "games/brick_breaker/BrickBreaker.h"
#include "games/gold_runner/GoldRunner.h"
#include "games/marble_maze/MarbleMaze.h"
#include "games/pinball/Pinball.h"
#include "support/Showing.h"
#include "support/TestSupport.h"
#include "support/Touchscreen.h"

#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class TouchPlayTest : public QObject {
    Q_OBJECT

    void openSetup(const QString &key)
    {
        m_screen->tapText("Play");
        const QQuickItem &cards = named("games");
        for (int strokes = 0; strokes < 40 && !has(key); ++strokes)
            m_screen->scroll(cards, -cards.height());
        m_screen->tapNamed(key);
        m_player->await("Setup");
    }

    void startBetweenPeople(const QString &key, const QString &variant = {})
    {
        openSetup(key);
        while (!m_player->app().seat(1).isGuest())
            m_screen->tapNamed("player2");
        if (!variant.isEmpty())
            m_screen->tapText(variant);
        m_screen->tapText("Start Match");
        m_player->settle();
    }

    template <class Game>
    const Game &startSolo(const QString &key)
    {
        openSetup(key);
        stopTheClock();
        m_screen->tapText("Start Game");
        m_player->settle();
        pass(1);
        return dynamic_cast<const Game &>(app().solo()->game().simulation());
    }

    void stopTheClock()
    {
        app().clock().driveSteady([this] {
            return std::chrono::ceil<std::chrono::nanoseconds>(m_steps * FixedStepLoop::stepLength);
        });
    }

    void pass(int steps)
    {
        for (ArcadeSession *game = app().arcade(); steps > 0; --steps) {
            ++m_steps;
            game->advance();
        }
    }

    QPointF placeOf(Cell cell)
    {
        return middleOf(named(QString("cell %1 %2").arg(cell.column()).arg(cell.row())));
    }

    /// As a player would: again, if the board asks for that.
    void tapCell(Cell cell)
    {
        const QPointF place = placeOf(cell);
        m_screen->tapAt(place);
        if (isAiming())
            m_screen->tapAt(place);
    }

    void enter(const LegalMove &move)
    {
        const std::size_t before = app().match()->match().steps().size();
        if (move.picks.token && !app().match()->input()->view().tray.empty())
            m_screen->tapNamed(QString("token %1").arg(*move.picks.token));
        for (const Cell cell : move.picks.cells) {
            if (app().match()->match().steps().size() == before)
                tapCell(cell);
        }
        QVERIFY2(app().match()->match().steps().size() > before, move.notation.c_str());
    }

    /// On the button of that pad whose arrow points so.
    QPointF button(const QString &pad, QPoint arrow = {})
    {
        const QString name = QString("button %1 %2").arg(arrow.x()).arg(arrow.y());
        for (const QQuickItem *item : itemsInFront(window())) {
            if (item->objectName() == name && item->parentItem()->objectName() == "pad " + pad)
                return middleOf(*item);
        }
        throw std::runtime_error("no " + name.toStdString() + " for " + pad.toStdString());
    }

    QPointF onField(double across, double down)
    {
        const QQuickItem &field = named("field");
        return field.mapToScene({across * field.width(), down * field.height()});
    }

    bool has(const QString &name)
    {
        return Robot(window()).itemWhere("objectName", name) != nullptr;
    }
    bool isAiming() { return has("sight"); }
    QString steps()
    {
        return QString::fromStdString(joined(app().match()->match().record().rounds.back(), " "));
    }
    const AppParts &app() { return m_player->app(); }
    QQuickWindow &window() { return m_player->window(); }
    const QQuickItem &named(const QString &name) { return m_screen->find("objectName", name); }

    static constexpr QPoint left{-1, 0};
    static constexpr QPoint right{1, 0};

    qint64 m_steps = 0;
    std::unique_ptr<PlayerWindow> m_player;
    std::unique_ptr<Touchscreen> m_screen;

private Q_SLOTS:
    void init()
    {
        QTest::failOnWarning(QRegularExpression("qml|Error"));
        m_player = std::make_unique<PlayerWindow>(DataPlace::inMemory, "Ada");
        m_screen = std::make_unique<Touchscreen>(*m_player);
        app().context().seeds = Random(1);
        m_player->keys().pictureAt({960, 540});
    }

    void cleanup()
    {
        m_player.reset();
        m_screen.reset();
    }

    void aBoardGameIsPlayedToItsResult_data()
    {
        QTest::addColumn<QString>("key");
        for (const GameEntry *game : boardGames())
            QTest::newRow(qPrintable(text(game->key))) << text(game->key);
    }

    void aBoardGameIsPlayedToItsResult()
    {
        QFETCH(const QString, key);
        startBetweenPeople(key);
        const Match &match = app().match()->match();
        const BoardView &board = app().match()->input()->view();
        // The classics take too long at random, and so end by passes or a resignation.
        const int mostMoves = board.canBeFlipped() || key == "go" ? 12 : 300;
        Random chance(1);
        for (int moves = 0; moves < mostMoves && !match.isRoundOver(); ++moves) {
            std::vector<LegalMove> legal = match.position().legalMoves();
            std::erase_if(legal, [](const LegalMove &move) { return move.picks.cells.empty(); });
            chance.shuffle(legal);
            enter(legal.front());
            if (QTest::currentTestFailed())
                return;
        }
        const QStringList ending = key == "go" ? QStringList{"Pass", "Pass", "Agree", "Agree"}
                                               : QStringList{"Resign", "Player 2 Resigns"};
        for (const QString &label : ending) {
            QTRY_VERIFY(match.isRoundOver() || app().match()->input()->isOpen());
            if (!match.isRoundOver())
                m_screen->tapText(label);
        }
        QVERIFY(match.isRoundOver());
        m_screen->tapText("Return to Library");
        QCOMPARE(app().navigator()->current(), "Library");
    }

    void aSmallPointTakesTwoTapsAndASloppyOneNeverPlaysItsNeighbour()
    {
        startBetweenPeople("go", "19×19");
        const QPointF k10 = placeOf({9, 9});
        const QPointF pitch = placeOf({10, 9}) - k10;
        QVERIFY(pitch.x() < 22);

        m_screen->tapAt(k10);
        QVERIFY(m_player->shows("k10: tap again"));
        m_screen->tapAt(k10 + pitch, Robot::Click::Again);
        QVERIFY(m_player->shows("l10: tap again"));
        m_screen->drag(k10 + pitch, k10 + 4 * pitch);
        QVERIFY(m_player->shows("o10: tap again"));
        QCOMPARE(steps(), "");

        m_screen->tapAt(k10 + 4.7 * pitch);
        QCOMPARE(steps(), "o10");
        QVERIFY(!isAiming());
        m_screen->tapAt(k10);
        m_screen->tapAt(k10, Robot::Click::Again);
        QCOMPARE(steps(), "o10 k10");

        m_screen->tapAt(k10 - pitch);
        m_screen->press(0, k10 - pitch);
        m_screen->cancel();
        QCOMPARE(steps(), "o10 k10");
    }

    void aLargeCellTakesOneTap()
    {
        startBetweenPeople("classic_tic_tac_toe");
        m_screen->tapAt(placeOf({1, 1}));
        QCOMPARE(steps(), "b2");
    }

    void aPieceIsDraggedOrTappedAndAPromotionChosen()
    {
        startBetweenPeople("chess");
        m_screen->drag(placeOf({0, 1}), placeOf({0, 3}));
        m_screen->press(0, placeOf({1, 6}));
        m_screen->move(0, placeOf({1, 4}));
        QVERIFY(named("carried").isVisible());
        m_screen->cancel();
        QCOMPARE(steps(), "a2a4");

        for (const QLine move :
             {QLine(1, 6, 1, 4), QLine(0, 3, 1, 4), QLine(0, 6, 0, 5), QLine(1, 4, 0, 5),
              QLine(2, 7, 1, 6), QLine(0, 5, 1, 6), QLine(7, 6, 7, 5), QLine(1, 6, 0, 7)}) {
            tapCell({move.x1(), move.y1()});
            tapCell({move.x2(), move.y2()});
        }
        m_screen->tapText("Knight");
        QCOMPARE(steps(), "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 b7a8n");
    }

    void subwords()
    {
        startBetweenPeople("subwords");
        m_screen->tapText("Start Turn");
        SubwordsSession &game = *app().subwords();
        m_player->settle();
        const QQuickItem &first = named("tile 0");
        const QPointF border = (middleOf(first) + middleOf(named("tile 1"))) / 2;
        m_screen->tapAt(border - QPointF(8, 0));
        m_screen->tapAt(border + QPointF(8, 0), Robot::Click::Again);
        QCOMPARE(game.rack()->word().size(), 2);
        m_screen->tapText("Erase");
        m_screen->tapAt(middleOf(m_screen->find("text", "Erase")), Robot::Click::Again);
        QCOMPARE(game.rack()->word(), "");

        QString free = game.rack()->letters().toLower();
        const std::string word = game.match().round().bestMissed(1).at(0);
        for (const char letter : word) {
            const qsizetype tile = free.indexOf(QChar::fromLatin1(letter));
            free[tile] = ' ';
            m_screen->tapNamed(QString("tile %1").arg(tile));
        }
        m_screen->tapText("Enter Word");
        QVERIFY(game.match().points().first > 0);
        for (int taps = 0; taps < 20 && game.state() != SubwordsSession::Over; ++taps)
            m_screen->tapText(game.state() == SubwordsSession::Playing ? "End Turn" : "Start Turn");
        QCOMPARE(game.state(), SubwordsSession::Over);
    }

    void trivia()
    {
        openSetup("trivia");
        m_screen->tapText("Start Match");
        TriviaSession &game = *app().trivia();
        for (int questions = 0; questions < 4;) {
            m_player->settle();
            if (game.state() == TriviaSession::Asking) {
                m_screen->tapNamed("answer A");
                QCOMPARE_NE(game.state(), TriviaSession::Asking);
                ++questions;
            } else if (game.state() != TriviaSession::Choosing) {
                game.canSkip() ? m_screen->tapText("Skip") : m_screen->tapNamed("onwards");
            } else if (const int space = game.view()->options()->get(0).toMap()["space"].toInt();
                       space < 0 || questions % 2 == 1) {
                m_screen->tapNamed("option 0");
            } else {
                m_screen->tapNamed(QString("space %1").arg(space));
                QCOMPARE(game.state(), TriviaSession::Choosing);
                m_screen->tapNamed(QString("space %1").arg(space));
                QVERIFY(space == 0 || game.state() != TriviaSession::Choosing);
            }
        }
    }

    void twoFingersLeadTwoPaddles()
    {
        stopTheClock();
        startBetweenPeople("ping_pong");
        const auto &game = dynamic_cast<const CourtGame &>(app().arcade()->game());
        const auto isAt = [&](Side side, double share) {
            return std::abs(game.sceneAt(1).paddles[side] - share * ping_pong::Court::height) < 15;
        };
        m_screen->press(0, onField(0.2, 0.2));
        m_screen->press(1, onField(0.8, 0.8));
        pass(stepsPerSecond);
        QVERIFY(isAt(Side::First, 0.2) && isAt(Side::Second, 0.8));
        m_screen->move(0, onField(0.7, 0.7)); // It keeps its paddle, though over the net.
        m_screen->move(1, onField(0.9, 0.3));
        pass(stepsPerSecond);
        QVERIFY(isAt(Side::First, 0.7) && isAt(Side::Second, 0.3));

        m_screen->move(0, onField(0.1, 0));
        for (int seconds = 0; seconds < 600 && !app().arcade()->isOver(); ++seconds)
            pass(stepsPerSecond);
        QVERIFY(app().arcade()->isOver());
    }

    void pinballTakesBothThumbsAtOnce()
    {
        const auto &table = startSolo<pinball::Pinball>("pinball");
        const auto flippers = [&] {
            pass(3);
            return std::pair(table.playfield().flippers()[0].isHeld,
                             table.playfield().flippers()[1].isHeld);
        };
        m_screen->press(0, button("Flip", left));
        m_screen->press(1, button("Flip", right));
        m_screen->press(2, button("Plunger"));
        QCOMPARE(flippers(), std::pair(true, true));
        pass(stepsPerSecond);
        QVERIFY(table.pull() > 0.5);
        m_screen->lift(2);
        m_screen->lift(0);
        QCOMPARE(flippers(), std::pair(false, true));
        QVERIFY(!table.awaitsLaunch());
        m_screen->lift(1);
        QCOMPARE(flippers(), std::pair(false, false));

        m_screen->tapAt(button("Flip", left));
        m_screen->press(0, button("Flip", left), Robot::Click::Again);
        QCOMPARE(flippers(), std::pair(true, false));
        m_screen->press(1, middleOf(m_screen->find("text", "Pause")));
        m_screen->lift(1);
        QCOMPARE(app().arcade()->state(), ArcadeSession::Paused);
        m_screen->lift(0);
        m_screen->tapText("Resume");
        QCOMPARE(flippers(), std::pair(false, false));

        m_screen->press(0, button("Flip", right));
        QCOMPARE(flippers(), std::pair(false, true));
        m_screen->cancel();
        m_screen->tapText("Resume");
        QCOMPARE(flippers(), std::pair(false, false));

        for (int nudges = 0; nudges < 10 && !table.tiltBob().isTilted(); ++nudges) {
            m_screen->press(0, button("Nudge", {0, -1}));
            pass(20);
            m_screen->lift(0);
            pass(20);
        }
        QVERIFY(table.tiltBob().isTilted());
    }

    void brickBreakerIsSteeredAndLaunched()
    {
        const auto &game = startSolo<brick_breaker::BrickBreaker>("brick_breaker");
        const double start = game.paddle().x();
        m_screen->press(0, button("Move", left));
        pass(30);
        m_screen->lift(0);
        QVERIFY(game.paddle().x() < start);
        m_screen->drag(onField(0.5, 1.05), onField(0.8, 1.05));
        pass(stepsPerSecond);
        QVERIFY(game.paddle().x() > start);
        QVERIFY(!app().arcade()->caption().isEmpty());

        m_screen->tapAt(button("Launch"));
        pass(5 * stepsPerSecond);
        QVERIFY(game.standing().score > 0);
    }

    void aMarbleIsLedTiltedAndBraked()
    {
        const auto &maze = startSolo<marble_maze::MarbleMaze>("marble_maze");
        m_screen->press(0, onField(0.5, 0.5));
        pass(20);
        QCOMPARE(maze.phase(), marble_maze::MarbleMaze::Phase::Rolling);
        QVERIFY(maze.lure().has_value());
        m_screen->lift(0);

        const auto velocity = [&] { return maze.stage().velocity(); };
        m_screen->press(0, button("Tilt", left));
        pass(30);
        QVERIFY(velocity().x < 0);
        m_screen->move(0, (button("Tilt", right) + button("Tilt", {0, 1})) / 2);
        pass(60);
        const solo::Vector rolling = velocity();
        QVERIFY(rolling.x > 0 && rolling.y > 0);
        m_screen->press(1, button("Brake"));
        pass(20);
        QVERIFY(velocity().x < rolling.x);
    }

    void theRunnerRunsAndDigs()
    {
        const auto &game = startSolo<gold_runner::GoldRunner>("gold_runner");
        const auto across = [&] { return game.mine().runner().walker().centre().x; };
        const double start = across();
        m_screen->press(0, button("Run, climb", right));
        pass(stepsPerSecond / 2);
        QVERIFY(across() > start);

        const QSignalSpy sounds(&app().mixer(), &Mixer::played);
        m_screen->press(1, button("Dig left, right", left));
        pass(stepsPerSecond / 2);
        QVERIFY(std::ranges::any_of(
            sounds, [](const QVariantList &played) { return played[0].value<Cue>() == Cue::Dig; }));
        m_screen->lift(0);
        m_screen->lift(1);

        m_screen->press(0, button("Hold to give up a life"));
        pass(4 * stepsPerSecond);
        QCOMPARE(game.livesLost(), 1);
    }
};

QTEST_MAIN(TouchPlayTest)
#include "TouchPlayTest.moc"
