// Loads a part that a game draws itself: for ping_pong's Field, games/ping_pong/PingPongField.qml.
import QtQuick

Loader {
    required property string gameKey
    required property string part
    readonly property string typeName: gameKey.split("_").map(word => word.charAt(0).toUpperCase() + word.slice(1)).join("") + part

    source: gameKey === "" ? "" : `qrc:/qt/qml/GameVerse/qml/games/${gameKey}/${typeName}.qml`
}
