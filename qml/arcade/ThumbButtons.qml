// The on-screen buttons that one thumb works in a solo game.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Column {
    id: thumb

    required property ArcadeSession game
    required property list<ButtonGroup> groups
    /// The size of a small button.
    required property int unit

    spacing: Theme.gap
    // Left is left in every language.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Repeater {
        model: thumb.groups

        TouchPad {
            id: pad

            required property int index
            required property ButtonGroup modelData
            readonly property bool isMain: index === thumb.groups.length - 1

            objectName: `pad ${group.text}`
            session: thumb.game
            group: modelData
            x: (thumb.width - width) / 2
            width: group.cross ? height : thumb.width
            height: group.cross ? Math.min(thumb.width, 3 * thumb.unit) : (isMain || group.arrows.length > 1 ? 2.25 : 1.5) * thumb.unit

            Repeater {
                model: pad.group.arrows

                Pill {
                    id: button

                    required property int index
                    required property point modelData
                    readonly property real share: pad.width / (pad.group.cross ? 3 : pad.group.arrows.length)

                    objectName: `button ${modelData.x} ${modelData.y}`
                    x: share * (pad.group.cross ? 1 + modelData.x : index) + 1
                    y: pad.group.cross ? share * (1 + modelData.y) + 1 : 0
                    width: share - 2
                    height: pad.group.cross ? width : face.height
                    radius: Theme.radius
                    filled: Array.from(pad.heldButtons).includes(index)

                    Art {
                        anchors.centerIn: parent
                        anchors.verticalCenterOffset: words.onFace ? -words.height / 2 : 0
                        width: 0.5 * thumb.unit
                        height: width
                        visible: face.hasArrows
                        name: "chevron"
                        rotation: Math.atan2(button.modelData.y, button.modelData.x) * 180 / Math.PI
                        color: button.filled ? Theme.accentText : Theme.text
                    }
                }
            }

            // What the buttons fill. The words of several stand under them.
            Item {
                id: face

                readonly property bool hasArrows: pad.group.arrows[0] !== Qt.point(0, 0)

                width: pad.width
                height: pad.height - (words.onFace ? 0 : words.height)
            }

            // Prompts name keys, so a button says which key it stands for.
            Label {
                id: words

                readonly property bool onFace: pad.group.arrows.length === 1

                anchors.bottom: parent.bottom
                width: pad.width
                height: face.hasArrows ? Math.max(0.6 * thumb.unit, 0.34 * pad.height) : pad.height
                padding: Theme.gap / 2
                visible: !pad.group.cross
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                text: pad.group.keys === "" ? pad.group.text : qsTr("%1 (%2)").arg(pad.group.text).arg(pad.group.keys)
                color: onFace && pad.heldButtons.length > 0 ? Theme.accentText : Theme.text
                font.pixelSize: Theme.smallSize
                font.weight: Font.DemiBold
                fontSizeMode: Text.Fit
                minimumPixelSize: 10
            }
        }
    }
}
