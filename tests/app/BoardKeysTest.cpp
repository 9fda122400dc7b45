// Getting about a board by the real window's keys, and how many of them that takes.
#include "features/study/ProblemModel.h"
#include "features/study/StudyModel.h"
#include "support/Scenes.h"
#include "support/TestSupport.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

struct Task {
    const char *game;
    const char *variant;
    QString moves;
    /// The cursor's cell, or a part of what is then said.
    QString outcome;
};

const QMap<QString, Task> &tasks()
{
    static const QMap<QString, Task> all{
        {"Go to a chess square", {"chess", "", "", "h8"}},
        {"Go to a point of 19×19 Go", {"go", "19", "", "t19"}},
        {"Go to a draughts square", {"draughts", "international", "", "46"}},
        {"Drop a disc in a column",
         {"four_in_a_row", "", "7", "Bo played 7. The disc landed in row 2."}},
        {"Go to an edge", {"chess", "", "", "h4"}},
        {"Go to the last move", {"chess", "", "a3 h5", "h5"}},
        {"Go to the next knight", {"chess", "", "", "g1"}},
        {"Play a chess move on the board", {"chess", "", "", "played knight to f3"}},
        {"Type a chess move", {"chess", "", "", "played knight to f3"}},
        {"Read a column", {"chess", "", "", "Column d: white queen on d1, white pawn on d2"}},
        {"Read both diagonals", {"draughts", "english", "", "From 4 to 29: black man on 4"}},
        {"Hear where the knights are", {"chess", "", "", "b1, g1. black knight on b8, g8."}},
        {"Hear all captures", {"chess", "", "e4 d5", "pawn takes d5: black pawn."}},
        {"Hear which pieces are in danger", {"chess", "", "e4 d5", "white pawn on e4, undefended"}},
        {"Hear the clocks", {"chess", "", "", "Ada has 3 minutes and 0 seconds."}},
        {"Hear a chain's liberties", {"go", "9", "e5 e6", "black stone on e5. Liberties: 3"}},
    };
    return all;
}

} // namespace

class BoardKeysTest : public QObject {
    Q_OBJECT

    const AppParts &app() { return m_window->app(); }

    void begin(std::string_view game, std::string_view variant = {}, const QString &moves = {})
    {
        const auto start = [&](PlayerWindow &window) {
            const GameEntry &entry = gameCalled(game);
            window.app().clock().driveSteady([this] { return m_now; });
            const std::string clock = entry.clocks.empty() ? "" : "3+2";
            window.app().launch({.game = &entry,
                                 .variant = std::string(variant),
                                 .clock = clock,
                                 .seats = {{"Ada"}, {"Bo"}},
                                 .options = entry.optionsWith(clock, "")});
            for (const QString &move : moves.split(' ', Qt::SkipEmptyParts))
                QVERIFY(window.app().match()->play(move));
        };
        enter(*m_window, {"board", start});
        m_input = app().match()->input();
        press("Shift");
        m_window->spoken.clear();
    }

    /// A character, or a key's name such as "Ctrl+L".
    void press(const QString &name)
    {
        const bool types = name.size() == 1;
        const QKeyCombination key = name == "Shift" ? Qt::Key_Shift : QKeySequence(name)[0];
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key.key(), key.keyboardModifiers(), types ? name : QString());
            QCoreApplication::sendEvent(&m_window->window(), &event);
        }
    }

    void type(const QString &text)
    {
        for (const QChar character : text)
            press(character);
    }

    void command(const QString &text)
    {
        type('/' + text);
        press("Enter");
    }

    void openReplay()
    {
        app().match()->showResult();
        m_window->activate("Replay");
        m_input = app().replay()->input();
        m_window->settle();
    }

    Cell cursor() const { return {m_input->cursorColumn(), m_input->cursorRow()}; }
    QString cursorName() const { return text(m_input->view().find(cursor())->name.text()); }
    QString heard() const { return m_window->spoken.value(m_window->spoken.size() - 1); }
    QQuickItem *focused() { return m_window->window().activeFocusItem(); }
    QString focusedName()
    {
        return QAccessible::queryAccessibleInterface(focused())->text(QAccessible::Name);
    }

    const QQuickItem &item(const QString &name)
    {
        m_window->settle();
        const QQuickItem *found = m_window->keys().itemWhere("objectName", name);
        return found != nullptr ? *found : throw std::runtime_error("no " + name.toStdString());
    }

    QTemporaryDir m_home;
    std::unique_ptr<PlayerWindow> m_window;
    BoardInput *m_input = nullptr;
    Clock::Time m_now{};

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("HOME", m_home.path().toUtf8());
        m_window = std::make_unique<PlayerWindow>(DataPlace::inMemory, "Ada");
    }
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }
    void cleanupTestCase() { m_window.reset(); }

    void anyCellIsThreeKeysAway_data()
    {
        addEveryBoardGame();
        for (const GameEntry *game : boardGames()) {
            for (const Variant &variant : game->unlistedVariants)
                QTest::addRow("%s %s, unlisted", game->key.data(), variant.key.data())
                    << text(game->key) << text(variant.key);
        }
    }
    void anyCellIsThreeKeysAway()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, variant);
        begin(key.toStdString(), variant.toStdString());
        const BoardView view = m_input->view();
        const QString token = m_input->chosenToken();
        // The stride is a prime that divides no board, so it visits each cell from far away.
        for (std::size_t index = 0; index < view.cells.size(); ++index) {
            const CellView &wanted = view.cells[index * 23 % view.cells.size()];
            const QString keys =
                text(view.style == BoardStyle::Frame ? wanted.cell.name() : wanted.name.text());
            if (index == view.cells.size() / 2)
                press("F9");
            m_now += 3s;
            type(keys);
            QVERIFY2(keys.size() <= 3 && cursor() == wanted.cell, qPrintable(keys));
        }
        QCOMPARE(m_input->board()->isFlipped(), view.canBeFlipped());
        QCOMPARE(m_input->chosenToken(), token);
        QVERIFY(app().match()->match().steps().empty());
    }

    void theManualCountsTheKeysOfCommonTasks()
    {
        const QString manual = bytesOf(TEST_DATA_DIR "/../../docs/accessibility.md");
        static const QRegularExpression row(R"(\n\| ([^|]+) \| `([^|]+)` \| (\d+) \|)");
        QStringList listed;
        for (const QRegularExpressionMatch &found : row.globalMatch(manual)) {
            listed << found.captured(1);
            QVERIFY2(tasks().contains(listed.last()), qPrintable(listed.last()));
            const Task task = tasks()[listed.last()];
            begin(task.game, task.variant, task.moves);
            QVERIFY(cursorName() != task.outcome);
            const QStringList keys = found.captured(2).split("` `");
            for (const QString &key : keys)
                press(key);
            const QString said = heard() + app().match()->guide()->readout()->text();
            QVERIFY2(task.outcome.size() > 3 ? said.contains(task.outcome)
                                             : cursorName() == task.outcome,
                     qPrintable(listed.last() + ": " + cursorName() + ", " + said));
            QCOMPARE(keys.size(), found.captured(3).toInt());
        }
        listed.sort();
        QCOMPARE(listed, tasks().keys());
    }

    void theEdgesAreThoseThatAreShown()
    {
        const auto cellsAfter = [this](const QStringList &keys) {
            QStringList cells;
            for (const QString &key : keys) {
                press(key);
                cells << cursorName();
            }
            return cells.join(' ');
        };
        const QStringList round{"Home", "Ctrl+Up", "Ctrl+Right", "Ctrl+Down", "Ctrl+Left", "End"};
        begin("chess");
        QCOMPARE(cellsAfter(round), "a4 a8 h8 h1 a1 h1");
        press("F9");
        QCOMPARE(cellsAfter(round), "h1 h1 a1 a8 h8 a8");
        begin("draughts", "international");
        QCOMPARE(cellsAfter(round), "26 1 5 50 46 50");
        begin("pyramid_tic_tac_toe");
        QCOMPARE(cellsAfter(round), "b2 b2 d2 d1 a1 e1");
    }

    void aLongAnswerHasTheFocusALineAtATime()
    {
        begin("chess");
        press("F6");
        QCOMPARE(focusedName(), "white king on e1. 1 of 6");
        const QQuickItem *first = focused();
        press("Down");
        QVERIFY(focused() != first);
        QCOMPARE(focusedName(), "white queen on d1. 2 of 6");
        press("F6");
        QCOMPARE(focusedName(), "white rook on a1, h1. 3 of 6");
        press("End");
        press("Down");
        QCOMPARE(item("status").property("text"),
                 "white pawn on a2, b2, c2, d2, e2, f2, g2, h2. 6 of 6");
        QVERIFY(m_window->spoken.isEmpty());

        QVERIFY(app().match()->play("a4"));
        QVERIFY(focusedName().startsWith("white pawn on a4, b2"));
        press("Esc");
        QVERIFY(item("board").hasActiveFocus() && app().match()->dialogs().isEmpty());
        QCOMPARE(cursorName(), "d4");

        press("F3");
        type("g8");
        QVERIFY(item("board").hasActiveFocus() && !app().match()->guide()->readout()->isOpen());
        QCOMPARE(cursorName(), "g8");
    }

    void aCommandDoesWhatItsKeyDoes()
    {
        begin("chess", "", "e4 e5");
        command("undo");
        QCOMPARE(app().match()->match().steps().size(), 1U);
        command("Clock");
        QVERIFY(heard().startsWith("Ada has 3 minutes"));
        command("column e");
        QCOMPARE(
            heard(),
            "Column e: white king on e1, white pawn on e4, black pawn on e7, black king on e8.");
        QVERIFY(item("board").hasActiveFocus());
        command("draw");
        QVERIFY(!app().match()->drawOffer()->question().isEmpty());
        command("help");
        QVERIFY(focusedName().startsWith("status: Status. 1 of"));
        QCOMPARE(app().match()->guide()->readout()->lines().filter(
                     QRegularExpression("^(resign|pass|group):")),
                 QStringList{"resign: Resign."});
        command("resign");
        QCOMPARE(app().match()->dialogs(), QStringList{"resign"});
        QVERIFY(!app().match()->isOver());
    }

    void everyCommandNamesAnActionOfSomeScreen()
    {
        QStringList offered;
        const auto gather = [&](BoardGuide &guide) {
            command("help");
            for (const QString &line : guide.readout()->lines())
                offered << line.section(':', 0, 0);
        };
        for (const auto &[game, moves] :
             {std::pair("chess", ""), {"go", ""}, {"go", "pass pass"}}) {
            begin(game, gameCalled(game).defaultVariant(), moves);
            gather(*app().match()->guide());
        }
        app().match()->replay();
        gather(*app().replay()->guide());
        app().program().openLesson("chess");
        gather(*app().screen<ProblemModel>()->guide());
        app().program().openStudy();
        app().screen<StudyModel>()->analyse();
        gather(*app().replay()->guide());
        enter(*m_window, *std::ranges::find(everyScene(), "network match", &Scene::name));
        gather(*m_window->match().guide());
        for (const Command &each : commands()) {
            const QString word = text(each.words.text()).section(' ', 0, 0);
            QVERIFY2(word == "help" || offered.contains(word), qPrintable(word));
        }
    }

    void aWrongCommandStaysToBeCorrected_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char *typed, const char *refusal) {
            QTest::newRow(typed) << typed << refusal;
        };
        row("resing", "“resing” is not a move or a command. Did you mean resign?");
        row("capt", "Did you mean captures?");
        row("banana", "“banana” is not a move or a command. Type help for a list.");
        row("pass", "“pass” does not apply here.");
        row("go", "Name a place after it, as in “go b2”.");
        row("row 9", "This board has no row 9.");
        row("resign now", "Type “resign” with nothing after it.");
        row("e5", "pawn");
    }
    void aWrongCommandStaysToBeCorrected()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, refusal);
        begin("chess");
        command(typed);
        QVERIFY2(heard().contains(refusal), qPrintable(heard()));
        QCOMPARE(focused()->property("selectedText"), typed);
        QCOMPARE(item("status").property("text"), heard());
    }

    void aReplayHasTheSameKeysAndCommands()
    {
        begin("chess", "", "f3 e5 g4 Qh4");
        openReplay();
        press("End");
        press("F3");
        QCOMPARE(focusedName(), "white king on e1. 1 of 12");
        press("Esc");
        QVERIFY(item("frames").hasActiveFocus());
        press("Ctrl+L");
        QCOMPARE(cursorName(), "h4");
        QVERIFY(item("board").hasActiveFocus());
        command("queens");
        QCOMPARE(heard(), "white queen on d1. black queen on h4.");
        command("e4");
        QCOMPARE(heard(), "“e4” is not a command. Type help for a list.");
    }

    void theLargeBoardHasTheWholeHeight()
    {
        const auto click = [this](const QString &button) {
            m_window->settle();
            QVERIFY(m_window->keys().itemWhere("text", button)->height() >= 44);
            m_window->keys().clickText(button);
        };
        const auto share = [this] { return item("board").height() / m_window->window().height(); };
        begin("chess", "", "e4");
        QVERIFY(share() < 0.8);
        click("Enlarge");
        QVERIFY(share() > 0.97 && item("board").hasActiveFocus());
        QCOMPARE(item("clock").property("text"), "3:00");
        command("e5");
        QVERIFY(item("status").property("text").toString().startsWith("Bo played e5."));
        click("Draw");
        click("Accept the Draw");
        openReplay();
        QVERIFY(share() > 0.97);
        click("Next");
        QCOMPARE(app().replay()->index(), 1);
        click("Normal View");
        QVERIFY(share() < 0.8);
        press("F10");
        QVERIFY(app().settings()->largeBoard->isOn());
        QVERIFY(share() > 0.97);
    }
};

QTEST_MAIN(BoardKeysTest)
#include "BoardKeysTest.moc"
