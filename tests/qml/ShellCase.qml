// The whole interface under test, with the means to use it as a player does.
import QtQuick
import QtTest
import GameVerse

TestCase {
    id: suite

    /// The models of the screens that are on the stack.
    property var screens: stackedScreens()
    readonly property MenuModel menu: screens[0]
    readonly property DataFileModel dataFile: menu.dataFile
    readonly property KeptMatches kept: menu.kept
    readonly property Profiles profiles: menu.profiles
    // Each of these is null while its screen is not open.
    readonly property LibraryModel library: screenCalled("Library")
    readonly property var setup: screenCalled("Setup")
    readonly property BoardSession match: screenCalled("Match")
    readonly property SubwordsSession subwords: screenCalled("Subwords")
    readonly property TriviaSession trivia: screenCalled("Trivia")
    readonly property ArcadeSession arcade: screenCalled("PingPong") ?? screenCalled("Solo")
    readonly property ReplayModel replay: screenCalled("Replay")
    readonly property StatisticsModel statistics: screenCalled("Statistics")
    readonly property HistoryModel history: screenCalled("History")
    readonly property AchievementsModel achievements: screenCalled("Achievements")
    readonly property FileChooser fileChooser: screenCalled("OpenFile")
    readonly property FileChooser packChooser: screenCalled("ImportPack")
    readonly property PackPreviewModel packPreview: screenCalled("PackPreview")
    readonly property GameFileModel gameFile: screenCalled("GameFile")

    readonly property string dataFolder: decodeURIComponent(String(Qt.resolvedUrl("../data")).replace("file://", ""))
    /// What has been announced since the test began.
    property var spoken: []

    /// Where the window's language has its translations.
    readonly property var contexts: Settings.languageCode === "en" ? [] : contextsIn(`../../translations/gameverse_${Settings.languageCode}.ts`)

    function contextsIn(path) {
        const request = new XMLHttpRequest(); // qmllint disable
        request.open("GET", Qt.resolvedUrl(path), false);
        request.send();
        return request.responseText.match(/<name>[^<]*/g).map(tag => tag.slice("<name>".length));
    }

    /// The English text, and whatever the window's language makes of it.
    function wordingsOf(english) {
        return Array.of(english).concat(contexts.map(context => qsTranslate(context, english)));
    }

    function stackedScreens() {
        return rowsOf(App.navigator.stack).map(row => row.screen);
    }

    function screenCalled(name) {
        return screens.find(screen => screen.name === name) ?? null;
    }

    function topScreen() {
        return screens[screens.length - 1];
    }

    function goBack() {
        topScreen().goBack();
    }

    function viewStatistics() {
        App.openProfiles();
        topScreen().viewStatistics(0);
    }

    /// Speech waits for a new screen to settle, or for a key.
    function hearHeldSpeech() {
        keyClick(Qt.Key_Shift);
    }

    function init() {
        failOnWarning(/.*/);
        resizeTo(1280, 720);
        dataFile.open(":memory:");
        tryCompare(dataFile, "ready", true);
        do
            App.toasts.dismiss();
        while (App.toasts.showing);
        hearHeldSpeech();
        spoken = [];
        tryVerify(() => focusedName() !== "" && named("step puzzle") !== null);
    }

    function cleanup() {
        App.openMenu();
        wait(0);
    }

    function resizeTo(width, height) {
        suite.width = width;
        suite.height = height;
        suite.Window.window.width = width;
        suite.Window.window.height = height;
        settle();
    }

    /// Lets layouts finish, so that items are where they will be drawn.
    function settle() {
        wait(0);
        grabImage(suite);
    }

    function itemsUnder(item) {
        if (!item.visible)
            return [];
        return Array.from(item.children).reduce((all, child) => all.concat(itemsUnder(child)), [item]);
    }

    /// The topmost visible item that passes the test, or null.
    function find(passes) {
        return itemsUnder(suite.Window.window.contentItem).filter(passes).pop() ?? null;
    }

    function named(objectName) {
        return find(item => item.objectName === objectName);
    }

    function label(text) {
        const wordings = wordingsOf(text);
        return find(item => item instanceof Text && wordings.includes(item.text));
    }

    function focused() {
        return suite.Window.activeFocusItem;
    }

    /// With a field's text, as a screen reader says both.
    function focusedName() {
        if (focused() instanceof TextInput && focused().text !== "")
            return `${focused().Accessible.name}: ${focused().text}`;
        return (focused() as Board)?.cursorName ?? focused()?.Accessible.name ?? "";
    }

    /// A screen reader is given no marks of direction.
    function plain(text) {
        return text.replace(/[\u200f\u2068\u2069]/g, "");
    }

    function focusIsOn(name) {
        return wordingsOf(name).map(plain).includes(focusedName());
    }

    function click(item) {
        verify(item, "There is nothing to click");
        settle();
        mouseClick(item);
        settle();
    }

    function clickText(text) {
        tryVerify(() => label(text) !== null, 5000, `"${text}" is showing`);
        click(label(text));
    }

    function type(text) {
        for (const character of text)
            keyClick(character);
    }

    function press(...keys) {
        for (const key of keys)
            keyClick(key);
    }

    /// Presses Tab until the focus is on the control whose name begins so.
    function tabTo(name) {
        // A translation is matched whole, since a short one may well begin another.
        const isThere = () => focusedName().startsWith(plain(name)) || focusIsOn(name);
        for (let presses = 0; presses < 40 && !isThere(); ++presses)
            keyClick(Qt.Key_Tab);
        verify(isThere(), `Tab reaches "${name}", and not only "${focusedName()}"`);
    }

    function activate(name) {
        tabTo(name);
        keyClick(Qt.Key_Return);
    }

    function rowsOf(model) {
        return Array.from(Array(model.count).keys(), row => model.get(row));
    }

    /// The library's cards, under one of its filters.
    function everyGame(filter) {
        App.openLibrary();
        library.filter.chooseKey(filter ?? "");
        const games = rowsOf(library.games);
        App.openMenu();
        return games;
    }

    function everyBoardGame() {
        return everyGame("classics").concat(everyGame("tic_tac_toe")).map(game => ({ tag: game.key, key: game.key, name: game.name }));
    }

    function discardKept(key) {
        if (key in kept.summaries) {
            Games.resume(key);
            topScreen().discard();
        }
    }

    function opponent() {
        return setup.lineup.seat(1)?.player;
    }

    /// Goes straight to a match, for tests of what follows. The choices are setup keys by name.
    function startMatch(key, choices) {
        discardKept(key);
        App.openSetup(key);
        const wanted = Object.assign({ opponent: "guest", rated: "unrated", side: "first", format: "single", handicap: "0", clock: "none" }, choices);
        setup.variant.choose(0);
        setup.variant.chooseKey("9");
        for (const choice in wanted)
            (choice === "opponent" ? opponent() : setup[choice] ?? setup.odds[choice])?.chooseKey(wanted[choice]);
        setup.start();
        verify(topScreen() instanceof Session);
        settle();
        hearHeldSpeech();
    }

    /// The players are those of every team but the first. The pack is a file in tests/data.
    function startQuiz(variant, players, clock, pack) {
        discardKept("trivia");
        App.openSetup("trivia");
        setup.teamCount.choose(players.length);
        players.forEach((player, index) => setup.lineup.seat(index + 1).player.chooseKey(player));
        setup.pack.choose(0);
        setup.rated.chooseKey("unrated");
        if (pack) {
            setup.openPacks();
            topScreen().openImport();
            packChooser.go(`${dataFolder}/${pack}.csv`);
            tryCompare(App.navigator, "current", "PackPreview");
            packPreview.replace();
            tryCompare(App.navigator, "current", "Packs");
            setup.pack.chooseKey(pack);
        }
        setup.variant.chooseKey(variant);
        setup.clock.chooseKey(clock ?? "untimed");
        setup.start();
        compare(App.navigator.current, "Trivia");
        tryVerify(() => trivia.state !== TriviaSession.Idle);
        settle();
        hearHeldSpeech();
    }

    function typeMoves(moves) {
        for (const move of moves.split(" ")) {
            type(`/${move}`);
            keyClick(Qt.Key_Return);
            verify(!match.narrator.refusing, match.narrator.status);
        }
    }

    function cells() {
        return rowsOf(match.input.board.cells);
    }

    function cell(name) {
        return cells().find(cell => cell.spoken.startsWith(`${name},`));
    }

    function cellItem(cell) {
        return named(`cell ${cell.boardColumn} ${cell.boardRow}`);
    }

    function awaitResult(firstButton) {
        tryVerify(() => focusIsOn(firstButton), 5000, "The result panel opens");
    }

    width: 1280
    height: 720
    visible: true
    when: windowShown

    Shell {
        anchors.fill: parent
    }

    Connections {
        target: App.navigator

        function onChanged() {
            suite.screens = suite.stackedScreens();
        }
    }

    Connections {
        target: Voice

        function onAnnounced(text) {
            suite.spoken.push(text);
        }
    }
}
