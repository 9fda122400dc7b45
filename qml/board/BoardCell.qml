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
    required property string art
    required property string symbol
    required property int owner
    required property bool lastMove
    required property bool deciding
    readonly property bool hasCursor: boardColumn === input.cursorColumn && boardRow === input.cursorRow

    signal pressed
    signal hovered(point position)
    /// These give the pointer's place among the cells.
    signal dragged(point place)
    signal dropped(point place)
    signal dragCancelled

    function pick(): void {
        input.pointAt(boardColumn, boardRow);
        pressed();
        input.pickAtCursor();
    }

    objectName: `cell ${boardColumn} ${boardRow}`
    x: layout.xOf(boardColumn)
    y: layout.yOf(boardRow)
    z: 3
    width: layout.cellSize
    height: layout.cellSize
    // Not a binding: the board itself would have the focus between two cells, and be spoken.
    onHasCursorChanged: focus = focus || hasCursor
    Component.onCompleted: focus = hasCursor
    // When the focus enters a table cell, Orca 48 does not say what screen and board it is in.
    Accessible.role: Accessible.ListItem
    Accessible.selected: Roles.forUiAutomation && activeFocus
    Accessible.name: Voice.pronounced(spoken)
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
        visible: cell.lastMove && !cell.layout.seamless
        width: Math.max(6, cell.width * 0.09)
        height: width
        radius: width / 2
        color: Theme.text
    }

    FocusRing {
        visible: cell.activeFocus
        innerRadius: cell.layout.cellRadius
        reach: cell.layout.upright ? 0 : Math.min(Theme.ringReach, cell.layout.spacing)
        border.color: cell.layout.seamless ? Theme.boardInk : Theme.focusRing

        // Two tones show on light and dark squares and stones alike.
        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.ringWidth
            visible: cell.layout.seamless
            radius: cell.layout.cellRadius
            color: "transparent"
            border.color: Theme.whitePiece
            border.width: 2
        }
    }

    MouseArea {
        property point pressedAt
        property bool dragging

        function follow(place: point): void {
            if (!dragging && Math.hypot(place.x - pressedAt.x, place.y - pressedAt.y) > cell.width / 4) {
                cell.input.pointAt(cell.boardColumn, cell.boardRow);
                cell.pressed();
                dragging = cell.input.liftAtCursor();
            }
            if (dragging)
                cell.dragged(mapToItem(cell.parent, place));
        }

        anchors.fill: parent
        anchors.margins: -cell.layout.spacing / 2
        hoverEnabled: true
        onPressed: mouse => {
            pressedAt = Qt.point(mouse.x, mouse.y);
            dragging = false;
        }
        onPositionChanged: mouse => pressed ? follow(Qt.point(mouse.x, mouse.y)) : cell.hovered(mapToItem(null, mouse.x, mouse.y))
        onReleased: mouse => {
            if (dragging)
                cell.dropped(mapToItem(cell.parent, mouse.x, mouse.y));
        }
        onCanceled: cell.dragCancelled()
        onClicked: {
            if (!dragging)
                cell.pick();
        }
    }
}
