// What is drawn over one cell of a Sheet. Each state has a shape of its own.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: mark

    required property BoardLayout layout
    required property int boardColumn
    required property int boardRow
    required property int owner
    required property int territory
    required property bool destination
    required property bool threatened
    required property bool markChanged
    required property bool captured
    required property bool lastMove
    required property string number
    readonly property bool empty: owner < 0

    x: layout.xOf(boardColumn)
    y: layout.yOf(boardRow)
    z: 2
    width: layout.cellSize
    height: layout.cellSize

    // A dot where the piece can go, and a ring round what it would take or a stone whose mark has changed.
    Rectangle {
        readonly property bool ringed: mark.threatened || !mark.empty

        anchors.centerIn: parent
        visible: mark.destination || mark.threatened || mark.markChanged
        width: mark.width * (ringed ? 0.96 : 0.28)
        height: width
        radius: width / 2
        color: ringed ? "transparent" : Theme.boardInk
        opacity: ringed ? 1 : 0.7
        border.color: Theme.boardAlarm
        border.width: ringed ? mark.width * 0.07 : 0
    }

    // A ring on the last stone, or a square for whose area this is.
    Rectangle {
        readonly property bool counted: mark.territory >= 0

        anchors.centerIn: parent
        visible: counted || (mark.lastMove && mark.layout.lined)
        width: mark.width * (counted ? 0.34 : 0.46)
        height: width
        radius: counted ? 0 : width / 2
        color: !counted ? "transparent" : mark.territory === 0 ? Theme.blackPiece : Theme.whitePiece
        border.color: !counted && mark.owner === 0 ? Theme.whitePiece : Theme.boardInk
        border.width: counted ? 1 : Math.max(1.5, mark.width * 0.06)
    }

    Art {
        anchors.centerIn: parent
        visible: mark.captured && mark.empty && !mark.destination
        width: mark.width * 0.5
        height: width
        name: "cross"
        color: Theme.boardAlarm
    }

    Label {
        // Clear of the cursor's ring.
        x: Theme.ringWidth + 2
        y: Theme.ringWidth
        visible: mark.width >= 30
        text: mark.number
        color: Theme.boardInk
        font.pixelSize: Math.max(9, mark.width * 0.18)
        font.weight: Font.DemiBold
    }
}
