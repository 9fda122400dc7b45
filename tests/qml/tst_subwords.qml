// Subwords as a player meets it: by keys, by the mouse and by ear.
import QtQuick
import GameVerse

ShellCase {
    readonly property var game: subwords

    function tiles() {
        return rowsOf(game.rack.tiles).map(tile => tile.letter).join("");
    }

    function beginTurn() {
        tryVerify(() => focusedName() === "Start Turn");
        compare(tiles(), "");
        keyClick(Qt.Key_Return);
        verify(focused() instanceof Rack);
    }

    /// Lets the computer open, so that its words are known to be good ones.
    function followTheComputer() {
        startMatch("subwords", { opponent: "computer", level: "hard", side: "second", clock: "120" });
        activate("Skip");
        beginTurn();
        return Array.from(game.narrator.ledgers.get(0).words);
    }

    function test_theSetupStartsOnTwoMinutes() {
        App.openSetup("subwords");
        compare(setup.clock.key, "120");
        compare(setup.clock.names.length, 6);
        compare(setup.level.key, "easy");
    }

    function test_theKeys() {
        const claimed = followTheComputer();
        const root = game.narrator.root;
        compare(spoken.pop(), `The root is ${root}: ${Array.from(root.toUpperCase()).join(", ")}.`);
        type(claimed[0].toUpperCase() + "q");
        keyClick(Qt.Key_Backspace);
        compare(game.rack.word, claimed[0]);
        compare(rowsOf(game.rack.tiles).filter(tile => tile.used).length, claimed[0].length);
        keyClick(Qt.Key_Return);
        compare(spoken.pop(), `"${claimed[0]}" was claimed by Computer.`);

        keyClick(Qt.Key_Space);
        verify(tiles() !== root.toUpperCase());
        compare(Array.from(tiles()).sort(), Array.from(root.toUpperCase()).sort());
        keyClick(Qt.Key_F3);
        compare(spoken.pop(), `${root}: ${Array.from(tiles()).join(", ")}.`);
        keyClick(Qt.Key_F3, Qt.ShiftModifier);
        compare(spoken.pop(), `Player 1 has no words. Computer found ${claimed.join(", ")}.`);

        type("ab");
        keyClick(Qt.Key_Escape);
        compare([game.rack.word, game.state], ["", SubwordsSession.Playing]);
        keyClick(Qt.Key_Escape);
        compare(focusedName(), "Resume");
        compare(tiles(), "");
        verify(!label(root) && !label(claimed[0]));
        keyClick(Qt.Key_Escape);
        verify(focused() instanceof Rack);

        keyClick(Qt.Key_Return, Qt.ControlModifier);
        awaitResult("Rematch");
        verify(label("Computer wins"));
        verify(Words.paragraph(game.narrator.missed).startsWith(`The best words in "${root}" that nobody found: `));
        keyClick(Qt.Key_Return);
        compare(game.state, SubwordsSession.HandOver);
    }

    function test_theMouse() {
        followTheComputer();
        const root = game.narrator.root;
        for (const tile of [0, 2, 1, 2])
            click(named(`tile ${tile}`));
        compare(game.rack.word, root.slice(0, 2));
        clickText("Erase");
        compare(game.rack.word, root[0]);
        clickText("Enter Word");
        verify(label("Too short: a word needs three letters or more."));
        verify(focused() instanceof Rack);
    }

    function test_helpStopsTheClock() {
        followTheComputer();
        keyClick(Qt.Key_F1);
        compare(game.state, SubwordsSession.Paused);
        keyClick(Qt.Key_Escape);
        tryVerify(() => focusedName() === "Resume");
    }

    function test_aLateEnterDoesNotStartTheNextPlayersClock() {
        startMatch("subwords", { clock: "untimed" });
        beginTurn();
        keyClick(Qt.Key_Return, Qt.ControlModifier);
        keyClick(Qt.Key_Return);
        compare(game.state, SubwordsSession.HandOver);
        tryVerify(() => label("Player 2 to play") !== null);
        keyClick(Qt.Key_Escape);
        activate("Keep Playing");
        beginTurn();
    }

    function test_aMatchIsKeptContinuedAndResigned() {
        const claimed = followTheComputer();
        keyClick(Qt.Key_Escape);
        activate("Return to Library");
        activate("Keep for Later");
        App.openMenu();
        activate("Continue, Subwords");
        beginTurn();
        compare(Array.from(game.narrator.ledgers.get(0).words), claimed);
        keyClick(Qt.Key_Escape);
        activate("Resign");
        activate("Resign");
        awaitResult("Rematch");
        verify(game.narrator.standing.startsWith("Player 1 resigned."));
    }

    function test_theComputerTypesLetterByLetter() {
        startMatch("subwords", { opponent: "computer", side: "second" });
        tryVerify(() => game.rack.word !== "");
        tryVerify(() => game.narrator.ledgers.get(0).score > 0);
        verify(/^[a-z]+: score \d+\.$/.test(spoken.pop()));
    }

    name: "Subwords"
}
