// How a move and a result are shown: the board in view, the deciding line, and the celebration.
import QtQuick
import GameVerse

AuditCase {
    function areaOf(item) {
        return item.mapToItem(null, 0, 0, item.width, item.height);
    }

    function test_theResultLeavesTheBoardInView_data() {
        const games = { chess: "f3 e5 g4 Qh4", four_in_a_row: "1 2 1 2 1 2 1", classic_tic_tac_toe: "a1 b1 b2 c1 c3" };
        const layouts = [[960, 540, "100"], [1280, 720, "100"], [1280, 720, "200"], [1920, 1080, "100"]];
        return layouts.reduce((rows, layout) => rows.concat(Object.keys(games).map(key => ({ tag: `${key} ${layout}`, key: key, moves: games[key], layout: layout }))), []);
    }

    function test_theResultLeavesTheBoardInView(row) {
        Settings.textSize.choice.chooseKey(row.layout[2]);
        resizeTo(row.layout[0], row.layout[1]);
        startMatch(row.key);
        typeMoves(row.moves);
        match.showResult();
        awaitResult("Rematch");
        settle();
        verify(intersection(areaOf(front()), areaOf(named("board").drawing)).width <= 0);
        verify(named("decidingLine"));
        audit();
    }

    function test_thePanelMakesWayWhenTheWindowChanges() {
        startMatch("chess");
        typeMoves("f3 e5 g4 Qh4");
        awaitResult("Rematch");
        resizeTo(1900, 700);
        tryVerify(() => intersection(areaOf(front()), areaOf(named("board").drawing)).width <= 0);
    }

    function test_onlyAWinIsCelebratedAndQuietlyWithReducedMotion_data() {
        const win = "a1 b1 a2 b2 a3";
        return [{ tag: "win", moves: win, trophy: true, confetti: true },
                { tag: "reduced", moves: win, reduced: true, trophy: true, confetti: false },
                { tag: "draw", moves: "b2 a1 a2 c2 b1 b3 a3 c1 c3", trophy: false, confetti: false }];
    }

    function test_onlyAWinIsCelebratedAndQuietlyWithReducedMotion(row) {
        Settings.reducedMotion.on = row.reduced ?? false;
        startMatch("classic_tic_tac_toe");
        typeMoves(row.moves);
        match.showResult();
        compare([named("trophy") !== null, named("confetti") !== null], [row.trophy, row.confetti]);
        tryVerify(() => !named("confetti"));
    }

    function test_aLossToTheComputerIsNotCelebrated() {
        startMatch("chess", { opponent: "computer" });
        match.resign(0);
        awaitResult("Rematch");
        verify(!named("trophy") && !named("decidingLine"));
    }

    function test_aMoveShowsWhatItDid_data() {
        return [{ tag: "capture", key: "go", before: "a2 a1", move: "b1" },
                { tag: "crowning", key: "chess", before: "e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nc6", move: "bxa8=Q" },
                { tag: "scoring", key: "sus", before: "a1 a2", move: "a3" }];
    }

    function test_aMoveShowsWhatItDid(row) {
        for (const reduced of [true, false]) {
            Settings.reducedMotion.on = reduced;
            startMatch(row.key);
            typeMoves(row.before);
            verify(!named(row.tag));
            match.playTyped(row.move);
            compare(named(row.tag) === null, reduced);
            tryVerify(() => !named(row.tag));
        }
    }

    name: "Finish"
}
