// Hints, undo, kept matches, replays and reviews, as a player meets them.
import QtQuick
import GameVerse

ShellCase {
    readonly property string classic: "classic_tic_tac_toe"

    function marks() {
        return cells().filter(cell => cell.owner >= 0).length;
    }

    function askForHint() {
        keyClick(Qt.Key_F5);
        tryVerify(() => match.narrator.status.startsWith("Hint"));
    }

    function keepAMatch() {
        startMatch(classic);
        typeMoves("a1 b2");
        keyClick(Qt.Key_Escape);
        activate("Keep for Later");
        settle();
        compare(App.navigator.current, "Library");
    }

    function verifyResumed() {
        compare(App.navigator.current, "Match");
        compare(marks(), 2);
        tryVerify(() => spoken.includes("Match continued. Player 2 played b2. Player 1 to move."));
        spoken = [];
        compare(focusedName(), "b2, O, last move");
    }

    function openHistory(rows) {
        App.openMenu();
        activate("Profiles");
        activate("View Stats");
        tryCompare(statistics, "ready", true);
        activate("Recent Matches");
        tryCompare(history.rows, "count", rows);
    }

    function test_aNewcomerStartsOnTheWeakestName_data() {
        return everyBoardGame();
    }

    function test_aNewcomerStartsOnTheWeakestName(game) {
        App.openSetup(game.key);
        compare(opponent().key, "match_my_level");
        compare(setup.level.name, ["draughts", "chess", "go"].includes(game.key) ? "Beginner" : "Easy");
    }

    function test_aHintIsSpokenAndReadyToPlay() {
        startMatch("word_tic_tac_toe");
        typeMoves("c3=D b2=O");
        askForHint();
        compare(spoken.pop(), Voice.pronounced("Hint: play a1=G. It wins at once."));
        keyClick(Qt.Key_Return);
        compare(match.phase, BoardSession.MatchOver);
    }

    function test_aHintForAPositionThatIsGoneIsDropped() {
        startMatch("numerical_tic_tac_toe");
        match.hint();
        verify(match.play("b2=5"));
        verify(match.searching);
        tryCompare(match, "searching", false, 30000);
        verify(!spoken.some(text => text.startsWith("Hint")));
    }

    function test_memoryGivesNothingAway() {
        startMatch("memory_xo");
        typeMoves("a1 b2 c3");
        verify(!label("Hint"));
        keyClick(Qt.Key_F5);
        verify(match.narrator.status.startsWith("Memory XO has no hints"));
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare(marks(), 0);
        match.keepForLater();
        Games.resume("memory_xo");
        compare(marks(), 0);
        tryVerify(() => spoken.includes("Match continued. Player 1 to move."));
    }

    function test_aSecondHintLeadsThePickedPieceToItsPlace() {
        startMatch("four_by_four_tic_tac_toe");
        const cursor = () => `${match.input.cursorColumn} ${match.input.cursorRow}`;
        askForHint();
        const piece = cursor();
        press(Qt.Key_Return, Qt.Key_F5);
        tryVerify(() => cursor() !== piece);
        keyClick(Qt.Key_Return);
        compare(match.moves.count, 1);
    }

    function test_undoAndRedoByKeyAndByButton() {
        startMatch(classic);
        typeMoves("a1 b2");
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare(spoken.pop(), "Took back b2. Player 2 to move.");
        clickText("Undo");
        compare(marks(), 0);
        compare(focusedName(), "Undo, unavailable");
        keyClick(Qt.Key_Z, Qt.ControlModifier | Qt.ShiftModifier);
        clickText("Redo");
        compare(marks(), 2);
    }

    function test_undoWhileTheComputerThinksDropsItsReply() {
        startMatch(classic, { opponent: "computer" });
        verify(match.play("a1"));
        match.undo();
        verify(match.searching);
        tryCompare(match, "searching", false);
        compare(marks(), 0);
        match.redo();
        tryVerify(() => marks() === 2);
    }

    function test_theMenuOffersContinue() {
        keepAMatch();
        keyClick(Qt.Key_Escape);
        activate("Continue, Classic Tic-Tac-Toe");
        verifyResumed();
    }

    function test_theCardOffersContinue() {
        keepAMatch();
        press(Qt.Key_Down, Qt.Key_Right);
        verify(focused().Accessible.description.startsWith("Continue your match"));
        keyClick(Qt.Key_Return, Qt.ShiftModifier);
        verifyResumed();
        match.keepForLater();
        settle();
        click(itemsUnder(named(classic)).find(item => item.text === "Continue"));
        verifyResumed();
    }

    function test_startingAsksContinueOrReplace() {
        keepAMatch();
        press(Qt.Key_Down, Qt.Key_Right, Qt.Key_Return, Qt.Key_Return);
        compare(focusedName(), "Continue");
        keyClick(Qt.Key_Return);
        verifyResumed();
        match.keepForLater();
        settle();
        press(Qt.Key_Return, Qt.Key_Return);
        activate("Replace");
        compare(App.navigator.current, "Match");
        compare(marks(), 0);
        compare(kept.latestKey, "");
    }

    function test_replayAndReviewFromTheResult() {
        startMatch(classic);
        typeMoves("a1 b1 a2 b2 a3");
        awaitResult("Rematch");
        activate("Replay");
        compare(focusedName(), "Start: Player 1 against Player 2.");
        press(Qt.Key_Down, Qt.Key_Right);
        compare(focusedName(), "Move 2: Player 2 played b1.");
        compare(rowsOf(replay.input.board.cells).filter(cell => cell.owner >= 0).length, 2);

        keyClick(Qt.Key_F5);
        verify(spoken.includes("Reviewing: 0% done."));
        tryVerify(() => spoken.includes("Review done. Player 1: accuracy 100%, no mistakes found. Player 2: accuracy 0%, 1 blunder."));
        compare(focusedName(), "Move 2: Player 2 played b1. Throws away the draw. Playing b2 keeps the draw.");
        verify(!named("progress"));

        keyClick(Qt.Key_End);
        verify(focusedName().endsWith("Player 1 wins. Three in a line."));
        tabTo("b2, O");
        keyClick(Qt.Key_PageUp);
        compare(spoken.pop(), "Move 4: Player 2 played b2. Already lost.");
        press(Qt.Key_Escape, Qt.Key_Return);
        compare(focusedName(), "Rematch");
    }

    function test_aMistakeIsFoundAndTriedAgainByKeys() {
        startMatch(classic);
        typeMoves("a1 b1 a2 b2 a3");
        awaitResult("Rematch");
        activate("Replay");
        settle();
        keyClick(Qt.Key_F5);
        tryCompare(replay.reviewer, "progress", 1);
        keyClick(Qt.Key_M, Qt.ControlModifier);
        verify(focusedName().startsWith("Move 2: Player 2 played b1. Throws away the draw."));
        keyClick(Qt.Key_R, Qt.ControlModifier);
        tryVerify(() => spoken.includes("O to move. Find a better move than b1."));
        settle();
        press(Qt.Key_Up, Qt.Key_Return);
        tryVerify(() => spoken.includes("b3: Throws away the draw. Try another move."));
        press(Qt.Key_Down, Qt.Key_Return);
        tryVerify(() => spoken.includes("b2 is right. Ctrl+Enter: Done."));
        keyClick(Qt.Key_Escape);
        settle();
        verify(focusedName().startsWith("Move 2:"));

        const graph = named("graph");
        mouseClick(graph, 0.7 * graph.width, graph.height / 2);
        compare(replay.index, 4);
    }

    function test_aSideLineByKeysAndAnArrowByMouse() {
        startMatch(classic);
        typeMoves("a1 b1 a2 b2 a3");
        awaitResult("Rematch");
        activate("Replay");
        settle();
        press(Qt.Key_Down);
        keyClick(Qt.Key_A, Qt.ControlModifier);
        settle();
        compare(focusedName(), "Move 1: Player 1 played a1.");
        tabTo("b2, empty");
        keyClick(Qt.Key_Return);
        verify(spoken.pop().startsWith("Variation 1. Move 2: Player 2 played b2."));
        tryVerify(() => topScreen().lines.rows.count === 3 && topScreen().lines.rows.get(0).score === "A draw");

        keyClick(Qt.Key_E, Qt.ControlModifier);
        settle();
        type("holds");
        keyClick(Qt.Key_Return);
        tryCompare(topScreen(), "notes", "holds");
        settle();
        const cells = named("cells");
        mousePress(cells, 10, 10, Qt.RightButton);
        mouseRelease(cells, cells.width - 10, 10, Qt.RightButton);
        verify(topScreen().frames.get(2).spoken.includes("Arrow from a3 to c3."));
    }

    function test_aLongReviewShowsItsProgressAndEndsWithTheScreen() {
        startMatch("diamond");
        typeMoves("b4 d1 c4 c2 d4 e2 e4 f3 d5 b5 d3");
        match.replay();
        keyClick(Qt.Key_F5);
        verify(named("progress"));
        tryVerify(() => named("progress").value > 0, 30000);
        const left = replay;
        left.goBack();
        compare(left.reviewer.running, false);
    }

    function test_historyMarksHelpAndOpensAReplay() {
        startMatch(classic, { format: "single" });
        typeMoves("a1 b2");
        match.undo();
        askForHint();
        keyClick(Qt.Key_Escape);
        activate("Resign");
        activate("Player 1 Resigns");
        openHistory(1);
        tabTo("Result: Loss, 0 to 1 (conceded, hints, undo).");
        press(Qt.Key_Return, Qt.Key_End);
        compare(focusedName(), "Move 1: Player 1 played a1. Player 2 wins. X resigned.");
        keyClick(Qt.Key_Escape);
        compare(App.navigator.current, "History");
    }

    name: "Study"
}
