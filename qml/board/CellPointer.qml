// Clicks and drags on one cell of a board.
import QtQuick
import GameVerse

MouseArea {
    required property var cell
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
