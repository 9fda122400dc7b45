// Find Nearby and a server's screens, audited with the largest text and in the smallest window.
// It needs LobbyCrowd, in a network namespace.
import QtQuick
import GameVerse
import "../qml"

AuditCase {
    readonly property OnlinePlay network: screenCalled("Network")?.network ?? null

    function awaitScreen(screen) {
        tryCompare(App.navigator, "current", screen);
        settle();
    }

    function auditView(key) {
        topScreen().view.chooseKey(key);
        tryVerify(() => topScreen().table.rows.count > 0);
        audit();
    }

    function playUntilTheOtherResigns() {
        awaitScreen("NetworkMatch");
        const moves = network.match.input.open ? ["h3", "h4", "h5"] : ["h6", "h5"];
        for (const move of moves) {
            tryVerify(() => network.match.input.open);
            network.match.play(move);
        }
        tryVerify(() => network.match.roundOver);
        awaitResult("Victory!");
    }

    function test_everyScreen_data() {
        return [{ tag: "200%", scale: "200", size: [1280, 720] }, { tag: "small", scale: "100", size: [960, 540] }];
    }

    function test_everyScreen(layout) {
        Settings.textSize.choice.chooseKey(layout.scale);
        resizeTo(...layout.size);
        activate("Network Play");
        activate("Find Nearby");
        tryVerify(() => topScreen().table.rows.count > 0);
        audit();
        goBack();

        network.name = "Player 1";
        network.typedInvitation = "127.0.0.1";
        network.followInvitation(false);
        tryVerify(() => network.calls.challenge);
        auditView("players");
        auditView("leaders");
        activate("Forget Me");
        audit();
        keyClick(Qt.Key_Escape);
        topScreen().view.chooseKey("players");
        topScreen().choose(0);
        audit();
        activate("Challenge");
        awaitScreen("Pairing");
        audit();
        keyClick(Qt.Key_Escape);
        awaitScreen("Lobby");

        activate("Quick Pairing");
        audit();
        activate("Find an Opponent");
        awaitScreen("Pairing");
        audit();
        activate("Accept");
        playUntilTheOtherResigns();
        audit();
        activate("View Final Board");
        audit();
        keyClick(Qt.Key_Escape);
        awaitScreen("Lobby");

        activate("New Tournament");
        topScreen().format.chooseKey("knockout");
        topScreen().places.chooseKey("3");
        audit();
        activate("Create Tournament");
        awaitScreen("ServerTournament");
        tryVerify(() => network.calls.text !== "");
        for (const view of ["bracket", "games", "standings"])
            auditView(view);
        goBack();
        auditView("tournaments");
        topScreen().choose(0);
        awaitScreen("ServerTournament");
        activate("Withdraw");
        audit();
        activate("Withdraw");
        tryVerify(() => topScreen().podium.length > 0);
        audit();
    }

    name: "Server"
}
