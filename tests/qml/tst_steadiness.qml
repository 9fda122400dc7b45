// Nothing that can be clicked moves while a game goes on.
import QtQuick
import QtQuick.Templates as T
import GameVerse

ShellCase {
    function places() {
        settle();
        wait(30);
        const found = {};
        for (const item of itemsUnder(find(item => item instanceof Page))) {
            if (item instanceof T.AbstractButton || item.objectName.startsWith("cell "))
                found[item.objectName || item.text] = String(item.mapToItem(null, 0, 0, item.width, item.height));
        }
        return found;
    }

    function cleanupTestCase() {
        Settings.resetToDefaults();
    }

    function test_game_data() {
        const games = { chess: "e4 d5 exd5 Qxd5 Qh5 Qe5+", draughts: "11-15 22-18 15x22", go: "a2 a1 b1 e5 pass pass e5 agree e5 agree" };
        const rows = [];
        for (const key in games) {
            for (const [language, scale, width, height] of [["en", "100", 1280, 720], ["es", "100", 960, 540], ["es", "200", 1280, 720], ["ar", "150", 1280, 720]])
                rows.push({ tag: `${key} ${language} ${scale}% ${width}`, key: key, moves: games[key], language: language, scale: scale, size: [width, height] });
        }
        return rows;
    }

    function test_game(row) {
        Settings.language.choice.chooseKey(row.language);
        Settings.textSize.choice.chooseKey(row.scale);
        resizeTo(...row.size);
        startMatch(row.key, { clock: "5+3" });
        const first = places();
        const expectSteady = after => {
            const now = places();
            compare(Object.keys(first).filter(name => name in now && now[name] !== first[name]), [], after);
        };
        for (const move of row.moves.split(" ")) {
            verify(match.play(move), move);
            expectSteady(move);
        }
        match.play("nonsense");
        expectSteady("a refusal");
        match.offerDraw();
        expectSteady("an offer");
    }

    name: "Steadiness"
}
