// The wheel with the teams on it, and a ring round each space that can be reached.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

TriviaPicture {
    id: wheel

    required property TriviaView view
    /// The row of the options that has the focus or the pointer.
    property int current: -1
    /// The option on whose space a finger has tapped once.
    property int aimed: -1

    signal aimedAt(int option)
    signal chosen(int option)

    // Most spaces are smaller than a fingertip, so a tap lights one and a second tap goes there.
    function pick(option: int): void {
        const isSure = !Touch.byFinger || (option === aimed && option === current);
        aimed = isSure ? -1 : option;
        isSure ? chosen(option) : aimedAt(option);
    }

    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Connections {
        target: wheel.view.options

        function onCountChanged(): void {
            wheel.aimed = -1;
        }
    }

    Repeater {
        model: wheel.view.teams

        TeamToken {
            required property int index
            required property int space
            required property int placeInCrowd
            required property int crowd
            required active
            readonly property real angle: 2 * Math.PI * (placeInCrowd / Math.max(1, crowd) - 0.5)
            readonly property real spread: crowd > 1 ? 0.035 + 0.013 * crowd : 0
            // In the wheel's own measure, so that only a move is animated, and not a new size.
            property real across: wheel.centreOf(space).x + spread * Math.cos(angle)
            property real down: wheel.centreOf(space).y + spread * Math.sin(angle)

            team: index
            width: (crowd > 1 ? 0.115 : 0.14) * wheel.radius
            height: width
            x: (wheel.width - width) / 2 + across * wheel.radius
            y: (wheel.height - height) / 2 + down * wheel.radius

            Behavior on across {
                NumberAnimation {
                    duration: Theme.calm
                    easing.type: Easing.InOutQuad
                }
            }

            Behavior on down {
                NumberAnimation {
                    duration: Theme.calm
                    easing.type: Easing.InOutQuad
                }
            }
        }
    }

    Repeater {
        model: wheel.view.options

        Rectangle {
            id: target

            required property int index
            required property int space
            required property bool isWedgeSpace
            readonly property point place: wheel.centreOf(Math.max(0, space))
            readonly property bool lit: index === wheel.current || (pointer.hovered && !Touch.byFinger)
            readonly property bool confirmsTaps: true

            objectName: `space ${space}`
            visible: space >= 0
            width: (space === 0 ? 0.42 : isWedgeSpace ? 0.31 : 0.2) * wheel.radius + (lit ? 12 : 0)
            height: width
            x: (wheel.width - width) / 2 + place.x * wheel.radius
            y: (wheel.height - height) / 2 + place.y * wheel.radius
            radius: width / 2
            color: "transparent"
            border.color: TriviaPalette.ink
            border.width: lit ? 9 : 6

            Rectangle {
                anchors.fill: parent
                anchors.margins: 2
                radius: width / 2
                color: "transparent"
                border.color: TriviaPalette.ivory
                border.width: target.border.width - 4
            }

            HoverHandler {
                id: pointer
                cursorShape: Qt.PointingHandCursor
            }

            TapHandler {
                onTapped: wheel.pick(target.index)
            }
        }
    }
}
