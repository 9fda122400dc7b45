// A cell's piece. A new one pops in, slides from where it was, or falls into the frame.
import QtQuick
import GameVerse

Piece {
    id: piece

    required property BoardLayout layout
    required property int boardColumn
    required property int boardRow
    required property int fromColumn
    required property int fromRow
    required property bool vanishing
    required property bool dead
    required art
    required symbol
    required owner
    property bool animated
    /// It is being dragged, and drawn at the pointer.
    property bool lifted
    property real arrived: 1
    // Qt 6.4 evaluates this once more while a library card is being destroyed.
    readonly property bool falls: layout?.upright ?? false
    readonly property bool travels: fromColumn !== boardColumn || fromRow !== boardRow

    x: layout.xOf(boardColumn) * arrived + layout.xOf(fromColumn) * (1 - arrived)
    y: layout.yOf(boardRow) * arrived + layout.yOf(fromRow) * (1 - arrived)
    width: layout.cellSize
    height: layout.cellSize
    visible: owner >= 0
    scale: vanishing ? 0.72 : travels ? 1 : 0.5 + arrived / 2
    z: arrived < 1 && !falls ? 1 : 0
    opacity: vanishing || dead || lifted ? Theme.faded : 1
    onOwnerChanged: {
        if (animated && owner >= 0)
            arrival.restart();
    }

    NumberAnimation {
        id: arrival
        target: piece
        property: "arrived"
        from: 0
        to: 1
        duration: Theme.calm
        easing.type: piece.falls ? Easing.InQuad : piece.travels ? Easing.OutCubic : Easing.OutBack
    }
}
