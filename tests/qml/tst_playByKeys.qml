// Every board game, from the main menu to its result against the computer, by keys alone.
import QtQuick

PlayingCase {
    function test_game_data() {
        return everyBoardGame();
    }

    function test_game(game) {
        activate("Play");
        for (let presses = 0; presses < 40 && focusedName() !== game.name; ++presses)
            keyClick(Qt.Key_Right);
        press(Qt.Key_Return, Qt.Key_Return);
        compare(match.title, game.name);

        const isFinished = playToResult(symbol => keyClick(symbol.toLowerCase()), cell => {
            steerTo(cell);
            keyClick(among([Qt.Key_Return, Qt.Key_Space]));
        });
        if (!isFinished) {
            keyClick(Qt.Key_R, Qt.ControlModifier);
            activate("Resign");
            awaitResult("Rematch");
        }
        activate("Return to Library");
        compare(focusedName(), game.name);
    }

    name: "PlayByKeys"
}
