// A match's flow: restarting, leaving, series and the result panel.
import QtQuick
import GameVerse

ShellCase {
    readonly property string firstWins: "a1 b1 a2 b2 a3"
    readonly property string drawn: "b2 a1 c3 a3 a2 c2 b1 b3 c1"

    function pieceCount() {
        return cells().filter(cell => cell.owner >= 0).length;
    }

    function moveAndLetTheComputerThink() {
        startMatch("four_in_a_row", { opponent: "computer" });
        verify(match.play("1"));
        compare(match.phase, BoardSession.ComputerToMove);
        verify(match.searching);
    }

    /// A match that has been left waits for its worker, and is then deleted.
    function watchedMatch() {
        const watched = match;
        return { isIdle: () => !watched?.searching };
    }

    function test_restartingWhileTheComputerThinksLeavesNoStrayMove() {
        moveAndLetTheComputerThink();
        activate("Restart Game");
        activate("Discard and Restart");
        tryCompare(match, "searching", false);
        compare(pieceCount(), 0);
        compare(match.phase, BoardSession.PersonToMove);
        verify(focusedName().startsWith("column 4"));
    }

    function test_leavingWhileTheComputerThinksLeavesNoStrayMove() {
        moveAndLetTheComputerThink();
        keyClick(Qt.Key_Escape);
        const left = watchedMatch();
        activate("Discard");
        compare(App.navigator.current, "Library");
        tryVerify(left.isIdle);
        hearHeldSpeech();
        compare([spoken.pop(), kept.latestKey], ["The match is discarded.", ""]);
    }

    function test_aReplyToOneMatchNeverReachesTheNext() {
        moveAndLetTheComputerThink();
        const left = watchedMatch();
        startMatch("four_in_a_row");
        tryVerify(left.isIdle);
        compare(pieceCount(), 0);
    }

    function test_aMoveOutOfTurnIsRefused() {
        moveAndLetTheComputerThink();
        match.input.pickAtCursor();
        compare(match.narrator.status, "Computer is thinking.");
        tryCompare(match, "phase", BoardSession.PersonToMove);
        compare(pieceCount(), 2);
    }

    function test_leavingAsksFirst() {
        startMatch("sus");
        typeMoves("b2");
        clickText("Back to Library");
        compare(focusedName(), "Keep Playing");
        keyClick(Qt.Key_Escape);
        compare(App.navigator.current, "Match");
        compare(pieceCount(), 1);
    }

    function test_thePlayHintPlaysWhereverTheFocusIs() {
        startMatch("classic_tic_tac_toe");
        tabTo("Rules");
        click(named("hint enter"));
        compare(focusedName(), "b2, X, last move");
    }

    function test_aMistypedMoveGetsItsReasonAndAnotherTry() {
        startMatch("classic_tic_tac_toe");
        type("/d9");
        keyClick(Qt.Key_Return);
        compare(spoken.pop(), "This board has no cell d9.");
        type("B2");
        keyClick(Qt.Key_Return);
        compare(focusedName(), "b2, X, last move");
    }

    function test_theMoveListCanBeRead() {
        startMatch("classic_tic_tac_toe");
        typeMoves("b2 a1 c3");
        tryCompare(named("moves"), "currentIndex", 1);
        tabTo("Move 2: c3");
        keyClick(Qt.Key_Up);
        compare(focusedName(), "Move 1: b2, a1");
    }

    function test_rulesOpenByKeyAndByButton() {
        startMatch("word_tic_tac_toe");
        keyClick(Qt.Key_F1);
        tabTo("The words: BED");
        keyClick(Qt.Key_Escape);
        compare(focusedName(), "b2, empty");
        clickText("Rules");
        verify(label(match.rules[0]));
    }

    function test_theResultNamesTheWinnerTheReasonAndThePoints() {
        startMatch("sus");
        typeMoves("a3 b3 c3 a1 b1 c1 a2 c2 b2");
        awaitResult("Rematch");
        verify(label("Player 1 wins"));
        verify(label(Words.joined(match.resultDetails, "\n")));
        compare(match.resultDetails[1], "Points: Player 1 has 1, Player 2 has 0.");
    }

    function test_theFinalBoardCanBeStudied() {
        startMatch("classic_tic_tac_toe");
        typeMoves(firstWins);
        awaitResult("Rematch");
        activate("View Final Board");
        compare(focusedName(), "b2, O");
        compare(cells().filter(cell => cell.deciding).length, 3);
        keyClick(Qt.Key_Return);
        compare(focusedName(), "Rematch");
        keyClick(Qt.Key_Escape);
        compare(pieceCount(), 5);
        keyClick(Qt.Key_Escape);
        compare(App.navigator.current, "Library");
    }

    function test_theResultPanelKeepsHelpAndRepeat() {
        startMatch("classic_tic_tac_toe");
        typeMoves(drawn);
        awaitResult("Rematch");
        spoken = [];
        keyClick(Qt.Key_F4);
        compare(spoken, ["Player 1 played c1."]);
        keyClick(Qt.Key_F1);
        compare(focusedName(), "Close");
        keyClick(Qt.Key_Escape);
        compare(focusedName(), "Rematch");
    }

    function test_rematchAndNewSetupKeepThePlayers() {
        startMatch("classic_tic_tac_toe");
        typeMoves(firstWins);
        awaitResult("Rematch");
        keyClick(Qt.Key_Return);
        compare(pieceCount(), 0);
        typeMoves(drawn);
        awaitResult("Rematch");
        verify(label("It is a draw"));
        activate("New Setup");
        compare(focusedName(), "Start Match");
        tabTo("Opponent: Guest");
    }

    function test_aSeriesCountsDrawsApart_data() {
        return [{ tag: "best_of_3", wins: 2 }, { tag: "best_of_5", wins: 3 }];
    }

    function test_aSeriesCountsDrawsApart(series) {
        startMatch("classic_tic_tac_toe", { format: series.tag });
        for (const moves of [drawn].concat(Array(series.wins - 1).fill(firstWins))) {
            typeMoves(moves);
            press(Qt.Key_Return);
            activate("Next Round");
        }
        typeMoves("c3");
        activate("Restart Round");
        activate("Discard and Restart");
        typeMoves(firstWins);
        awaitResult("Rematch");
        verify(label("Player 1 wins the match"));
        compare(match.resultDetails[1], `Rounds: Player 1 has ${series.wins}, Player 2 has 0, drawn 1.`);
    }

    function test_betweenRoundsASeriesCanBeBegunAgainOrLeft() {
        startMatch("classic_tic_tac_toe", { format: "best_of_3" });
        typeMoves(firstWins);
        awaitResult("Next Round");
        activate("Return to Library");
        activate("Keep Playing");
        activate("Show Result");
        activate("New Match");
        activate("Discard and Restart");
        compare(match.subtitle, "Best of 3 · Round 1");
        compare(match.seats.get(0).score, "0 rounds won");
    }

    function test_eitherPersonResignsAndSeesTheResult() {
        startMatch("chess", { side: "second" });
        compare(match.seats.get(1).name, "Player 1");
        keyClick(Qt.Key_R, Qt.ControlModifier);
        compare(focusedName(), "Keep Playing");
        activate("Player 2 Resigns");
        awaitResult("Rematch");
        verify(label("Player 1 wins") && label("White resigned."));
    }

    function test_upAndDownStayInTheMoveBox() {
        startMatch("chess");
        type("/e4");
        press(Qt.Key_Down, Qt.Key_Up, Qt.Key_Return);
        compare(match.moves.get(0).first, "e4");
    }

    name: "Match"
}
