// A board as a picture, centred in whatever room it is given.
import QtQuick
import GameVerse

Item {
    id: thumbnail

    required property BoardModel board

    BoardPicture {
        anchors.centerIn: parent
        layout: BoardLayout {
            board: thumbnail.board
            roomWidth: thumbnail.width
            roomHeight: thumbnail.height
        }
    }
}
