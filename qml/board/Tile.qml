// The ground of one cell, with the marks that say what is special about it.
import QtQuick
import GameVerse

Rectangle {
    id: tile

    required property BoardLayout layout
    required property int boardColumn
    required property int boardRow
    required property int owner
    required property bool hidden
    required property bool blocked
    required property bool deciding
    required property bool picked
    required property bool destination

    x: layout.xOf(boardColumn)
    y: layout.yOf(boardRow)
    width: layout.cellSize
    height: layout.cellSize
    radius: layout.cellRadius
    color: deciding || picked ? Theme.mix(Theme.raised, Theme.sideColor(owner), Theme.wash)
         : blocked ? Theme.background : Theme.raised
    border.color: picked ? Theme.accent : deciding ? Theme.sideColor(owner) : Theme.edge
    border.width: deciding || picked ? Math.max(1, Math.round(width * 0.03)) + Theme.outline : Theme.outline

    Loader {
        anchors.fill: parent
        active: tile.blocked
        sourceComponent: Art {
            name: "hatch"
            color: Theme.edge
        }
    }

    Loader {
        anchors.fill: parent
        active: tile.hidden
        sourceComponent: Piece {
            symbol: "?"
            scale: 0.6
            opacity: Theme.faded
        }
    }

    Rectangle {
        anchors.centerIn: parent
        visible: tile.destination
        width: tile.width * 0.24
        height: width
        radius: width / 2
        color: Theme.accent
    }
}
