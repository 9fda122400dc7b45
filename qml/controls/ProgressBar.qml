// How far a long job has come, from 0 to 1.
import QtQuick
import QtQuick.Templates as T
import GameVerse

T.ProgressBar {
    id: bar

    required property string label

    implicitHeight: Theme.gap
    Accessible.role: Accessible.ProgressBar
    Accessible.name: label

    background: Rectangle {
        radius: height / 2
        color: Theme.raised
        border.color: Theme.edge
    }

    contentItem: Item {
        Rectangle {
            anchors.left: parent.left
            width: bar.position * parent.width
            height: parent.height
            radius: height / 2
            color: Theme.accent
        }
    }
}
