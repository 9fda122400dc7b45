// Every board game, from the main menu to its result between two people, by mouse alone.
import QtQuick
import GameVerse

PlayingCase {
    function scrollTo(key) {
        const grid = named("games");
        const inSight = () => {
            const card = named(key);
            return card && card.mapToItem(grid, 0, card.height / 2).y < grid.height;
        };
        for (let turns = 0; turns < 60 && !inSight(); ++turns) {
            mouseWheel(grid, grid.width / 2, grid.height / 2, 0, -120);
            tryCompare(grid, "moving", false);
        }
    }

    function test_game_data() {
        return everyBoardGame();
    }

    function test_game(game) {
        clickText("Play");
        scrollTo(game.key);
        click(named(game.key));
        while (opponent().key !== "guest")
            click(named("player2"));
        clickText("Start Match");
        compare(match.title, game.name);

        const isFinished = playToResult(symbol => click(named(`token ${symbol}`)), cell => click(cellItem(cell)));
        for (const button of isFinished ? ["Return to Library"] : ["Resign", "Player 2 Resigns", "Return to Library"])
            clickText(button);
        compare(App.navigator.current, "Library");
    }

    name: "PlayByMouse"
}
