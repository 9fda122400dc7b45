// Plays any board game to its result, knowing only what the screen shows.
import QtQuick
import GameVerse

ShellCase {
    property int seed: 1

    function among(items) {
        seed = seed * 16807 % 2147483647;
        return items[seed % items.length];
    }

    function isOver() {
        return match.phase === BoardSession.MatchOver;
    }

    function plausibleCells() {
        const all = cells();
        const choices = [
            all.filter(cell => cell.destination),
            all.filter(cell => cell.owner < 0 && cell.spoken.endsWith("in play")),
            match.howToType.includes("dash") || match.input.board.chequered ? all.filter(cell => cell.owner === match.mover) : [],
            all.filter(cell => cell.owner < 0 && !cell.blocked)
        ];
        return Array.from(choices).find(cells => cells.length > 0);
    }

    function steerTo(cell) {
        const input = match.input;
        const [left, right, down, up] = input.board.flipped ? [Qt.Key_Right, Qt.Key_Left, Qt.Key_Up, Qt.Key_Down] : [Qt.Key_Left, Qt.Key_Right, Qt.Key_Down, Qt.Key_Up];
        const reach = input.board.numbered ? 1 : 0;
        for (let presses = 0; presses < 60; ++presses) {
            const across = cell.boardColumn - input.cursorColumn;
            if (Math.abs(across) > reach)
                keyClick(across > 0 ? right : left);
            else if (input.cursorRow !== cell.boardRow)
                keyClick(input.cursorRow < cell.boardRow ? up : down);
            else
                break;
        }
        verify(focused() instanceof Board && cellItem(cell).hasCursor);
    }

    function playToResult(pickToken, pickCell) {
        seed = 1;
        for (let picks = 0; picks < 2000 && !isOver(); ++picks) {
            // The classics take too long at random. Their own suite plays each to a result.
            if (match.input.board.flippable && match.moves.count > 3)
                return false;
            const tokens = rowsOf(match.input.board.tray);
            if (tokens.length > 0)
                pickToken(among(tokens.filter(token => token.available)).symbol);
            pickCell(among(plausibleCells()));
            tryVerify(() => match.phase !== BoardSession.ComputerToMove, 30000);
        }
        verify(isOver());
        awaitResult("Rematch");
        verify(/ wins$|^It is a draw$/.test(match.resultHeadline), match.resultHeadline);
        verify(label(match.resultHeadline));
        return true;
    }
}
