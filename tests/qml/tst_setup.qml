// The setup's choices, names and memory.
import QtQuick
import GameVerse

ShellCase {
    function renameGuest(name) {
        opponent().chooseKey("guest");
        activate("Opponent, the guest's name");
        keyClick(Qt.Key_Backspace);
        type(name);
        keyClick(Qt.Key_Return);
    }

    function test_eachGameRemembersItsChoices() {
        App.openSetup("classic_tic_tac_toe");
        setup.level.chooseKey("medium");
        for (const row of ["Level", "Your side", "Match"]) {
            tabTo(row);
            keyClick(row === "Level" ? Qt.Key_PageDown : Qt.Key_Right);
        }
        activate("Start Match");
        App.openSetup("sus");
        tabTo("Your side: S (starts)");
        App.openSetup("classic_tic_tac_toe");
        for (const row of ["Level: Hard", "Your side: O", "Match: Best of 3"])
            tabTo(row);
    }

    function keysAfter(...presses) {
        return presses.map(key => {
            keyClick(key);
            return setup.level.key;
        });
    }

    function test_theSliderGoesByStepsAndByNames() {
        App.openSetup("diamond");
        setup.level.chooseKey("medium");
        tabTo("Level: Medium, rated ");
        compare(keysAfter(Qt.Key_PageUp, Qt.Key_Right, Qt.Key_Right, Qt.Key_Left), ["easy", "easy+1", "easy+2", "easy+1"]);
        verify(/^Level: Easy plus 1, rated \d+$/.test(focusedName()), focusedName());
        verify(/^Easy \+1, rated \d+$/.test(named("levelReading").text));
        compare(`Level: ${spoken.pop()}`, focusedName());
        verify(setup.opponent.startsWith("Between Easy and Medium") && setup.opponent.includes("our own scale"));
        compare(keysAfter(Qt.Key_PageDown, Qt.Key_PageDown, Qt.Key_Right, Qt.Key_Right, Qt.Key_End), ["medium", "hard", "standard", "standard", "hard"]);
        press(Qt.Key_Home, Qt.Key_Left);
        compare(setup.level.index, 0);
    }

    function test_theSliderTakesThePointer() {
        App.openSetup("chess");
        clickText("Engine");
        compare(focusedName(), "Level: Engine");
        const slider = named("levelReading").parent;
        mouseClick(slider, slider.width - 2, slider.height / 2);
        compare(setup.level.key, "master");
        verify(setup.opponent.includes("Stockfish"));
        mouseDrag(slider, slider.width - 12, slider.height / 2, 14 - slider.width, 0);
        compare(setup.level.index, 0);
    }

    function test_theSliderFollowsTheVariant() {
        App.openSetup("ultimate_xo");
        tabTo("Level");
        press(Qt.Key_End, Qt.Key_Left);
        const rungsOfSend = setup.level.rungCount;
        clickText("Stay");
        verify(setup.level.rungCount < rungsOfSend);
        compare(setup.level.index, setup.level.rungCount - 2);
    }

    function test_playingSecondLetsTheComputerOpen() {
        startMatch("pyramid_tic_tac_toe", { opponent: "computer", side: "second" });
        compare(match.seats.get(0).name, "Computer");
        tryCompare(match.moves, "count", 1);
        compare(match.phase, BoardSession.PersonToMove);
    }

    function test_twoPeopleHaveNoLevelAndChooseTheirSides() {
        App.openSetup("diamond");
        setup.side.chooseKey("second");
        verify(label("Your side"));
        tabTo("Opponent: Match My Level");
        keyClick(Qt.Key_Left);
        verify(!label("Level") && !label("Rating") && label("Player's side"));
        activate("Start Match");
        compare([match.seats.get(0).name, match.seats.get(1).name], ["Player 2", "Player 1"]);
    }

    function test_theRulesFollowTheVariant() {
        App.openSetup("ultimate_xo");
        clickText("Stay");
        verify(find(item => item instanceof Text && item.text.startsWith("Stay: Your opponent")));
    }

    function test_aNameIsShownAsTyped() {
        const name = "<b>Al</b> %2";
        App.openSetup("sus");
        renameGuest(`  ${name} `);
        setup.side.chooseKey("second");
        activate("Start Match");
        compare(label(name).textFormat, Text.PlainText);
        verify(match.narrator.status.startsWith(`${name} to move.`), match.narrator.status);
    }

    function test_escapeTakesBackAnEditBeforeItLeaves() {
        App.openSetup("sus");
        opponent().chooseKey("guest");
        activate("Opponent, the guest's name");
        type("Zed");
        keyClick(Qt.Key_Escape);
        compare(focusedName(), "Opponent, the guest's name: Player 2");
        keyClick(Qt.Key_Escape);
        compare(App.navigator.current, "Library");
    }

    function test_aBadNameIsRefusedWithItsCause_data() {
        return [
            { tag: "empty", name: " ", cause: /empty|needs/ },
            { tag: "long", name: "x".repeat(25), cause: /24/ },
            { tag: "a profile's", name: "PLAYER 1", cause: /is a profile/ }
        ];
    }

    function test_aBadNameIsRefusedWithItsCause(row) {
        App.openSetup("sus");
        renameGuest(row.name);
        activate("Start Match");
        compare(App.navigator.current, "Setup");
        verify(row.cause.test(named("problem").text), named("problem").text);
        compare(spoken.pop(), named("problem").text);
        compare(focused().objectName, "player2Name");
    }

    function test_enterOnAChoiceStartsAndChangesNothing() {
        for (const [key, row] of [["chess", "Level"], ["trivia", "Questions"], ["ping_pong", "Audio Guide"]]) {
            App.openSetup(key);
            tabTo(row);
            const control = focused();
            const before = focusedName() + Settings.audioGuide.on;
            keyClick(Qt.Key_Return);
            verify(App.navigator.current !== "Setup", key);
            compare(control.Accessible.name + Settings.audioGuide.on, before);
        }
    }

    name: "Setup"
}
