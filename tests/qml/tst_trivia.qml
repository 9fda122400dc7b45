// Trivia's screens, by keys and by mouse.
import QtQuick
import GameVerse

ShellCase {
    readonly property var game: trivia

    /// In the pack "longest".
    function rightLetter() {
        return rowsOf(game.view.answers).find(row => row.answer.startsWith("<i>Right</i>")).letter;
    }

    function test_theWheelIsWonByKeys() {
        startQuiz("wheel", ["easy"], "untimed", "longest");
        for (let presses = 0; game.state !== TriviaSession.Over; ++presses) {
            verify(presses < 3000);
            game.state === TriviaSession.Asking ? type(rightLetter().toLowerCase()) : keyClick(Qt.Key_Return);
        }
        compare(focusedName(), "Rematch");
        verify(label("Player 1 wins"));
        compare(spoken.filter(text => text.includes("Player 1 wins the wedge")).length, 6);
    }

    function test_aSpaceIsChosenOnTheWheelOrInTheList() {
        startQuiz("wheel", [], "untimed", "longest");
        for (const pick of [option => named(`space ${option.space}`), () => named("option 1")]) {
            clickText("Roll the Die");
            const option = game.view.options.get(1);
            click(pick(option));
            compare(game.view.teams.get(0).space, option.space);
            if (game.state === TriviaSession.Choosing)
                click(named("option 0"));
            click(named(`answer ${rightLetter()}`));
            verify(game.status.startsWith("Right!"), game.status);
        }
    }

    function test_aQuestionIsShownAsItWasWritten() {
        startQuiz("quick", [], "untimed", "longest");
        press(Qt.Key_Return, Qt.Key_Return);
        compare(game.state, TriviaSession.Asking, "A second Enter gives no answer");
        const withMarkup = itemsUnder(this).filter(item => item instanceof Text && item.text.includes("</"));
        compare(withMarkup.map(item => item.textFormat), [Text.PlainText, Text.PlainText]);
        verify(focusedName().includes("Which <b>bold</b> answer") && focusedName().includes("D: "));
    }

    function test_theComputersTurnIsWatchedOrSkipped() {
        startQuiz("wheel", ["hard"], "untimed", "longest");
        press(Qt.Key_Return, Qt.Key_Return);
        type(rightLetter() === "A" ? "2" : "1");
        keyClick(Qt.Key_Return);
        compare(game.state, TriviaSession.Watching);
        type("a");
        compare(game.state, TriviaSession.Watching);
        type("s");
        verify(focusIsOn("Roll the Die") || focusIsOn("See the Result"), focusedName());
    }

    function test_helpStopsTheTimerAndHidesTheQuestion() {
        startQuiz("quick", [], "30");
        press(Qt.Key_Return, Qt.Key_F1);
        verify(game.paused && !named("question"));
        keyClick(Qt.Key_Escape);
        tryVerify(() => focusedName() === "Keep Playing");
        keyClick(Qt.Key_Return);
        tryVerify(() => focused() === named("question"));
    }

    function test_aPackIsImportedChosenAndRemoved() {
        App.openSetup("trivia");
        activate("Your Packs");
        activate("Import");
        packChooser.go(`${dataFolder}/faulty.csv`);
        tryVerify(() => label("Row 3: \"a\" is given twice among the choices.") !== null);
        tryVerify(() => focused() === named("summary"));
        // Enter alone leaves no row out.
        keyClick(Qt.Key_Return);
        verify(!packPreview.busy);
        for (let line = 0; line < 3; ++line)
            keyClick(Qt.Key_Down);
        compare(focused().Accessible.name, "Wrong 1, such as b: Wrong answer");
        for (let step = 0; step < 3; ++step)
            keyClick(Qt.Key_Left);
        tryVerify(() => spoken.includes("2 questions can be imported. See the notes before you import. One? Right: a. Wrong: c."));
        compare(focused().Accessible.name, "Wrong 1, such as b: Not used");
        keyClick(Qt.Key_Escape);
        packChooser.go(`${dataFolder}/longest.csv`);
        tryVerify(() => packPreview !== null && focused() === named("summary"));
        keyClick(Qt.Key_Return);
        tryCompare(App.navigator, "current", "Packs");
        tryVerify(() => spoken.includes("longest is imported, with 1 question, and chosen for the next game."));
        compare(setup.pack.key, "longest");
        tryVerify(() => focusIsOn("Import"), 5000, "The focus is back on Import");
        // A list tells of its new row only at the next frame.
        tryVerify(() => find(item => item instanceof Button && item.text === "Remove").available);
        keyClick(Qt.Key_Delete);
        tryVerify(() => focusIsOn("Cancel"), 5000, "The question opens");
        activate("Remove");
        compare(setup.pack.names, ["Built-in (English)"]);
    }

    name: "Trivia"
}
