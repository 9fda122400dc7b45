// One cell as the pointer, the keyboard and a screen reader meet it.
import QtQuick
import GameVerse

Item {
    id: cell

    required property BoardInput input
    required property BoardLayout layout
    required property int boardColumn
    required property int boardRow
    required property string spoken
    required property bool lastMove
    required property bool deciding

    signal pressed
    signal hovered(point position)

    function pick(): void {
        input.pointAt(boardColumn, boardRow);
        pressed();
        input.pickAtCursor();
    }

    objectName: `cell ${boardColumn} ${boardRow}`
    x: layout.xOf(boardColumn)
    y: layout.yOf(boardRow)
    width: layout.cellSize
    height: layout.cellSize
    focus: boardColumn === input.cursorColumn && boardRow === input.cursorRow
    Accessible.role: Accessible.Cell
    Accessible.name: App.voice.pronounced(spoken)
    Accessible.focusable: true
    Accessible.onPressAction: pick()

    Rectangle {
        anchors.fill: parent
        anchors.margins: cell.width * 0.06
        visible: cell.deciding && cell.layout.upright
        radius: width / 2
        color: "transparent"
        border.color: Theme.text
        border.width: cell.width * 0.06
    }

    Rectangle {
        readonly property real inset: cell.width * (cell.layout.upright ? 0.03 : 0.07)

        x: cell.width - width - inset
        y: inset
        visible: cell.lastMove
        width: Math.max(6, cell.width * 0.09)
        height: width
        radius: width / 2
        color: Theme.text
    }

    FocusRing {
        visible: cell.activeFocus
        innerRadius: cell.layout.cellRadius
        reach: cell.layout.upright ? 0 : Math.min(Theme.ringReach, cell.layout.spacing)
    }

    MouseArea {
        anchors.fill: parent
        anchors.margins: -cell.layout.spacing / 2
        hoverEnabled: true
        onPositionChanged: mouse => cell.hovered(mapToItem(null, mouse.x, mouse.y))
        onClicked: cell.pick()
        // The second half of a double click, as on a button that stood here, is no move.
        onDoubleClicked: mouse => mouse.accepted = true
    }
}
