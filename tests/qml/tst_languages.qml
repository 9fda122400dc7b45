// Changing the language, and what mirrors in Arabic.
import QtQuick
import GameVerse

ShellCase {
    function use(code) {
        Settings.language.choice.chooseKey(code);
        settle();
    }

    function leftEdgeOf(item) {
        return item.mapToItem(null, 0, 0).x;
    }

    function shownTexts() {
        return itemsUnder(this).filter(item => item instanceof Text).map(item => item.text);
    }

    function cleanup() {
        App.openMenu();
        use("system");
    }

    function test_aClickChangesEveryTextAtOnce() {
        const menu = shownTexts();
        activate("Settings");
        const english = menu.concat(shownTexts()).filter(text => /^[A-Z][a-z]{3,}/.test(text));
        verify(english.length > 30);
        for (const name of ["Español", "العربية"]) {
            click(named(name));
            const settings = shownTexts();
            verify(focusedName().includes(name), "The focus stays on the choice");
            goBack();
            const same = settings.concat(shownTexts()).filter(text => english.includes(text));
            compare(same.filter(text => !["GameVerse Arena", "English", "Español", "Enter"].includes(text)), []);
            App.openSettings();
        }
        click(named("English"));
        goBack();
        compare(shownTexts(), menu);
    }

    function test_oneArrowGoesRoundAllTheLanguages() {
        activate("Settings");
        tabTo("Language");
        const visited = Array.from(Array(4), () => {
            keyClick(Qt.Key_Right);
            return Settings.language.choice.key;
        });
        compare(visited, ["en", "es", "ar", "system"]);
    }

    function test_theLibraryFindsAGameByEitherName() {
        use("es");
        App.openLibrary();
        for (const name of ["ajedrez", "chess"]) {
            library.search = name;
            compare(rowsOf(library.games).map(game => game.name), ["Ajedrez"]);
        }
        library.search = "";
        const saysEnglish = rowsOf(library.games).filter(game => /inglés/i.test(game.boardLabel));
        compare(saysEnglish.map(game => game.key), ["word_tic_tac_toe", "subwords", "trivia"]);
    }

    // A layout that does not settle warns, and that fails the test.
    function test_theLibrarysHeaderSettlesAtEverySize() {
        use("es");
        App.openLibrary();
        for (const size of [[960, 540], [1280, 720]]) {
            resizeTo(...size);
            wait(50);
            verify(leftEdgeOf(named("Palabras")) + named("Palabras").width <= width);
        }
    }

    function test_arabicMirrorsTheScreenButNotTheBoard() {
        for (const code of ["en", "ar"]) {
            use(code);
            startMatch("chess");
            compare(leftEdgeOf(find(item => item instanceof Heading)) > width / 2, code === "ar");
            verify(leftEdgeOf(named("cell 0 0")) < leftEdgeOf(named("cell 7 0")));
            match.input.pointAt(3, 3);
            keyClick(Qt.Key_Right);
            compare(match.input.cursorColumn, 4);
        }
    }

    function test_arabicLeavesTheCourtsScoresOnTheirSides() {
        use("ar");
        startMatch("ping_pong");
        const [left, right] = rowsOf(arcade.scores).map(row => leftEdgeOf(find(item => item instanceof Text && item.text.includes(row.name))));
        verify(left < right);
    }

    name: "Languages"
}
