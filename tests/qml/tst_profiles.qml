// Making, choosing, renaming and deleting profiles.
import QtQuick
import GameVerse

ShellCase {
    function names() {
        return rowsOf(profiles.rows).map(row => row.name);
    }

    function create(name) {
        activate("New Profile");
        type(name);
        keyClick(Qt.Key_Return);
        tryVerify(() => focusedName() === `${name}, active`);
    }

    function test_aNewProfileNamesPlayerOne() {
        activate("Profiles");
        create("<i>Ada</i>");
        compare(label("<i>Ada</i>").textFormat, Text.PlainText);
        goBack();
        App.openSetup("sus");
        tabTo("Player: <i>Ada</i>");
    }

    function test_aRefusedNameStaysToBeCorrected() {
        activate("Profiles");
        activate("New Profile");
        type("player 1");
        keyClick(Qt.Key_Return);
        tryVerify(() => label("There is already a profile called “Player 1”."));
        compare(focusedName(), "Name: player 1");
        keyClick(Qt.Key_Escape);
        compare(App.navigator.current, "Profiles");
        compare(names(), ["Player 1"]);
    }

    function test_enterActivatesAndRenameKeepsThePlace() {
        activate("Profiles");
        create("Ada");
        press(Qt.Key_Up, Qt.Key_Return);
        tryCompare(profiles, "activeName", "Player 1");
        clickText("Ada");
        clickText("Rename");
        type("Bo");
        keyClick(Qt.Key_Return);
        tryVerify(() => focusedName() === "Bo");
        compare(names(), ["Player 1", "Bo"]);
    }

    function test_theListsKeysAndHintsAreTheListsAlone() {
        activate("Profiles");
        create("Ada");
        keyClick(Qt.Key_Up);
        tabTo("Rename");
        keyClick(Qt.Key_Delete);
        compare(focusedName(), "Rename");
        click(named("hint enter"));
        tryCompare(profiles, "activeName", "Player 1");
    }

    function test_deletingAsksFirst() {
        activate("Profiles");
        create("Ada");
        keyClick(Qt.Key_Delete);
        verify(label("Delete Ada?"));
        press(Qt.Key_Return, Qt.Key_Delete);
        activate("Delete");
        tryVerify(() => focusedName() === "Player 1, active");
        compare(spoken.pop(), "Ada is deleted. Player 1 is active.");
    }

    function test_aRefusedFileIsExplainedAndPlayGoesOn() {
        const notADatabase = decodeURIComponent(String(Qt.resolvedUrl("ShellCase.qml")).replace("file://", ""));
        ignoreWarning(/ShellCase.qml is not a database/);
        dataFile.open(notADatabase);
        tryVerify(() => focusedName() === "Play Without Saving");
        verify(find(item => item instanceof Text && item.text.startsWith(`${notADatabase} is not a database.`)));
        keyClick(Qt.Key_Return);

        startMatch("classic_tic_tac_toe");
        typeMoves("a1 b1 a2 b2 a3");
        awaitResult("Rematch");
        tabTo("1 match not saved.");
        dataFile.open(":memory:");
        activate("Retry");
        tryVerify(() => label("Saved to the history of Player 1."));
        compare(focusedName(), "Rematch");
    }

    function test_aRefusalDuringAGameWaitsForItsEnd() {
        startMatch("sus");
        ignoreWarning(/is a folder/);
        dataFile.open("/");
        tryVerify(() => spoken.includes("/ is a folder, not a file."));
        compare(focusedName(), "b2, empty");
        keyClick(Qt.Key_Escape);
        activate("Discard");
        compare(focusedName(), "Play Without Saving");
        keyClick(Qt.Key_Return);
        compare(focusedName(), "Chess");
    }

    name: "Profiles"
}
