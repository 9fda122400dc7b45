// Shows beyond a fingertip which cell it has aimed at: lines across the board, and the cell's name.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: sight

    required property point centre
    required property real reach
    required property string name
    /// A second tap would play there.
    required property bool asks
    readonly property real clearance: Touch.targetSize

    // Two tones show on every kind of board.
    component Hair: Rectangle {
        color: Theme.boardGlow
        border.color: Theme.boardInk
    }

    objectName: "sight"

    Repeater {
        model: [-1, 1]

        Item {
            id: arms

            required property int modelData
            readonly property bool before: modelData < 0

            Hair {
                x: arms.before ? 0 : sight.centre.x + sight.reach
                y: sight.centre.y - height / 2
                width: arms.before ? sight.centre.x - sight.reach : sight.width - x
                height: 4
            }

            Hair {
                x: sight.centre.x - width / 2
                y: arms.before ? 0 : sight.centre.y + sight.reach
                width: 4
                height: arms.before ? sight.centre.y - sight.reach : sight.height - y
            }
        }
    }

    Rectangle {
        x: sight.centre.x - sight.reach
        y: sight.centre.y - sight.reach
        width: 2 * sight.reach
        height: width
        radius: width / 4
        color: "transparent"
        border.color: Theme.boardInk
        border.width: 4

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1
            radius: width / 4
            color: "transparent"
            border.color: Theme.boardGlow
            border.width: 2
        }
    }

    // Over the finger, or at the top of the board beside it: the hand hides what is below.
    Pill {
        readonly property bool fitsAbove: sight.centre.y >= sight.clearance + height
        readonly property real besideX: sight.centre.x < sight.width / 2 ? sight.centre.x + sight.clearance : sight.centre.x - sight.clearance - width

        x: fitsAbove ? Math.max(0, Math.min(sight.centre.x - width / 2, sight.width - width)) : besideX
        y: fitsAbove ? sight.centre.y - sight.clearance - height : sight.centre.y - height / 2
        width: words.implicitWidth + 3 * Theme.gap
        height: words.implicitHeight + Theme.gap
        filled: true
        border.color: Theme.boardInk

        Label {
            id: words
            anchors.centerIn: parent
            //: A cell's name, such as d4. A second tap plays there.
            text: sight.asks ? qsTr("%1: tap again").arg(sight.name) : sight.name
            color: Theme.accentText
            font.weight: Font.Bold
        }
    }
}
