// The statistics, the history and the achievements, after real matches.
import QtQuick
import GameVerse

ShellCase {
    property var games: []

    function initTestCase() {
        games = everyGame();
    }

    function playMatches(key, moves, count) {
        for (let played = 0; played < count; ++played) {
            startMatch(key);
            for (const move of moves.split(" "))
                verify(match.play(move));
        }
        App.openMenu();
    }

    function openStatistics() {
        playMatches("classic_tic_tac_toe", "a1 b1 a2 b2 a3", 9);
        playMatches("sus", "b3 a3 c3 a1 b1 c1 a2 c2 b2", 1);
        activate("Profiles");
        activate("View Stats");
        tryVerify(() => focusedName().startsWith("All games"));
    }

    function facts() {
        return rowsOf(statistics.facts).map(fact => `${fact.label}: ${fact.value}`);
    }

    function results() {
        return rowsOf(history.rows).map(row => row.cells[0]);
    }

    function test_theTableHasARowForEveryGame() {
        openStatistics();
        verify(focusedName().startsWith("All games: played 10, won 9, lost 0, drawn 1, win rate 90%"), focusedName());
        compare(rowsOf(statistics.rows).slice(1).map(row => row.cells[0]), games.map(game => game.name));
        for (const fact of ["Current streak: 0", "Best streak: 9", `Games played: 2 of ${games.length}`])
            verify(facts().includes(fact), fact);
        tabTo("All games. Last 10: 9 won, 0 lost, 1 drawn. Newest first: Draw, Win");
    }

    function test_theCardFollowsTheChosenRow() {
        openStatistics();
        press(...Array(5).fill(Qt.Key_Down));
        for (const fact of ["As X: 9", "As O: 0", "Single Game: 9", "Best of 5: 0"])
            verify(facts().includes(fact), fact);
        clickText("SUS");
        for (const fact of ["As S: 1", "Points for: 0", "Best margin: No win yet"])
            verify(facts().includes(fact), fact);
        keyClick(Qt.Key_End);
        compare(statistics.chosenRow, games.length);
        verify(focusedName().endsWith("not played yet."));
        press(Qt.Key_Home, Qt.Key_PageDown);
        verify(statistics.chosenRow >= 9);
    }

    function test_historyComesInPagesOfEight() {
        openStatistics();
        activate("Recent Matches");
        tryCompare(history, "summary", "Page 1");
        compare(results(), ["Draw 0–0", ...Array(7).fill("Win 1–0")]);
        verify(focusedName().startsWith("Result: Draw, 0 to 0. Game: SUS."), focusedName());
        tabTo("Previous, unavailable");
        activate("Next");
        tryCompare(history, "pageNumber", 2);
        compare(results().length, 2);
        compare(focusedName(), "Next, unavailable");
        keyClick(Qt.Key_PageUp);
        tryCompare(history, "pageNumber", 1);
    }

    function test_historyFiltersStepAndHandTheirGameBack() {
        openStatistics();
        clickText("SUS");
        keyClick(Qt.Key_Return);
        tryVerify(() => results().length === 1);
        click(named("resultFilter"));
        tryVerify(() => label("No matches."));
        mouseClick(named("gameFilter"), 20, 20, Qt.RightButton);
        press(Qt.Key_Up, Qt.Key_Up);
        compare(focusedName(), "Game: Classic Tic-Tac-Toe");
        tryVerify(() => results().length === 8);
        keyClick(Qt.Key_Escape);
        verify(focusedName().startsWith("Classic Tic-Tac-Toe: played 9"), focusedName());
    }

    function test_anExportThatCannotBeWrittenSaysWhy() {
        openStatistics();
        activate("Recent Matches");
        activate("Export CSV");
        verify(focusedName().endsWith("Matches of Player 1.csv"));
        type("/no/such/folder/a.csv");
        keyClick(Qt.Key_Return);
        tryVerify(() => spoken.some(text => text.startsWith("/no/such/folder/a.csv was not written")));
    }

    function test_achievementsShowDatesProgressAndFilters() {
        openStatistics();
        goBack();
        activate("View Stats");
        tryCompare(statistics, "unlockedCount", 6);
        activate("Achievements: 6 / 12");
        verify(/^First Victory\..*Unlocked on .* \(UTC\)\.$/.test(focusedName()), focusedName());
        press(Qt.Key_Down, Qt.Key_Down);
        verify(focusedName().endsWith("Locked: 10 of 25."), focusedName());
        keyClick(Qt.Key_Left);
        compare(rowsOf(achievements.rows).map(row => row.standing), ["Locked: 0 of 1", "Locked", "Locked"]);
    }

    function test_aToastBlocksNothingAndAClickDismissesIt() {
        startMatch("pyramid_tic_tac_toe");
        typeMoves("a1 b2 b1 c2 c1");
        awaitResult("Rematch");
        tryVerify(() => spoken.includes("Achievement unlocked: First Victory."), 20000);
        compare(focusedName(), "Rematch");
        tryVerify(() => label("First Victory").mapToItem(null, 0, 0).y < height - 70);
        clickText("First Victory");
        verify(!App.toasts.showing);
    }

    name: "Statistics"
}
