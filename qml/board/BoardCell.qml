// What marks one cell: the cursor, the last move or a winning line.
import QtQuick
import GameVerse

Item {
    id: square

    required property BoardInput input
    required property BoardLayout layout
    required property bool boardHasFocus
    required property int boardColumn
    required property int boardRow
    required property bool lastMove
    required property bool deciding
    readonly property bool hasCursor: boardColumn === input.cursorColumn && boardRow === input.cursorRow

    objectName: `cell ${boardColumn} ${boardRow}`
    x: layout.xOf(boardColumn)
    y: layout.yOf(boardRow)
    z: 3
    width: layout.cellSize
    height: layout.cellSize

    Rectangle {
        anchors.fill: parent
        anchors.margins: square.layout.upright ? square.width * 0.06 : 0
        visible: square.deciding && (square.layout.upright || square.layout.seamless)
        radius: width / 2
        color: "transparent"
        border.color: square.layout.upright ? Theme.whitePiece : Theme.boardAlarm
        border.width: square.width * 0.06
    }

    Rectangle {
        readonly property real inset: square.width * (square.layout.upright ? 0.03 : 0.07)

        x: square.width - width - inset
        y: inset
        visible: square.lastMove && !square.layout.seamless
        width: Math.max(6, square.width * 0.09)
        height: width
        radius: width / 2
        color: square.layout.upright ? Theme.whitePiece : Theme.text
    }

    FocusRing {
        visible: square.boardHasFocus && square.hasCursor
        innerRadius: square.layout.cellRadius
        reach: square.layout.upright ? 0 : Math.min(Theme.ringReach, square.layout.spacing)
        border.color: square.layout.seamless ? Theme.boardInk : square.layout.upright && !Theme.highContrast ? Theme.whitePiece : Theme.focusRing

        // Two tones show on light and dark squares and stones alike.
        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.ringWidth
            visible: square.layout.seamless
            radius: square.layout.cellRadius
            color: "transparent"
            border.color: Theme.whitePiece
            border.width: 2
        }
    }
}
