// What lies under the piece on one cell of a Sheet: its shade, and the light of the last move.
import QtQuick
import GameVerse

Rectangle {
    required property BoardLayout layout
    required property int boardColumn
    required property int boardRow
    required property bool lastMove
    required property bool departed
    required property bool picked
    required property bool inCheck
    required property bool starPoint
    readonly property color shade: layout.numbered ? Theme.boards.darkDraughtsSquare : (boardColumn + boardRow) % 2 === 0 ? Theme.boards.darkSquare : Theme.boards.lightSquare

    x: layout.xOf(boardColumn)
    y: layout.yOf(boardRow)
    width: layout.cellSize
    height: layout.cellSize
    visible: layout.chequered || starPoint
    color: layout.lined ? Theme.boardInk : picked ? Theme.mix(shade, Theme.boardGlow, 0.85) : lastMove || departed ? Theme.mix(shade, Theme.boardGlow, 0.5) : shade
    radius: layout.cellRadius
    scale: layout.lined ? 0.18 : 1
    border.color: inCheck ? Theme.boardAlarm : Theme.boardInk
    border.width: inCheck ? width * 0.09 : picked ? Math.max(2, width * 0.04) : departed || (lastMove && layout.chequered) ? 1 : 0
}
