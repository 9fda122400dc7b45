// A game as a picture, centred in whatever room it is given.
import QtQuick
import GameVerse

Item {
    id: thumbnail

    required property string gameKey
    readonly property BoardModel board: App.library.showcaseOf(gameKey)

    GamePart {
        anchors.fill: parent
        gameKey: App.library.showcaseOf(thumbnail.gameKey) ? "" : thumbnail.gameKey
        part: "Picture"
    }

    BoardPicture {
        anchors.centerIn: parent
        layout: BoardLayout {
            board: thumbnail.board
            roomWidth: thumbnail.width
            roomHeight: thumbnail.height
        }
    }
}
