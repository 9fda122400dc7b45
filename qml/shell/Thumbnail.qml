// A game as a picture, centred in whatever room it is given. The picture reads the key from its parent.
import QtQuick
import GameVerse

Loader {
    required property string gameKey

    source: gameKey === "" ? "" : `qrc:/qt/qml/GameVerse/qml/${Games.pictureOf(gameKey)}`
}
