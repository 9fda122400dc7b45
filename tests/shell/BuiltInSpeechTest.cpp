// What the program says for itself, when it has no screen reader.
#include "shell/speech/BuiltInSpeech.h"
#include "support/Scenes.h"

#include <QKeyEvent>
#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

class Listener {
public:
    explicit Listener(const QString &path = ":memory:") : window(path, "Ada")
    {
        QObject::connect(&speech(), &BuiltInSpeech::spoke, &m_connections,
                         [this](const QString &text) { m_heard << text; });
        window.keys().press(Qt::Key_Shift);
        window.settle();
    }

    BuiltInSpeech &speech() const { return *window.app().voice()->builtIn(); }

    QString heard()
    {
        window.settle();
        return std::exchange(m_heard, {}).join(" | ");
    }

    QString press(Qt::Key key)
    {
        heard();
        window.keys().press(key);
        return heard();
    }

    QString type(const QString &text)
    {
        heard();
        window.keys().type(text);
        return heard();
    }

    PlayerWindow window;

private:
    QStringList m_heard;
    QObject m_connections;
};

} // namespace

class BuiltInSpeechTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itIsSilentUntilItsKeyAndAfterIt()
    {
        Listener player;
        QCOMPARE(player.press(Qt::Key_Down), "");
        QCOMPARE(player.press(Qt::Key_F12), "Built-in speech is on. | Main menu. Study, button");
        QCOMPARE(player.press(Qt::Key_Up), "Play, button");
        QCOMPARE(player.press(Qt::Key_F12), "Built-in speech is off.");
        QCOMPARE(player.press(Qt::Key_Down), "");
    }

    void itsKeyWorksOnEveryScreenAndInEveryDialog()
    {
        Listener player;
        for (const Scene &scene : everyScene()) {
            enter(player.window, scene);
            const QString on = player.press(Qt::Key_F12);
            QVERIFY2(on.startsWith("Built-in speech is on. | "),
                     qPrintable(scene.name + ": " + on));
            QVERIFY2(player.press(Qt::Key_F12).contains("is off"), qPrintable(scene.name));
        }
    }

    void aGameIsPlayedByIt()
    {
        Listener player;
        player.press(Qt::Key_F12);
        player.window.app().begin("classic_tic_tac_toe");
        QVERIFY(player.heard().endsWith("Board. b2, empty"));
        QVERIFY(player.press(Qt::Key_Shift).startsWith("New game."));
        QCOMPARE(player.press(Qt::Key_Left), "a2, empty");
        QCOMPARE(player.press(Qt::Key_Return), "Player 1 played a2. Player 2 to move.");
        QCOMPARE(player.press(Qt::Key_F4), "Player 1 played a2. Player 2 to move.");
        const QString question = player.press(Qt::Key_Escape);
        QVERIFY2(question.startsWith("Leave this match?, dialog. "), qPrintable(question));
        QVERIFY(question.endsWith("Keep Playing, button"));
        QVERIFY(player.press(Qt::Key_Return).endsWith("Board. a2, X, last move"));
    }

    void aScreenIsNamedOnceOnTheWayBack()
    {
        Listener player;
        player.press(Qt::Key_F12);
        player.press(Qt::Key_Return);
        const QString back = player.press(Qt::Key_Escape);
        QCOMPARE(back + player.press(Qt::Key_Shift), "Main menu. Play, button");
    }

    void typingIsEchoed()
    {
        Listener player;
        player.press(Qt::Key_F12);
        player.window.app().begin("chess");
        player.press(Qt::Key_Shift);
        QVERIFY(player.type("/").startsWith("Your move, text field. "));
        QCOMPARE(player.type("e"), "e");
        QCOMPARE(player.type("-"), "dash");
        QCOMPARE(player.press(Qt::Key_Backspace), "dash deleted");
        QCOMPARE(player.type("4"), "4");
        QCOMPARE(player.press(Qt::Key_Home), "e");
        QCOMPARE(player.press(Qt::Key_End), "end of text");
        QVERIFY(!player.press(Qt::Key_Return).contains("deleted"));
    }

    void settingsSayTheirNewValues()
    {
        Listener player;
        player.press(Qt::Key_F12);
        player.window.activate("Settings");
        QVERIFY(player.heard().endsWith("Master Volume, slider, 80"));
        QCOMPARE(player.press(Qt::Key_Left), "75");
        player.window.keys().tabTo("Mute All");
        QCOMPARE(player.press(Qt::Key_Return), "on");
        player.window.keys().tabTo("Theme");
        QCOMPARE(player.press(Qt::Key_Right), "Dark");
    }

    void aKeyCutsItOffUnlessHeldInAGame()
    {
        Listener player;
        player.press(Qt::Key_F12);
        const QSignalSpy silenced(&player.speech(), &BuiltInSpeech::silenced);
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Down, Qt::NoModifier, {}, true);
        QCoreApplication::sendEvent(&player.window.window(), &repeat);
        QCOMPARE(silenced.size(), 1);
        player.window.app().begin("ping_pong");
        player.press(Qt::Key_Down);
        QCOMPARE(silenced.size(), 2);
        QCoreApplication::sendEvent(&player.window.window(), &repeat);
        QCOMPARE(silenced.size(), 2);
    }

    void itOutlivesARestartAndAReset()
    {
        const QTemporaryDir folder;
        {
            Listener player(folder.filePath("data.db"));
            player.press(Qt::Key_F12);
            player.window.app().settings()->resetToDefaults();
            player.window.app().program().shell().shutDown();
        }
        Listener player(folder.filePath("data.db"));
        QCOMPARE(player.press(Qt::Key_Down), "Study, button");
    }
};

QTEST_MAIN(BuiltInSpeechTest)
#include "BuiltInSpeechTest.moc"
