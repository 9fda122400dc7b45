// Every board game, from the main menu to its result against the computer, by keys alone.
import QtQuick

PlayingCase {
    function steerTo(cell) {
        const input = match.input;
        for (let presses = 0; presses < 60; ++presses) {
            if (input.cursorColumn !== cell.boardColumn)
                keyClick(input.cursorColumn < cell.boardColumn ? Qt.Key_Right : Qt.Key_Left);
            else if (input.cursorRow !== cell.boardRow)
                keyClick(input.cursorRow < cell.boardRow ? Qt.Key_Up : Qt.Key_Down);
            else
                break;
        }
        compare(focused(), cellItem(cell));
    }

    function test_game_data() {
        return everyBoardGame();
    }

    function test_game(game) {
        activate("Play");
        for (let presses = 0; presses < 40 && focusedName() !== game.name; ++presses)
            keyClick(Qt.Key_Right);
        press(Qt.Key_Return, Qt.Key_Return);
        compare(match.title, game.name);

        playToResult(symbol => keyClick(symbol.toLowerCase()), cell => {
            steerTo(cell);
            keyClick(among([Qt.Key_Return, Qt.Key_Space]));
        });
        activate("Return to Library");
        compare(focusedName(), game.name);
    }

    name: "PlayByKeys"
}
