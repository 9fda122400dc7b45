// The stroke through a winning line, or from the piece that mates to the king.
import QtQuick
import GameVerse

Rectangle {
    id: line

    required property BoardLayout layout
    readonly property var ends: layout?.board?.decidingLine ?? []
    readonly property bool stands: ends.length === 2
    readonly property point from: middleOf(0)
    readonly property point to: middleOf(1)
    property real drawn: stands ? 1 : 0

    function middleOf(end: int): point {
        const cell = ends[end];
        return cell && layout ? Qt.point(layout.xOf(cell.x) + layout.cellSize / 2, layout.yOf(cell.y) + layout.cellSize / 2) : Qt.point(0, 0);
    }

    objectName: "decidingLine"
    x: from.x - height / 2
    y: from.y - height / 2
    width: height + drawn * Math.hypot(to.x - from.x, to.y - from.y)
    height: (layout?.cellSize ?? 0) * 0.13
    visible: stands
    radius: height / 2
    antialiasing: true
    // On tiles it lies faintly behind numbers and letters, which must stay legible.
    color: layout?.upright ? Theme.whitePiece : layout?.seamless ? Theme.boardAlarm : Theme.mix(Theme.raised, Theme.text, 0.3)
    border.color: Theme.boardInk
    border.width: layout?.upright ? 1 : 0

    transform: Rotation {
        origin.x: line.height / 2
        origin.y: line.height / 2
        angle: Math.atan2(line.to.y - line.from.y, line.to.x - line.from.x) * 180 / Math.PI
    }

    Behavior on drawn {
        enabled: line.drawn === 0

        NumberAnimation {
            duration: Theme.slow
            easing.type: Easing.InOutCubic
        }
    }
}
