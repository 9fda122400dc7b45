// Draws any board from its model. It never asks which game it is.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: picture

    required property BoardLayout layout
    readonly property BoardModel board: layout.board
    property bool animated
    /// Off in a thumbnail, where the marks would be too small to read.
    property bool marked
    property int litColumn: -1
    /// The column and row of a piece that is being dragged.
    property point lifted: Qt.point(-1, -1)

    width: layout.width
    height: layout.height
    // A board's columns run from the left in every language.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Rectangle {
        anchors.fill: parent
        anchors.margins: picture.layout.rim
        visible: picture.layout.upright
        color: Theme.frameBack
    }

    Sheet {
        anchors.fill: parent
        visible: picture.layout.seamless
        layout: picture.layout
    }

    Repeater {
        model: picture.layout.seamless ? picture.board?.cells : null

        Square {
            layout: picture.layout
        }
    }

    Art {
        anchors.fill: parent
        anchors.margins: picture.layout.rim / 3
        name: picture.layout.seamless && picture.marked && Theme.boards.grain > 0 ? "grain" : ""
        color: Theme.grainInk
        opacity: Theme.boards.grain
    }

    Repeater {
        model: picture.layout.upright || picture.layout.seamless ? null : picture.board?.cells

        Tile {
            layout: picture.layout
        }
    }

    DecidingLine {
        z: picture.layout.upright ? 1 : 0
        layout: picture.layout
    }

    Repeater {
        model: picture.board?.cells

        PlacedPiece {
            layout: picture.layout
            animated: picture.animated
            lifted: picture.lifted.x === boardColumn && picture.lifted.y === boardRow
        }
    }

    Repeater {
        model: picture.layout.seamless && picture.marked ? picture.board?.cells : null

        SquareMark {
            layout: picture.layout
        }
    }

    Frame {
        anchors.fill: parent
        visible: picture.layout.upright
        layout: picture.layout
        litColumn: picture.litColumn
    }

    Repeater {
        model: picture.board?.groups

        GroupMark {
            layout: picture.layout
        }
    }
}
