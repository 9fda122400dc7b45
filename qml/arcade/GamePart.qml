// Loads a part that a game draws itself: for ping_pong's Field, games/ping_pong/PingPongField.qml.
// The games for one player all share theirs.
import QtQuick
import GameVerse

Loader {
    required property string gameKey
    required property string part

    function sourceFor(key: string): string {
        const name = key.split("_").map(word => word.charAt(0).toUpperCase() + word.slice(1)).join("");
        return App.library.isSolo(key) ? `arcade/Solo${part}.qml` : `games/${key}/${name}${part}.qml`;
    }

    source: gameKey === "" ? "" : `qrc:/qt/qml/GameVerse/qml/${sourceFor(gameKey)}`
}
