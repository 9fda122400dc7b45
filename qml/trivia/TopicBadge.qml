// A topic's symbol on its colour. One that has not been won is only a faint symbol in a ring.
import QtQuick
import GameVerse

Rectangle {
    id: badge

    /// -1 for the hub.
    required property int topic
    property bool won: true

    implicitWidth: Theme.scaled(32)
    implicitHeight: implicitWidth
    radius: width / 2
    color: !won ? "transparent" : topic < 0 ? TriviaPalette.ivory : TriviaPalette.topics[topic]
    border.color: won ? TriviaPalette.ink : Theme.edge

    Art {
        anchors.centerIn: parent
        width: (badge.won ? 0.62 : 0.42) * badge.width
        height: width
        name: badge.topic < 0 ? "ring" : `topic-${badge.topic}`
        color: badge.won ? TriviaPalette.ink : Theme.edge
    }
}
