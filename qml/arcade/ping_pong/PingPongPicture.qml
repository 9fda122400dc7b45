// A rally, for the library's card and the setup.
import QtQuick
import GameVerse

Item {
    id: picture

    PingPongCourt {
        id: court
        anchors.centerIn: parent
        width: Math.min(picture.width, 1.4 * picture.height)
        height: width / 1.4

        Rectangle {
            x: 0.07 * court.width
            y: 0.16 * court.height
            width: 0.05 * court.width
            height: 0.36 * court.height
            radius: width / 2
            color: court.leftRubber
        }

        Rectangle {
            x: 0.88 * court.width
            y: 0.48 * court.height
            width: 0.05 * court.width
            height: 0.36 * court.height
            radius: width / 2
            color: court.rightRubber
        }

        Rectangle {
            x: 0.64 * court.width
            y: 0.52 * court.height
            width: 0.085 * court.width
            height: width
            radius: width / 2
            color: court.ball
        }
    }
}
