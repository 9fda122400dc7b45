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
        return match.phase === MatchModel.MatchOver;
    }

    function plausibleCells() {
        const all = cells();
        const choices = [
            all.filter(cell => cell.destination),
            all.filter(cell => cell.owner < 0 && cell.spoken.endsWith("in play")),
            match.howToType.includes("dash") ? all.filter(cell => cell.owner === match.mover) : [],
            all.filter(cell => cell.owner < 0 && !cell.blocked)
        ];
        return Array.from(choices).find(cells => cells.length > 0);
    }

    function playToResult(pickToken, pickCell) {
        seed = 1;
        for (let picks = 0; picks < 2000 && !isOver(); ++picks) {
            const tokens = rowsOf(match.input.board.tray);
            if (tokens.length > 0)
                pickToken(among(tokens.filter(token => token.available)).symbol);
            pickCell(among(plausibleCells()));
            tryVerify(() => match.phase !== MatchModel.ComputerToMove, 30000);
        }
        verify(isOver());
        awaitResult("Rematch");
        verify(/ wins$|^It is a draw$/.test(match.resultHeadline), match.resultHeadline);
        verify(label(match.resultHeadline));
    }
}
