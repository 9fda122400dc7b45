// Draws any board from its model. It never asks which game it is.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: picture

    required property BoardLayout layout
    readonly property BoardModel board: layout.board
    property bool animated
    property int litColumn: -1

    width: layout.width
    height: layout.height
    // A board's columns run from the left in every language.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Rectangle {
        anchors.fill: parent
        anchors.margins: picture.layout.rim
        visible: picture.layout.upright
        color: Theme.background
    }

    Repeater {
        model: picture.layout.upright ? null : picture.board?.cells

        Tile {
            layout: picture.layout
        }
    }

    Repeater {
        model: picture.board?.cells

        PlacedPiece {
            layout: picture.layout
            animated: picture.animated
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
