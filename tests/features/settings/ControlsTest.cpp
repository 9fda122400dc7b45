// Remapping keys and buttons.
#include "features/arcade/HeldKeys.h"
#include "features/settings/ControlsModel.h"
#include "features/settings/SettingsModel.h"
#include "services/text/Translation.h"
#include "shell/input/InputEvents.h"
#include "shell/input/InputNames.h"
#include "support/PadPlayer.h"
#include "support/StorageSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using enum PadButton;

namespace {

QString keysOf(const QString &action)
{
    return InputNames::keysOf(keymap().at(action));
}

PadButton buttonOf(const QString &action)
{
    return keymap().at(action).keys.front().pad;
}

bool isDefault()
{
    return std::ranges::all_of(KeySlot::changeable(), [](const KeySlot &slot) {
        return slot.in(keymap()) == slot.in(defaultKeymap());
    });
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

    const AppParts &app() { return m_player->app(); }
    ControlsModel &screen() { return *app().screen<ControlsModel>(); }
    QString said(const char *property) { return screen().property(property).toString(); }

    void press(QKeyCombination key)
    {
        // QTest::keyClick aborts on a dead key.
        for (const auto action : {QTest::Press, QTest::Release})
            QTest::sendKeyEvent(action, &m_player->window(), key.key(), textOf(key),
                                key.keyboardModifiers());
        m_player->settle();
    }

    void openRow(const QString &group, const QString &title)
    {
        app().program().openSettings();
        m_player->choose("Keys and Buttons");
        screen().group()->chooseKey(group);
        m_player->choose(title, Down);
    }

    void changeKey(const QString &group, const QString &title, QKeyCombination key)
    {
        openRow(group, title);
        m_player->activate("Change Key");
        press(key);
    }

    void changeButton(const QString &group, const QString &title, PadButton button)
    {
        openRow(group, title);
        m_player->choose("Change Button");
        m_player->press(button);
        m_player->settle();
    }

    std::unique_ptr<PadPlayer> m_player;

private Q_SLOTS:
    void init() { m_player = std::make_unique<PadPlayer>(); }
    void cleanup() { m_player.reset(); }

    void everyActionIsListedOnce()
    {
        for (const auto &[name, binding] : defaultKeymap()) {
            QVERIFY2(std::ranges::count(listedActions(), name, &ListedAction::name) == 1,
                     qPrintable(name + " needs one line in cpp/shell/input/ActionList.cpp"));
        }
        for (const ListedAction &action : listedActions()) {
            QVERIFY2(defaultKeymap().contains(action.name), qPrintable(action.name));
            QVERIFY(action.titles.size() == 1
                    || action.titles.size() == defaultKeymap().at(action.name).keys.size());
        }
    }

    void aNewKeyWorksAndIsShownAndTheOldOneIsDead()
    {
        changeKey("boards", "Undo", Qt::ALT | Qt::Key_U);
        m_player->awaitSpoken("Undo. Key: Alt+U. Button: none.");
        changeKey("boards", "Hint", Qt::ALT | Qt::Key_H);
        app().begin("chess");
        app().match()->play("e4");
        m_player->settle();
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app().match()->match().steps().size(), 1U);
        press(Qt::ALT | Qt::Key_U);
        QCOMPARE(app().match()->match().steps().size(), 0U);
        QVERIFY(m_player->shows("Alt+H") && !m_player->shows("F5"));
    }

    void aConflictIsNamedAndChangesNothingUntilItIsAgreed()
    {
        changeKey("boards", "Hint", Qt::Key_F2);
        QCOMPARE(said("question"),
                 R"(F2 is used for "Status". "Status" would get F5. "Review" would get F2.)");
        QVERIFY(isDefault());
        m_player->activate("Swap");
        QCOMPARE((QStringList{keysOf("hint"), keysOf("status"), keysOf("review")}),
                 (QStringList{"F2", "F5", "F2"}));
    }

    void aChordOfAGamesKeyIsAConflict()
    {
        changeKey("general", "Status", Qt::CTRL | Qt::Key_X);
        QVERIFY2(said("question").contains("Dig or flip right")
                     || said("refusal").contains("Dig or flip right"),
                 qPrintable(said("refusal")));
        QVERIFY(isDefault());
    }

    void actionsThatAreNeverLiveTogetherMayShareAKey()
    {
        changeKey("words", "End the turn", Qt::CTRL | Qt::Key_R);
        QCOMPARE(keysOf("endTurn"), keysOf("resign"));
    }

    void aKeyThatIsNeededIsRefused_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("reason");
        const auto row = [](QKeyCombination key, const QString &reason) {
            QTest::newRow(qPrintable(QKeySequence(key).toString())) << key.toCombined() << reason;
        };
        row(Qt::Key_Return, R"(Enter is used for "Press or choose")");
        row(Qt::SHIFT | Qt::Key_Down, R"(Shift+Down is used for "Move")");
        row(Qt::Key_Q, R"(Q is used for "Search by name")");
        row(Qt::Key_F12, R"(F12 is used for "Built-in Speech". That cannot be changed.)");
        QTest::newRow("a dead key") << int{Qt::Key_Dead_Acute} << "That key cannot be used.";
        row(Qt::Key_Tab, "That key cannot be used.");
    }
    void aKeyThatIsNeededIsRefused()
    {
        QFETCH(const int, key);
        QFETCH(const QString, reason);
        changeKey("general", "Rules and keys", QKeyCombination::fromCombined(key));
        QVERIFY2(said("refusal").startsWith(reason), qPrintable(said("refusal")));
        press(Qt::Key_Escape);
        QVERIFY(screen().dialogs().isEmpty() && isDefault());
    }

    void pressAndBackCanChangePlaces()
    {
        changeButton("general", "Press or choose", East);
        m_player->choose("Swap");
        QCOMPARE((QList{buttonOf("enter"), buttonOf("escape"), buttonOf("action")}),
                 (QList{East, South, East}));
        m_player->press(South);
        QCOMPARE(app().navigator()->current(), "Settings");
    }

    void aButtonThatIsNeededCannotBeLost()
    {
        changeButton("boards", "Undo", Select);
        QVERIFY(said("refusal").startsWith(R"(Select is used for "Rules and keys".)"));
        m_player->press(Left);
        QVERIFY(screen().dialogs().isEmpty() && isDefault());
        openRow("general", "Rules and keys");
        QVERIFY(!screen().canRemoveButton());
    }

    void losingAButtonIsSaidFirst()
    {
        changeButton("boards", "Undo", North);
        QCOMPARE(said("question"),
                 R"(Y is used for "Hint", "Review". "Hint" would have no button. )"
                 R"("Review" would have no button.)");
    }

    void aRealTimeGameFollowsInItsKeysHintsAndPrompts()
    {
        changeKey("arcade", "Dig or flip left", Qt::Key_J);
        changeKey("arcade", "Launch, brake or give up.", Qt::Key_K);
        const auto controlFor = [](Qt::Key key) { return controlOf({QEvent::KeyPress, key, {}}); };
        QCOMPARE(controlFor(Qt::Key_J), Control::LeftAction);
        QCOMPARE(controlFor(Qt::Key_Z), std::nullopt);
        app().begin("gold_runner");
        QCOMPARE(app().arcade()->rules().filter("J and X dig").size(), 1);
        QVERIFY(m_player->shows("J, X"));
        QCOMPARE(translated(phrase("Test", "Press {Space} or {Page Up}.")), "Press K or Page Up.");

        changeKey("arcade", "Steer up.", Qt::CTRL | Qt::Key_I);
        QCOMPARE(said("refusal"), "A key that is held in a game must be a single key.");
    }

    void oneOrAllAreReset()
    {
        changeKey("boards", "Redo", Qt::ALT | Qt::Key_U);
        changeButton("boards", "Resign", Start);
        openRow("boards", "Redo");
        m_player->activate("Reset");
        QCOMPARE(keysOf("redo"), "Ctrl+Shift+Z");
        QCOMPARE(buttonOf("resign"), Start);
        m_player->choose("Reset All");
        QVERIFY(!isDefault());
        m_player->choose("Reset All");
        QVERIFY(isDefault());
    }

    void changesAreThereNextTime()
    {
        const ScratchFile file;
        m_player.reset();
        m_player = std::make_unique<PadPlayer>(file.path());
        changeKey("arcade", "Steer up.", Qt::Key_I);
        changeButton("boards", "Undo", Start);
        app().program().shell().saveEverything();
        m_player.reset();
        m_player = std::make_unique<PadPlayer>(file.path());
        QCOMPARE(keysOf("arrowUp"), "I");
        QCOMPARE(buttonOf("undo"), Start);
        m_player.reset();
    }

    void aChosenKeyOutlivesANewActionThatHasItByDefault()
    {
        app().context().preferences.set("controls.keymap", R"({"status.0":{"key":"Ctrl+E"}})");
        QCOMPARE((QStringList{keysOf("status"), keysOf("comment")}), (QStringList{"Ctrl+E", ""}));
        changeKey("boards", "Hint", Qt::ALT | Qt::Key_H);
        QCOMPARE(app().context().storedKeymap.problem(), "");
        QCOMPARE((QStringList{keysOf("status"), keysOf("hint")}), (QStringList{"Ctrl+E", "Alt+H"}));
        changeKey("boards", "Write a comment", Qt::ALT | Qt::Key_E);
        QCOMPARE(keysOf("comment"), "Alt+E");
    }

    void aMalformedValueFallsBackWithANotice()
    {
        app().program().openSettings();
        const SettingsModel &settings = *app().screen<SettingsModel>();
        for (const char *stored :
             {"", "[1]", R"({"undo.0":3})", R"({"nothing.0":{"key":"F9"}})",
              R"({"undo.0":{"key":"Banana"}})", R"({"undo.0":{"key":"Esc"}})",
              R"({"undo.0":{"button":"middle"}})", R"({"escape.0":{"key":"Ctrl+J"}})",
              R"({"help.0":{"button":"none"}})", R"({"arrowUp.0":{"place":"Ctrl+J"}})"}) {
            app().context().preferences.set("controls.keymap", R"({"undo.0":{"key":"Alt+U"}})");
            QVERIFY(!isDefault() && settings.problem().isEmpty());
            app().context().preferences.set("controls.keymap", stored);
            QVERIFY2(isDefault() && settings.problem().contains("not valid"), stored);
        }
        m_player->awaitSpoken("The stored keys and buttons are not valid");
    }

    // Whatever swaps are agreed to, the result is one that is accepted when it is read again.
    void noRunOfChangesLeavesAConflict()
    {
        const QList<KeySlot> all = KeySlot::changeable();
        std::vector<KeySlot> order(all.begin(), all.end());
        Random random(7);
        int swaps = 0;
        for (int change = 0; change < 300; ++change) {
            random.shuffle(order);
            const Device device = change % 2 == 0 ? Device::Keyboard : Device::Pad;
            const KeyBinding::Key wanted = order[1].in(keymap());
            if (!order[0].admits(device, wanted))
                continue;
            const KeySwap swap(keymap(), order[0], device, wanted);
            if (!swap.isPossible)
                continue;
            swaps += swap.displaced.isEmpty() ? 0 : 1;
            app().context().storedKeymap.set(swap.keymap);
            QCOMPARE(app().context().storedKeymap.problem(), "");
            for (const KeySlot &slot : all)
                QVERIFY(slot.in(keymap()) == slot.in(swap.keymap));
        }
        QVERIFY(swaps > 20);
    }
};

QTEST_MAIN(ControlsTest)
#include "ControlsTest.moc"
