// The main menu, About and the help that every screen has.
import QtQuick
import QtTest
import GameVerse

ShellCase {
    function test_arrowsAndTabMoveTheFocusBothWays() {
        tabTo("Play");
        keyClick(Qt.Key_Up);
        compare(focusedName(), "Quit");
        keyClick(Qt.Key_Tab, Qt.ShiftModifier);
        compare(focusedName(), "About");
        press(Qt.Key_Down, Qt.Key_Tab);
        compare(focusedName(), "Play");
    }

    function test_escapeReturnsToWhereTheFocusWas() {
        activate("About");
        compare(focusedName(), `GameVerse Arena ${App.version}`);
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
        tabTo("F11: Full screen");
        press(Qt.Key_Down, Qt.Key_Down);
        compare(focusedName(), "Up, Down: Choose");
        keyClick(Qt.Key_Escape);
        compare(focusedName(), "About");
        compare(quits.count, 0);
    }

    name: "Menu"

    SignalSpy {
        id: quits
        target: App.navigator
        signalName: "quitRequested"
    }
}
