// The main menu, About and the help that every screen has.
import QtQuick
import QtTest
import GameVerse

ShellCase {
    function test_arrowsAndTabMoveTheFocusBothWays() {
        tabTo("Play");
        keyClick(Qt.Key_Up);
        compare(focusedName(), "Four-in-a-Row");
        keyClick(Qt.Key_Tab, Qt.ShiftModifier);
        compare(focusedName(), "Go");
        press(Qt.Key_Down, Qt.Key_Tab);
        compare(focusedName(), "Play");
    }

    function test_leftAndRightGoWhereTheyPoint() {
        tabTo("Tournaments");
        keyClick(Qt.Key_Right);
        compare(focusedName(), "Profiles");
        press(Qt.Key_Left, Qt.Key_Left);
        compare(focusedName(), "Tournaments");
    }

    function test_aFirstVisitGivesANameAndIsSoonInAGame() {
        tabTo("Play");
        press(Qt.Key_Right, Qt.Key_Return);
        keyClick(Qt.Key_Return);
        tryVerify(() => spoken.some(text => text.includes("cannot be empty")));
        type("Ada");
        keyClick(Qt.Key_Return);
        tryCompare(profiles, "activeName", "Ada");
        compare([focusedName(), named("step name")], ["Play", null]);
        click(named("game go"));
        keyClick(Qt.Key_Return);
        compare(match.seats.get(0).name, "Ada");
    }

    function test_aLargeWindowEnlargesEverything() {
        const usual = label("Play").parent.height;
        resizeTo(1920, 1080);
        verify(label("Play").parent.height > 1.3 * usual);
        compare(Theme.bodySize, 22);
    }

    function test_escapeReturnsToWhereTheFocusWas() {
        activate("About");
        compare(focusedName(), `GameVerse Arena ${topScreen().version}`);
        verify(/^\d+\.\d+\.\d+$/.test(topScreen().version));
        keyClick(Qt.Key_Escape);
        compare(focusedName(), "About");
        compare(quits.count, 0);
    }

    function test_escapeOnTheMenuQuits() {
        keyClick(Qt.Key_Escape);
        compare(quits.count, 1);
        quits.clear();
    }

    function test_helpListsTheKeysAndKeepsTheFocus() {
        tabTo("About");
        keyClick(Qt.Key_F1);
        compare(focusedName(), "Close");
        tabTo("F12: Built-in speech");
        press(Qt.Key_Down, Qt.Key_Down);
        compare(focusedName(), "Up, Down: Choose");
        keyClick(Qt.Key_Escape);
        compare(focusedName(), "About");
        compare(quits.count, 0);
    }

    function test_aRowOfTheHelpDoesWhatItsKeyDoes() {
        tabTo("Play");
        keyClick(Qt.Key_F1);
        settle();
        const row = find(item => item.Accessible.name === "Up, Down: Choose");
        verify(row.height >= 44);
        click(row);
        activate("Down");
        tryVerify(() => focusedName() === "Study");
    }

    function test_helpGivesTheKeysBeforeTheRules() {
        const topOf = text => label(text).mapToItem(null, 0, 0).y;
        startMatch("classic_tic_tac_toe");
        keyClick(Qt.Key_F1);
        settle();
        verify(topOf("Full screen") < topOf(match.rules[0]));
        const told = find(item => item.Accessible.role === Accessible.Dialog).Accessible.description;
        verify(told.includes("Esc: ") && told.indexOf("Esc: ") < told.indexOf(match.rules[0]), told);
    }

    function test_aHintInTheFooterDoesWhatItsKeyDoes() {
        tabTo("Play");
        click(named("hint upDown"));
        const second = focusedName();
        verify(second !== "Play");
        mouseClick(named("hint upDown"), 5, 5, Qt.RightButton);
        compare(focusedName(), "Play");
        click(named("hint enter"));
        compare(App.navigator.current, "Library");
        click(named("hint help"));
        compare(focusedName(), "Close");
        keyClick(Qt.Key_Escape);
        click(named("hint escape"));
        compare(App.navigator.current, "Menu");
    }

    name: "Menu"

    SignalSpy {
        id: quits
        target: App.navigator
        signalName: "quitRequested"
    }
}
