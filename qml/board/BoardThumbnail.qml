// The position that pictures a board game, in a Thumbnail.
import QtQuick
import GameVerse

Item {
    id: picture

    readonly property Showcase showcase: Showcase {
        gameKey: (picture.parent as Thumbnail)?.gameKey ?? ""
    }

    BoardPicture {
        anchors.centerIn: parent
        layout: BoardLayout {
            board: picture.showcase
            roomWidth: picture.width
            roomHeight: picture.height
        }
    }
}
