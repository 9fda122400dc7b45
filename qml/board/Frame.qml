// The front of an upright board: a sheet with a hole for each cell.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: frame

    required property BoardLayout layout
    property int litColumn: -1

    Rectangle {
        anchors.fill: parent
        radius: 2.5 * frame.layout.rim
        color: "transparent"
        border.color: Theme.frame
        border.width: frame.layout.rim + 1
    }

    Repeater {
        model: frame.layout.upright ? frame.layout.board?.cells : null

        Art {
            required property int boardColumn
            required property int boardRow

            x: frame.layout.xOf(boardColumn)
            y: frame.layout.yOf(boardRow)
            width: frame.layout.cellSize
            height: frame.layout.cellSize
            name: "frame-cell"
            color: boardColumn === frame.litColumn ? Theme.frameLit : Theme.frame
        }
    }
}
