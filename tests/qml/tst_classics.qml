// Draughts, chess and Go in the window: what they need beyond the other board games.
import QtQuick
import GameVerse

PlayingCase {
    function pick(names) {
        for (const name of names.split(" ")) {
            steerTo(cell(name));
            keyClick(Qt.Key_Return);
        }
    }

    function drag(from, to) {
        const start = cellItem(cell(from));
        const end = cellItem(cell(to)).mapToItem(start, start.width / 2, start.height / 2);
        mousePress(start);
        mouseMove(start, (end.x + start.width / 2) / 2, (end.y + start.height / 2) / 2, -1, Qt.LeftButton);
        mouseMove(start, end.x, end.y, -1, Qt.LeftButton);
        const wasCarried = named("carried") !== null;
        mouseRelease(start, end.x, end.y);
        compare(named("carried"), null);
        return wasCarried;
    }

    function namesWith(state) {
        return cells().filter(cell => cell[state]).map(cell => cell.spoken.split(",")[0]).sort().join(" ");
    }

    function answerTo(key, modifiers) {
        keyClick(key, modifiers ?? Qt.NoModifier);
        return spoken[spoken.length - 1];
    }

    function linesAfter(key, modifiers) {
        keyClick(key, modifiers ?? Qt.NoModifier);
        return Array.from(match.guide.readout.lines).join("|");
    }

    function test_chessByKeysToMate() {
        startMatch("chess");
        pick("f2 f3 e7 e5 g2 g4 d8");
        compare(namesWith("destination"), "e7 f6 g5 h4");
        pick("h4");
        verify(spoken.some(text => text.includes("played queen to h4")), spoken.join("|"));
        compare(match.moves.get(1).second, "Qh4#");
        compare([namesWith("departed"), namesWith("lastMove"), namesWith("inCheck")], ["d8", "h4", "e1"]);
        awaitResult("Rematch");
        compare(match.resultHeadline, "Player 2 wins");
    }

    function test_piecesAreDragged() {
        startMatch("chess");
        verify(drag("e2", "e4"));
        verify(!drag("e4", "e5"), "It is Black's turn");
        verify(drag("d7", "d4"));
        verify(match.narrator.refusing);
        compare(namesWith("picked"), "d7");
        clickText("Flip");
        verify(cellItem(cell("a1")).y < cellItem(cell("a8")).y);
        verify(drag("d7", "d5"));
        click(cellItem(cell("e4")));
        compare(cell("d5").destination, true);
        verify(drag("e4", "d5"));
        compare(rowsOf(match.moves).map(row => `${row.first} ${row.second}`), ["e4 d5", "exd5 "]);
    }

    function test_aPromotionIsChosenOrCalledOff() {
        startMatch("chess");
        typeMoves("a4 b5 axb5 h6 b6 h5 bxa7 h4");
        pick("a7 b8");
        compare(focusedName(), "Queen");
        keyClick(Qt.Key_Escape);
        compare([match.moves.count, namesWith("picked")], [4, ""]);
        pick("a7 b8");
        activate("Knight");
        compare(match.moves.get(4).first, "axb8=N");
        tryVerify(() => focusedName().startsWith("b8, white knight"));
    }

    function test_blackSitsAtTheBottomAndTheArrowsFollow() {
        startMatch("chess", { opponent: "computer", level: "beginner", side: "second" });
        verify(match.input.board.flipped);
        match.input.pointAt(4, 6);
        press(Qt.Key_Up, Qt.Key_Left);
        verify(focusedName().startsWith("f6"), focusedName());
        compare(answerTo(Qt.Key_F9), "Board flipped. h1 is at the bottom right.");
    }

    function test_aListenerCanAsk() {
        startMatch("chess");
        typeMoves("e4 d5 Nc3");
        verify(linesAfter(Qt.Key_F6).startsWith("black king on e8.|black queen on d8."));
        verify(linesAfter(Qt.Key_F6, Qt.ShiftModifier).includes("white knight on c3, g1."));
        keyClick(Qt.Key_Escape);
        steerTo(cell("d5"));
        compare(answerTo(Qt.Key_F7), "Row 5: black pawn on d5.");
        compare(answerTo(Qt.Key_F8), "d5 is attacked by white knight on c3, white pawn on e4. It is defended by black queen on d8.");
        verify(linesAfter(Qt.Key_F3, Qt.ShiftModifier).includes("knight to f6"));
    }

    function test_aCaptureOfSeveralMen() {
        startMatch("draughts");
        compare(answerTo(Qt.Key_F7), "Squares 13 to 16: empty.");
        typeMoves("10-14 22-18 7-10 26-22 11-16 18-15");
        pick("10");
        compare([namesWith("destination"), namesWith("threatened")], ["19", "15 23"]);
        pick("26");
        compare([match.moves.get(3).first, namesWith("captured")], ["10x19x26", "15 23"]);
    }

    function test_aDrawIsDeclinedAndThenAccepted() {
        startMatch("draughts", { variant: "international" });
        verify(match.seats.get(0).activity.startsWith("White"));
        keyClick(Qt.Key_D, Qt.ControlModifier);
        compare(spoken.pop(), "Player 1 offers a draw. Player 2, do you accept? Ctrl+D goes to the answers.");
        verify(focused() instanceof Board);
        pick("32 28");
        compare(match.moves.count, 1);
        keyClick(Qt.Key_D, Qt.ControlModifier);
        keyClick(Qt.Key_Return);
        verify(focused() instanceof Board);
        verify(match.narrator.status.includes("declines the draw"));
        clickText("Draw");
        clickText("Accept the Draw");
        awaitResult("Rematch");
        verify(label("The players agreed to a draw."));
    }

    function test_goIsCountedByAgreement() {
        startMatch("go");
        pick("e5 c3");
        keyClick(Qt.Key_P, Qt.ControlModifier);
        clickText("Pass");
        clickText("Play On");
        typeMoves("pass pass");
        click(cellItem(cell("c3")));
        compare(namesWith("dead"), "c3");
        verify(match.narrator.status.includes("Black 81, White 6.5"), match.narrator.status);
        clickText("Agree");
        keyClick(Qt.Key_P, Qt.ControlModifier);
        awaitResult("Rematch");
        compare(match.resultHeadline, "Player 1 wins");
    }

    function test_theSetupIsHonestAboutTheBigBoard() {
        App.openSetup("go");
        setup.variant.chooseKey("13");
        tabTo("Variant");
        verify(answerTo(Qt.Key_Right).includes("much weaker"));
        verify(named("variantNote").text.includes("much weaker"));
    }

    function test_theBoardKeepsItsRoomWhenTheWindowShrinks() {
        startMatch("chess");
        resizeTo(960, 540);
        tryVerify(() => find(item => item instanceof SeatCard).width <= 230);
    }

    function test_theClocksAreShownAndSaid() {
        startMatch("go", { clock: "10+5", handicap: "4" });
        compare([match.mover, cells().filter(cell => cell.owner === 0).length], [1, 4]);
        compare(named("clock").text, "10:00");
        verify(answerTo(Qt.Key_F2).includes("has 10 minutes and 0 seconds"));
    }

    function test_aFileIsOpenedReplayedAndPlayedOn() {
        activate("Play");
        keyClick(Qt.Key_O, Qt.ControlModifier);
        keyClick(Qt.Key_L, Qt.ControlModifier);
        named("path").text = dataFolder;
        keyClick(Qt.Key_Return);
        for (let presses = 0; presses < 20 && !focusedName().startsWith("sample.pgn"); ++presses)
            keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        tryVerify(() => focusedName().startsWith('Game 1: Ada against Bo <b>"B"</b>. Black won.'));
        press(Qt.Key_Down, Qt.Key_Return);
        verify(named("status").text.startsWith("Game 2 cannot be read. Line 10"), named("status").text);
        press(Qt.Key_Down, Qt.Key_Return, Qt.Key_End);
        verify(focusedName().endsWith("The file gives the result: Cy wins."), focusedName());
        activate("Play On");
        opponent().chooseKey("guest");
        keyClick(Qt.Key_Return);
        compare([match.moves.get(0).second, match.fromFile, match.canUndo], ["h5", true, false]);
        match.discard();
    }

    name: "Classics"
}
