// The screens of the games for one player, by keys and by mouse.
import QtQuick
import GameVerse

AuditCase {
    id: suite

    readonly property var host: arcade

    function begin(key) {
        startMatch(key);
        tryVerify(() => focusedName() === "Field");
        tryVerify(() => host.caption !== "");
    }

    function test_theLibrarySaysThatEveryGameIsPlayableByEar() {
        compare(everyGame().filter(game => game.needsSight), []);
        activate("Play");
        type("pinball");
        tryVerify(() => label("Playable by ear") !== null);
        verify(named("pinball").Accessible.description.includes("Playable by ear"));
    }

    function test_aLessonIsReachedFromTheSetupAndItsKeysAskQuestions() {
        App.openSetup("gold_runner");
        settle();
        activate("Lesson");
        tryVerify(() => focusedName() === "Field" && host.caption.includes("Press F7"));
        const answers = [[Qt.Key_F3, Qt.NoModifier, "Column 12"], [Qt.Key_F6, Qt.NoModifier, "Gold 4 up"],
                         [Qt.Key_F6, Qt.ShiftModifier, "There are no guards"], [Qt.Key_F3, Qt.ShiftModifier, "Exit 2 left"],
                         [Qt.Key_PageUp, Qt.NoModifier, "Row 11"], [Qt.Key_PageDown, Qt.NoModifier, "Row 10"],
                         [Qt.Key_F7, Qt.NoModifier, "Left: ladder up at 4"]];
        for (const [key, modifiers, answer] of answers) {
            keyClick(key, modifiers);
            verify(spoken.some(text => text.startsWith(answer)), answer);
        }
        tryVerify(() => host.caption.startsWith("Each press"));
        compare(textFaults(), []);
    }

    function test_aWholeNameComesFirstInASearch() {
        App.openLibrary();
        library.search = "go";
        compare(rowsOf(library.games).map(game => game.key), ["go", "gold_runner"]);
    }

    function test_keysOrTheMouseStartPlay_data() {
        return [
            { tag: "brick_breaker", start: () => keyClick(Qt.Key_Space) },
            { tag: "brick_breaker by mouse", start: () => mouseClick(named("field")) },
            { tag: "pinball", start: () => { keyPress(Qt.Key_Space); wait(700); keyRelease(Qt.Key_Space); } },
            { tag: "marble_maze", start: () => { keyPress(Qt.Key_Right); wait(100); keyRelease(Qt.Key_Right); } },
            { tag: "gold_runner", start: () => { keyPress(Qt.Key_D); wait(100); keyRelease(Qt.Key_D); } }
        ];
    }

    function test_keysOrTheMouseStartPlay(row) {
        begin(row.tag.split(" ")[0]);
        const prompt = host.caption;
        tryVerify(() => spoken.includes(prompt));
        row.start();
        tryVerify(() => host.caption !== prompt);
        keyClick(Qt.Key_F2);
        verify(spoken[spoken.length - 1].startsWith("Score: "));
    }

    function test_theMouseMovesThePaddleButARestingOneDoesNot() {
        mouseMove(suite, 470, 300);
        begin("brick_breaker");
        const field = named("field");
        const paddleIsAt = across => {
            const picture = grabImage(suite);
            const foot = field.mapToItem(suite, across * field.width, field.height);
            return Array.from(Array(50).keys()).some(row => picture.red(Math.round(foot.x), Math.round(foot.y) - 10 - row) > 200);
        };
        wait(200);
        verify(paddleIsAt(0.5) && !paddleIsAt(0.1));
        mouseMove(field, 0.2 * field.width, 20);
        mouseMove(field, 0.1 * field.width, field.height + 20);
        tryVerify(() => paddleIsAt(0.1));
    }

    function test_aClickOverTheFooterIsTheGames() {
        begin("brick_breaker");
        const prompt = host.caption;
        mouseClick(named("hint help"));
        tryVerify(() => host.caption !== prompt);
        compare(focusedName(), "Field");
    }

    function test_aGameIsEndedRankedAndSeenInTheStatistics() {
        resizeTo(960, 540);
        begin("pinball");
        keyPress(Qt.Key_Space);
        wait(700);
        keyRelease(Qt.Key_Space);
        tryVerify(() => host.scores.get(0).score !== "0", 20000);
        keyClick(Qt.Key_Escape);
        activate("End Game");
        audit();
        activate("End Game");
        awaitResult("Play Again");
        verify(host.resultDetails.endsWith("That is your best."));
        audit();
        activate("New Setup");
        tabTo("Top ten. Number 1: ");
        audit();
        App.openMenu();
        viewStatistics();
        tryCompare(statistics, "ready", true);
        while (statistics.chosenName !== "Pinball")
            keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        compare(App.navigator.current, "Statistics");
        tabTo("Top ten. Number 1: ");
        audit();
    }

    name: "Solo"
}
