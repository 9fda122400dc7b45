// Games that come from outside the program or leave it, through the real window.
#include "support/PlayerWindow.h"
#include "support/TestSupport.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class InboxTest : public QObject {
    Q_OBJECT

    const AppParts &app() { return m_window->app(); }
    Inbox &inbox() { return *app().program().inbox(); }
    static QClipboard &clipboard() { return *QGuiApplication::clipboard(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier)
    {
        m_window->settle();
        QTest::keyClick(&m_window->window(), key, modifiers);
    }

    void paste(const QString &text)
    {
        clipboard().setText(text);
        press(Qt::Key_V);
    }

    /// As from a file manager, which would rather move the file. It gives what the window chose.
    Qt::DropActions drop(const QList<QUrl> &urls, const QString &text = {})
    {
        QMimeData data;
        urls.isEmpty() ? data.setText(text) : data.setUrls(urls);
        const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
        QDragEnterEvent entry({300, 300}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&m_window->window(), &entry);
        QDragMoveEvent move({310, 300}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&m_window->window(), &move);
        QDropEvent release({300, 300}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&m_window->window(), &release);
        return move.dropAction() | release.dropAction();
    }

    void play(const QString &game, const QString &moves)
    {
        app().begin(game);
        for (const QString &move : moves.split(' '))
            QVERIFY(app().match()->play(move));
    }

    /// The last position of the first game that has been opened.
    Position opened()
    {
        m_window->await("GameFile");
        app().gameFile()->replay(0);
        app().replay()->goTo(app().replay()->frames()->rowCount() - 1);
        return app().replay()->input()->position();
    }

    const QUrl m_sample = QUrl::fromLocalFile(TEST_DATA_DIR "/sample.pgn");
    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<PlayerWindow> m_window;

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        m_window = std::make_unique<PlayerWindow>(m_file->path(), "Ada");
        m_window->keys();
    }
    void cleanup() { m_window.reset(); }

    void aFileOnTheCommandLineIsListed()
    {
        App program(nullptr);
        Options options = std::get<Options>(
            readOptions({"window", QDir::current().relativeFilePath(m_sample.toLocalFile()),
                         "--silent-audio", "--database", m_file->sibling("other.db")}));
        options.approvedEnginesPath.clear();
        program.start(options);
        QTRY_COMPARE(program.navigator()->current(), "GameFile");
        QCOMPARE(program.navigator()->find<GameFileModel>()->fileName(), "sample.pgn");
    }

    void theDesktopOpensAFileByAnEvent()
    {
        QFileOpenEvent event(m_sample);
        QCoreApplication::sendEvent(qGuiApp, &event);
        QCOMPARE(opened().outcome().result, Result::SecondWins);
    }

    void aDroppedFileIsNeverMovedAndNoDialogStaysOverIt()
    {
        press(Qt::Key_F1, {});
        m_window->awaitDialog("Keys");
        QCOMPARE(drop({m_sample}), Qt::DropActions(Qt::CopyAction));
        m_window->await("GameFile");
        m_window->keys().awaitFocusOn("Game 1");
        QVERIFY(!m_window->shows("Close"));
    }

    void aDroppedTextIsRead()
    {
        drop({}, "1. e4 c5 *");
        QVERIFY(opened().fen().starts_with("rnbqkbnr/pp1ppppp/8/2p5/4P3"));
    }

    void aDroppedPackGoesToTrivia()
    {
        drop({QUrl::fromLocalFile(TEST_DATA_DIR "/longest.csv")});
        QTRY_VERIFY(app().navigator()->find<TriviaSetup>() != nullptr);
        QTRY_COMPARE(app().context().preferences.value("files.folder"), TEST_DATA_DIR);
    }

    void whatCannotBeOpenedIsRefusedWithTheCause_data()
    {
        QTest::addColumn<QList<QUrl>>("urls");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *cause, const QList<QUrl> &urls, const QString &text = {}) {
            QTest::newRow(cause) << urls << text << cause;
        };
        row("one file", {m_sample, m_sample});
        row("a link", {QUrl("https://example.org/game.pgn")});
        row("no file called", {QUrl::fromLocalFile(TEST_DATA_DIR "/none.pgn")});
        row("not an ordinary file", {QUrl::fromLocalFile(TEST_DATA_DIR)});
        row("no text", {}, " \n");
    }

    void whatCannotBeOpenedIsRefusedWithTheCause()
    {
        QFETCH(const QList<QUrl>, urls);
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        drop(urls, text);
        m_window->awaitDialog("Not opened");
        QVERIFY2(inbox().problem().contains(cause), qPrintable(inbox().problem()));
        press(Qt::Key_Escape, {});
        m_window->keys().awaitFocusOn("Play");
    }

    void aMatchInPlayIsLeftOnlyOnRequestAndKept()
    {
        play("chess", "e4 e5");
        paste("my shopping list");
        m_window->awaitDialog("Not opened");
        press(Qt::Key_Return, {});

        drop({m_sample});
        m_window->awaitDialog("Leave this match?");
        press(Qt::Key_Return, {});
        QCOMPARE(inbox().stage(), Inbox::Idle);
        QVERIFY(app().match()->play("Nf3"));

        drop({m_sample});
        QTRY_COMPARE(inbox().stage(), Inbox::Asking);
        m_window->activate("Open");
        m_window->await("GameFile");
        m_window->keys().awaitFocusOn("Game 1");
        app().resume("chess");
        QCOMPARE(app().match()->match().steps().size(), 3U);
    }

    void aGameThatCannotBeKeptIsNotLeft()
    {
        app().begin("ping_pong");
        drop({m_sample});
        QTRY_COMPARE(inbox().stage(), Inbox::Refusing);
        QCOMPARE(app().navigator()->current(), "PingPong");
        press(Qt::Key_Escape, {});
        m_window->keys().awaitFocusOn("Resume");
    }

    void aHostedGameIsNotLeft()
    {
        m_window->host("chess");
        drop({m_sample});
        QTRY_COMPARE(inbox().stage(), Inbox::Refusing);
        QCOMPARE(app().navigator()->current(), "Waiting");
    }

    void whatIsCopiedCanBePasted_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<bool>("isPosition");
        for (const bool isPosition : {false, true}) {
            const auto row = [&](const char *game, const char *moves) {
                QTest::addRow("%s %d", game, static_cast<int>(isPosition))
                    << game << moves << isPosition;
            };
            row("chess", "e4 c5 Nf3");
            row("draughts", "11-15 22-18 15x22");
            row("go", "e5 c3 d4");
        }
    }

    void whatIsCopiedCanBePasted()
    {
        QFETCH(const QString, game);
        QFETCH(const QString, moves);
        QFETCH(const bool, isPosition);
        play(game, moves);
        const Position played = app().match()->match().position();
        press(Qt::Key_C, Qt::ControlModifier | (isPosition ? Qt::ShiftModifier : Qt::NoModifier));
        m_window->awaitSpoken(isPosition ? "The position is copied" : "The game is copied");
        app().match()->discard();

        press(Qt::Key_V);
        const Position pasted = opened();
        QCOMPARE(pasted.fen(), played.fen());
        QCOMPARE(pasted.view().columns(), played.view().columns());
        QCOMPARE(app().replay()->frames()->rowCount(), isPosition ? 1 : 4);
    }

    void aReplayCopiesThePositionThatIsShowing()
    {
        paste("1. e4 c5 *");
        opened();
        app().replay()->goTo(1);
        m_window->keys().clickText("Copy");
        m_window->activate("This Position");
        QVERIFY(clipboard().text().startsWith("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"));
        QVERIFY(m_window->shows("The position is copied as FEN."));
    }

    void aPositionThatFitsBothBoardsKeepsItsOwn()
    {
        paste(R"([GameType "20"] [FEN "W:W20:B9"] *)");
        opened();
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        m_window->awaitSpoken("The position is copied as PDN");
        app().openMenu();
        press(Qt::Key_V);
        QCOMPARE(opened().view().columns(), 10);
    }

    void aFieldKeepsItsOwnPaste()
    {
        play("chess", "e4");
        press(Qt::Key_Slash, {});
        paste("e5");
        press(Qt::Key_Return, {});
        QCOMPARE(app().match()->match().steps().size(), 2U);
        QCOMPARE(inbox().stage(), Inbox::Idle);
    }
};

QTEST_MAIN(InboxTest)
#include "InboxTest.moc"
