// The dialog for saving, by keys: its folders, and what it does to a file that exists.
#include "support/PlayerWindow.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class SavingTest : public QObject {
    Q_OBJECT

    Robot &keys() { return m_window->keys(); }
    SaveModel &saver() { return *m_window->app().match()->saver(); }
    QString pathOf(const QString &name) const { return m_file->sibling("games/" + name); }

    /// Opens the dialog, and types the way to the test's own folder.
    void browse()
    {
        m_window->app().match()->askToSave();
        keys().awaitFocusOn("File");
        enter(pathOf({}));
    }

    void enter(const QString &text)
    {
        keys().type(text);
        keys().press(Qt::Key_Return);
    }

    static constexpr auto earlier = "[White \"Bo\"]\n\n1. d4 {Solid.} (1. c4) d5 *\n";
    QTemporaryDir m_home;
    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<PlayerWindow> m_window;

private Q_SLOTS:
    void initTestCase() { qputenv("HOME", m_home.path().toUtf8()); }
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        QVERIFY(QDir().mkpath(pathOf("club")));
        writeBytes(pathOf("mine.pgn"), earlier);
        writeBytes(pathOf("notes.txt"), "not listed");
        m_window = std::make_unique<PlayerWindow>(m_file->path(), "Ada");
        m_window->app().begin("chess");
        m_window->app().match()->play("e4");
        browse();
    }
    void cleanup() { m_window.reset(); }

    void aFolderIsChosenFromTheListAndRemembered()
    {
        QCOMPARE(saver().browser()->rows()->rowCount(), 3);
        keys().tabTo("Up one folder");
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Down, Qt::Key_Return})
            keys().press(key);
        m_window->awaitSpoken(pathOf("club"));
        m_window->activate("Save");
        const QStringList saved = QDir(pathOf("club")).entryList(QDir::Files);
        QCOMPARE(saved, QStringList{"Player 1 against Player 2.pgn"});
        QCOMPARE(saver().suggestedPath(), pathOf("club/Player 1 against Player 2 (2).pgn"));
    }

    void enterAddsToAFileThatExists()
    {
        enter("mine");
        QVERIFY(m_window->shows("Add"));
        QCOMPARE(bytesOf(pathOf("mine.pgn")), earlier);
        keys().press(Qt::Key_Return);
        m_window->awaitSpoken("The game is added to");
        const QByteArray bytes = bytesOf(pathOf("mine.pgn"));
        QVERIFY(bytes.startsWith(earlier));
        QVERIFY(bytes.contains("1. e4 *"));

        browse();
        enter("mine");
        keys().press(Qt::Key_Return);
        m_window->awaitSpoken("mine.pgn already.");
        QCOMPARE(bytesOf(pathOf("mine.pgn")), bytes);
    }

    void aFileFromTheListIsReplacedOnlyOnRequest()
    {
        keys().tabTo("Up one folder");
        keys().press(Qt::Key_End);
        keys().press(Qt::Key_Return);
        keys().awaitFocusOn("File");
        QCOMPARE(QGuiApplication::focusObject()->property("text"), "mine.pgn");
        QCOMPARE(bytesOf(pathOf("mine.pgn")), earlier);
        m_window->activate("Replace");
        QVERIFY(bytesOf(pathOf("mine.pgn")).contains("1. e4 *"));
        QVERIFY(!bytesOf(pathOf("mine.pgn")).contains("Solid"));
    }

    void anotherFoldersFileOfThatNameIsAskedAboutAgain()
    {
        writeBytes(pathOf("club/mine.pgn"), earlier);
        enter("mine");
        saver().browser()->go("club");
        QVERIFY(!m_window->shows("Replace"));
        keys().press(Qt::Key_Return);
        QVERIFY(m_window->shows("Replace"));
        m_window->activate("Cancel");
        QCOMPARE(bytesOf(pathOf("club/mine.pgn")), earlier);
    }

    void aFileThatCannotTakeTheGameIsLeftAlone()
    {
        QFile huge(pathOf("huge.pgn"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(largestGameFile + 1));
        enter("huge");
        keys().press(Qt::Key_Return);
        m_window->awaitSpoken("The game was not added to huge.pgn.");
        QCOMPARE(QFileInfo(huge).size(), largestGameFile + 1);
    }

    void aNameIsNeededAndAFolderMustExist()
    {
        keys().press(Qt::Key_Delete);
        keys().press(Qt::Key_Return);
        m_window->awaitSpoken("Type a name for the file.");
        enter("nowhere/");
        m_window->awaitSpoken("There is no file or folder called");
    }
};

QTEST_MAIN(SavingTest)
#include "SavingTest.moc"
