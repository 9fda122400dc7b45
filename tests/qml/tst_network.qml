// The network screens and dialogs, audited with the largest text and in the smallest window.
import QtQuick
import GameVerse

AuditCase {
    readonly property OnlinePlay network: screenCalled("Network")?.network ?? null
    // Qt 6.4's qmllint fails on any file that imports this module.
    readonly property var guest: Qt.createQmlObject("import QtWebSockets; WebSocket { readonly property bool connected: status === WebSocket.Open }", this)
    readonly property string longName: "Wolfgang Amadeus Mozarts"

    function send(type, fields) {
        guest.sendTextMessage(JSON.stringify(Object.assign({ v: 1, type: type }, fields)));
    }

    function connectGuest(token) {
        guest.url = `ws://${network.address}`;
        guest.active = true;
        tryCompare(guest, "connected", true);
        send("join", { id: network.gameId, name: longName, token: token.repeat(32) });
    }

    function awaitScreen(screen) {
        tryCompare(App.navigator, "current", screen);
        settle();
    }

    function create(game) {
        network.newGame.game.chooseKey(game);
        network.newGame.side.chooseKey("first");
        network.newGame.odds.handicap.choose(0);
        network.newGame.clock.chooseKey("30+20");
        network.newGame.address.chooseKey("127.0.0.1");
        audit();
        activate("Create Game");
        awaitScreen("Waiting");
    }

    function host(game) {
        activate("Network Play");
        activate("Host a Game");
        create(game);
    }

    function cleanup() {
        guest.active = false;
        App.openMenu();
        wait(0);
    }

    function test_everyScreen_data() {
        return [{ tag: "200%", scale: "200", size: [1280, 720] }, { tag: "150%", scale: "150", size: [1280, 720] }, { tag: "small", scale: "100", size: [960, 540] }];
    }

    function test_everyScreen(layout) {
        Settings.textSize.choice.chooseKey(layout.scale);
        resizeTo(...layout.size);
        activate("Network Play");
        activate("Join");
        verify(wordingsOf("Paste an invitation, or type a server's address.").includes(named("status").text));
        audit();
        activate("Host a Game");
        create("go");
        audit();
        keyClick(Qt.Key_Escape);
        awaitScreen("Lobby");
        audit();
        activate("Join by ID");
        type("nonsense");
        keyClick(Qt.Key_Return);
        audit();
        keyClick(Qt.Key_Escape);

        activate("New Game");
        create("chess");
        connectGuest("a");
        awaitScreen("NetworkMatch");
        audit();
        guest.active = false;
        tryVerify(() => network.match.trouble !== "");
        audit();
        connectGuest("a");
        keyClick(Qt.Key_Escape);
        audit();
        keyClick(Qt.Key_Escape);
        network.match.play("e4");
        tryCompare(network.match, "mover", 1);
        send("move", { move: "e5" });
        send("say", { phrase: "goodbye" });
        tryVerify(() => network.match.phrases.latest !== "");
        activate("Say");
        audit();
        keyClick(Qt.Key_Escape);
        keyClick(Qt.Key_Escape);
        audit();
        activate("Resign");
        awaitResult("Well Played!");
        send("rematch");
        tryVerify(() => network.match.rematchNote !== "");
        audit();
        keyClick(Qt.Key_Escape);
        audit();
    }

    function test_aPickedPieceStaysPickedThroughOtherNews() {
        host("draughts");
        connectGuest("b");
        awaitScreen("NetworkMatch");
        const isPicked = () => rowsOf(network.match.input.board.cells).some(cell => cell.picked);
        for (const cell of rowsOf(network.match.input.board.cells)) {
            network.match.input.pointAt(cell.boardColumn, cell.boardRow);
            if (network.match.input.liftAtCursor())
                break;
        }
        verify(isPicked());
        guest.active = false;
        tryVerify(() => network.match.trouble !== "");
        verify(isPicked());
    }

    function test_memoryShowsAMarkOnlyOnce() {
        host("memory_xo");
        connectGuest("c");
        awaitScreen("NetworkMatch");
        const shown = () => rowsOf(network.match.input.board.cells).filter(cell => cell.art !== "").length;
        network.match.play("a1");
        tryCompare(network.match, "mover", 1);
        send("move", { move: "b2" });
        tryCompare(network.match, "mover", 0);
        compare(shown(), 1);
        tryVerify(() => shown() === 0);
        network.match.play("c3");
        compare(shown(), 0);
    }

    function test_aWrongPortIsRefused() {
        activate("Network Play");
        activate("Host a Game");
        network.newGame.address.chooseKey("127.0.0.1");
        tabTo("Port");
        type("70000");
        keyClick(Qt.Key_Return);
        verify(named("status").text.startsWith("A port is a number"));
        verify(!network.hosting);
    }

    name: "Network"
}
