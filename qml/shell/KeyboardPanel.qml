// The on-screen keyboard. It stands clear of what is being typed into, which keeps the focus.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import GameVerse

Item {
    id: stage

    required property ScreenKeyboard keyboard
    readonly property Item focused: Window.activeFocusItem

    T.Popup {
        id: panel

        readonly property real roomAbove: stage.keyboard.open && stage.focused ? stage.focused.mapToItem(stage, 0, 0).y : 0
        readonly property real roomBelow: stage.height - roomAbove - (stage.focused?.height ?? 0)

        x: (stage.width - width) / 2
        y: roomBelow < Math.min(height, roomAbove - Theme.controlHeight) ? Theme.gap : stage.height - height - Theme.gap
        z: 5
        width: Math.min(Theme.scaled(720), stage.width - 2 * Theme.gap)
        height: rows.height + 2 * padding
        padding: 1.5 * Theme.gap
        visible: stage.keyboard.open
        closePolicy: T.Popup.NoAutoClose

        background: Card {
            color: Theme.raised
            border.color: Theme.edge
            border.width: 1
        }

        Column {
            id: rows
            objectName: "screenKeyboard"
            width: panel.availableWidth
            spacing: Theme.gap / 2
            LayoutMirroring.enabled: stage.keyboard.rightToLeft
            LayoutMirroring.childrenInherit: true

            Repeater {
                // By count, so that a key lives on when Shift changes what is written on it.
                model: stage.keyboard.rows.length

                Row {
                    id: row

                    required property int index
                    readonly property var labels: stage.keyboard.rows[index] ?? []
                    readonly property int cursor: index === stage.keyboard.row ? stage.keyboard.column : -1
                    readonly property real keyWidth: (rows.width + spacing) / Math.max(1, labels.length) - spacing

                    spacing: rows.spacing

                    Repeater {
                        model: row.labels.length

                        Pill {
                            id: key

                            required property int index
                            readonly property string label: row.labels[index] ?? ""

                            width: row.keyWidth
                            height: Math.max(44, Math.min(Theme.controlHeight, stage.height / 13))
                            radius: Theme.gap
                            filled: index === row.cursor
                            lit: pointer.containsMouse
                            Accessible.role: Accessible.Button
                            Accessible.name: label
                            Accessible.onPressAction: stage.keyboard.pressAt(row.index, index)

                            Label {
                                anchors.fill: parent
                                anchors.margins: Theme.gap / 2
                                text: key.label
                                color: key.filled ? Theme.accentText : Theme.text
                                font.weight: Font.DemiBold
                                fontSizeMode: Text.HorizontalFit
                                minimumPixelSize: 12
                                wrapMode: Text.NoWrap
                                horizontalAlignment: Text.AlignHCenter
                                verticalAlignment: Text.AlignVCenter
                            }

                            FocusRing {
                                visible: key.filled
                                reach: 2
                            }

                            MouseArea {
                                id: pointer

                                readonly property bool takesDoubleClicks: true

                                anchors.fill: parent
                                hoverEnabled: true
                                onClicked: stage.keyboard.pressAt(row.index, key.index)
                            }
                        }
                    }
                }
            }

            Label {
                width: rows.width
                visible: text !== ""
                text: stage.keyboard.legend
                color: Theme.muted
                font.pixelSize: Theme.captionSize
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
