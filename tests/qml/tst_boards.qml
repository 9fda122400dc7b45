// What is particular to each kind of board: trays, drops, slides, hidden marks and small boards.
import QtQuick
import GameVerse

ShellCase {
    function destinations() {
        return cells().filter(cell => cell.destination).map(cell => cell.spoken.split(",")[0]);
    }

    function test_theLowestNumberIsPreselectedAndAUsedOneRefused() {
        startMatch("numerical_tic_tac_toe");
        compare(match.input.chosenToken, "1");
        typeMoves("a1=1 b1=4");
        compare(match.input.chosenToken, "3");
        keyClick("1");
        verify(match.narrator.refusing);
        press("7", Qt.Key_Return);
        compare(cell("b2").symbol, "7");
    }

    function test_theTrayTakesArrowsToo() {
        startMatch("numerical_tic_tac_toe");
        typeMoves("a1=3 b1=4");
        tabTo("Tray: 1");
        press(Qt.Key_Right, Qt.Key_Return, Qt.Key_Return);
        compare(cell("b2").symbol, "5");
    }

    function test_briefAnnouncementsAndNatoColumns() {
        startMatch("four_by_four_tic_tac_toe");
        typeMoves("a1-a2");
        compare(spoken.pop(), "Player 1 played a1 to a2. Player 2 to move.");
        Settings.announcements.choice.chooseKey("brief");
        Settings.columnNames.choice.chooseKey("nato");
        typeMoves("b1-b2");
        compare(spoken.pop(), "bravo 1 to bravo 2.");
        compare(focusedName(), "bravo 2, O, last move");
        verify(named("status").text.startsWith("Player 2 played b1-b2."));
    }

    function test_aCellBeforeALetterIsExplained() {
        startMatch("word_tic_tac_toe");
        keyClick(Qt.Key_Return);
        verify(match.narrator.refusing && /letter/.test(named("status").text), match.narrator.status);
        press("q", Qt.Key_Return);
        compare(cell("b2").symbol, "Q");
    }

    function test_thePreviewShowsWhereADiscWillLand() {
        startMatch("four_in_a_row");
        typeMoves("5 5");
        keyClick(Qt.Key_Right);
        const landing = cellItem(cell("column 5, row 3"));
        compare([named("preview").x, named("preview").y], [landing.x, landing.y]);
        click(cellItem(cell("column 5, row 1")));
        compare(cell("column 5, row 3").owner, 0);
        typeMoves("5 5 5");
        verify(!named("preview"));
        keyClick(Qt.Key_Return);
        compare(match.narrator.status, "Column 5 is full.");
    }

    function test_aPickCanBeSwitchedOrDropped() {
        startMatch("four_by_four_tic_tac_toe");
        click(cellItem(cell("a1")));
        compare(destinations(), ["a2"]);
        compare(spoken.pop(), "a1 picked. It can go to a2.");
        click(cellItem(cell("b4")));
        compare(destinations(), ["b3"]);
        keyClick(Qt.Key_Escape);
        compare(destinations(), []);
        verify(!label("Leave this match?"));
    }

    function test_theMarkThatWillVanishIsDimmed() {
        startMatch("infinity_xo");
        typeMoves("a3 b3 b2 c1 b1 c2");
        const dimmed = find(item => item instanceof PlacedPiece && item.opacity < 1);
        compare([dimmed.boardColumn, dimmed.boardRow], [0, 2]);
    }

    function test_aHiddenMarkLeavesNoTrace() {
        startMatch("memory_xo");
        typeMoves("a1");
        compare(cell("a1").symbol, "X");
        tryVerify(() => cells().every(cell => cell.hidden && !cell.lastMove && cell.owner < 0));
        compare(match.moves.count, 0);
        spoken = [];
        press(Qt.Key_F2, Qt.Key_F3, Qt.Key_F4);
        keyClick(Qt.Key_F3, Qt.ShiftModifier);
        compare(spoken.length, 4);
        verify(!/a1|b1/.test(spoken.concat(Voice.history[0], match.narrator.status).join()));

        click(cellItem(cell("a1")));
        verify(match.narrator.refusing);
        compare(match.mover, 1);
        typeMoves("b1 a2 b2 a3");
        compare(cells().filter(cell => cell.owner >= 0).length, 5);
        compare(match.moves.count, 3);
    }

    function test_refusalsDoNotKeepAHiddenMarkShowing() {
        startMatch("memory_xo");
        typeMoves("a1");
        tryVerify(() => !match.play("a1") && cell("a1").hidden);
        tryCompare(match.narrator, "refusing", false);
    }

    function test_aDoubleClickIsOneMove() {
        startMatch("four_in_a_row");
        mouseDoubleClickSequence(cellItem(cell("column 2, row 6")));
        compare(match.mover, 1);
    }

    function test_obstaclesAreHatchedAndListed() {
        startMatch("obstacle_tic_tac_toe");
        typeMoves("a1 b1");
        compare(itemsUnder(named("board")).filter(item => item instanceof Art && item.name === "hatch").length, 2);
        verify(/^@\w\d @\w\d$/.test(match.moves.get(0).chance));
    }

    function test_theCursorEntersTheOutlinedBoard() {
        startMatch("ultimate_xo");
        const outlined = () => itemsUnder(named("board")).filter(item => item instanceof GroupMark && item.inPlay);
        compare(outlined().length, 9);
        typeMoves("d6");
        compare(outlined().length, 1);
        compare(focusedName(), "b8, empty, top left board in play");
        click(cellItem(cell("i1")));
        compare(match.narrator.status, "You must play in the top left board.");
    }

    function test_everyBoardFitsTheSmallestWindow_data() {
        return everyBoardGame();
    }

    function test_everyBoardFitsTheSmallestWindow(game) {
        resizeTo(960, 540);
        startMatch(game.key);
        for (const item of cells().map(cellItem)) {
            const corner = item.mapToItem(named("board"), 0, 0);
            verify(item.width >= 24, `A cell is ${item.width} pixels wide`);
            verify(corner.x >= 0 && corner.x + item.width <= named("board").width);
            verify(corner.y >= 0 && corner.y + item.height <= named("board").height);
        }
    }

    name: "Boards"
}
