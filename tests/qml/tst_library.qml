// The library's search, filters, paging and pointer.
import QtQuick
import GameVerse

ShellCase {
    function shownKeys() {
        return rowsOf(library.games).map(game => game.key);
    }

    function hover(key) {
        for (const step of [40, 45, 50])
            mouseMove(named(key), step, step);
    }

    function test_typingAnywhereSearches() {
        activate("Play");
        type("xo");
        compare(shownKeys(), ["ultimate_xo", "infinity_xo", "memory_xo", "classic_tic_tac_toe"]);
        tryVerify(() => spoken.includes("4 games, starting with Ultimate XO."));
        tabTo("Ultimate XO");
        press(Qt.Key_Backspace, Qt.Key_Backspace);
        type("FOUR IN");
        compare(shownKeys(), ["four_in_a_row"]);
        keyClick(Qt.Key_Return);
        compare(setup.gameKey, "four_in_a_row");
    }

    function test_aSearchWithoutHitsSaysSo() {
        activate("Play");
        type("<b>%1");
        verify(label("No game matches “<b>%1”."));
        keyClick(Qt.Key_Return);
        compare(App.navigator.current, "Library");
    }

    function test_escapeClearsTheSearchBeforeLeaving() {
        activate("Play");
        type("zz");
        keyClick(Qt.Key_Escape);
        compare(library.search, "");
        compare(focusedName(), "Chess");
        keyClick(Qt.Key_Escape);
        compare(App.navigator.current, "Menu");
    }

    function test_filtersShareOutTheGames() {
        activate("Play");
        const all = shownKeys();
        tabTo("Show: All");
        press(Qt.Key_Right, Qt.Key_Right, Qt.Key_Right);
        compare(shownKeys(), ["chess", "draughts", "go", "four_in_a_row"]);
        let shelved = shownKeys();
        for (const shelf of ["Tic-Tac-Toe", "Words", "Arcade"]) {
            clickText(shelf);
            shelved = shelved.concat(shownKeys());
        }
        compare(shelved, all);
    }

    function test_theStarAndItsKeyMakeAFavourite() {
        activate("Play");
        keyClick(Qt.Key_D, Qt.ControlModifier);
        compare(spoken.pop(), "Chess is a favourite.");
        verify(focused().Accessible.description.startsWith("A favourite."));
        click(itemsUnder(named("go")).find(item => item.objectName === "star"));
        clickText("Favourites");
        compare(shownKeys(), ["chess", "go"]);
    }

    function test_theFocusLeavesAControlThatANewLayoutHides() {
        activate("Play");
        tabTo("Show: All");
        Settings.textSize.choice.chooseKey("200");
        verify(!named("filter"));
        tryVerify(() => focused().visible);
    }

    function test_tabVisitsEachPartOnce() {
        activate("Play");
        const visited = Array.from(Array(4), () => {
            keyClick(Qt.Key_Tab);
            return focusedName();
        });
        compare(visited, ["Back", "Search", "Show: All", "Chess"]);
    }

    function test_keysMoveThroughTheGrid_data() {
        return [
            { tag: "down", keys: [Qt.Key_Down, Qt.Key_Right], index: 4 },
            { tag: "top edge", keys: [Qt.Key_Right, Qt.Key_Up], index: 1 },
            { tag: "a screenful", keys: [Qt.Key_PageDown], index: 9 },
            { tag: "and back", keys: [Qt.Key_Right, Qt.Key_PageDown, Qt.Key_PageUp], index: 1 },
            { tag: "end", keys: [Qt.Key_End], index: -1 },
            { tag: "home", keys: [Qt.Key_End, Qt.Key_Home], index: 0 },
            { tag: "a smaller screenful", keys: [Qt.Key_PageDown], index: 4, size: [960, 540] }
        ];
    }

    function test_keysMoveThroughTheGrid(row) {
        resizeTo(...(row.size ?? [1280, 720]));
        activate("Play");
        settle();
        press(...row.keys);
        compare(focused().objectName, shownKeys().slice(row.index)[0]);
        const top = focused().mapToItem(named("games"), 0, 0).y;
        verify(top >= 0 && top + focused().height <= named("games").height);
    }

    function test_hoveringFocusesExceptWhileTyping() {
        activate("Play");
        settle();
        hover("go");
        compare(focusedName(), "Go");
        type("tic");
        hover("misere_tic_tac_toe");
        compare(focusedName(), "Search: tic");
    }

    function test_shiftEnterAfterASearchContinues() {
        startMatch("sus");
        typeMoves("a1");
        match.keepForLater();
        type("sus");
        keyClick(Qt.Key_Return, Qt.ShiftModifier);
        compare([App.navigator.current, match.moves.count], ["Match", 1]);
    }

    name: "Library"
}
