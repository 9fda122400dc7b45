// The first side's chances after each move, in the direction of reading. Each move's row in the list
// has the same as text. A mistake has a point on it, and a click goes to its move.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Rectangle {
    id: graph

    required property ReplayModel replay
    readonly property real pitch: width / Math.max(1, replay.frames.count - 1)
    readonly property int pointSize: 9

    signal pointedAt(int index)

    implicitHeight: Theme.scaled(96)
    color: Theme.raised
    activeFocusOnTab: true
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Graph of the chances")
    Accessible.description: qsTr("Left and Right go through the moves.")

    KeyHandler {
        target: graph

        Action { name: "leftRight"; text: qsTr("Step"); onTriggered: step => graph.pointedAt(graph.replay.index + (graph.LayoutMirroring.enabled ? -step : step)) }
    }

    FocusRing {
        visible: graph.activeFocus
        innerRadius: 2
    }

    Repeater {
        model: graph.replay.reviewer.begun ? graph.replay.frames : null

        Item {
            id: move

            required property int index
            required property int chances
            required property bool mistake
            readonly property real level: graph.pointSize / 2 + (1 - chances / 100) * (graph.height - graph.pointSize)

            anchors.left: graph.left
            anchors.leftMargin: (index - 1) * graph.pitch
            z: mistake ? 2 : 0
            width: graph.pitch
            height: graph.height
            visible: chances >= 0

            Rectangle {
                y: Math.min(move.level, move.height / 2)
                width: move.width
                height: Math.max(2, Math.abs(move.level - move.height / 2))
                color: move.chances === 50 ? Theme.muted : Theme.sideColor(move.chances > 50 ? 0 : 1)
            }

            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                y: move.level - height / 2
                width: graph.pointSize
                height: width
                radius: width / 2
                visible: move.mistake
                color: Theme.text
                border.color: Theme.raised
                border.width: 1.5
            }
        }
    }

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: graph.width
        height: 1
        color: Theme.edge
    }

    Rectangle {
        anchors.left: parent.left
        anchors.leftMargin: Math.max(0, (graph.replay.index - 0.5) * graph.pitch - 1)
        z: 1
        width: 2
        height: graph.height
        color: Theme.text
    }

    PointerArea {
        onClicked: mouse => graph.pointedAt(Math.ceil((graph.LayoutMirroring.enabled ? graph.width - mouse.x : mouse.x) / graph.pitch))
    }
}
