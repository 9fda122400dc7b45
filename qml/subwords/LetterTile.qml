// One letter. A used tile sinks, and fades.
import QtQuick
import GameVerse

Item {
    id: tile

    required property string letter
    required property bool used
    property color tint: Theme.accent
    property bool lit

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: 0.08 * tile.height
        radius: face.radius
        color: tile.used ? "transparent" : Theme.mix(Theme.raised, tile.tint, 0.55)
    }

    Rectangle {
        id: face
        y: tile.used ? 0.08 * tile.height : 0
        width: tile.width
        height: 0.92 * tile.height
        radius: 0.18 * tile.width
        color: tile.used ? Theme.background : tile.lit ? Theme.hovered : Theme.raised
        border.color: tile.used ? Theme.edge : tile.tint
        border.width: tile.used || tile.width < 40 ? 1 : 2

        Behavior on y {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        Label {
            anchors.centerIn: parent
            text: tile.letter
            color: tile.used ? Theme.muted : Theme.text
            font.pixelSize: Math.max(1, 0.56 * tile.width)
            font.weight: tile.used ? Font.Normal : Font.Bold
        }
    }
}
