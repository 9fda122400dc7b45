// A screen's keys, after the rules of its game if it has one.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property var rules
    required property list<KeyHint> hints

    title: rules.length > 0 ? qsTr("Rules and keys") : qsTr("Keys")
    spoken: rules.concat([qsTr("Up and Down read each line.")]).join(" ")
    firstFocus: done
    preferredWidth: Theme.scaled(760)

    buttons: Button {
        id: done
        text: qsTr("Close")
        primary: true
        onActivated: dialog.close()
    }

    Repeater {
        model: dialog.rules

        Paragraph {
            required property string modelData
            text: modelData
        }
    }

    GridLayout {
        Layout.fillWidth: true
        columns: dialog.width > Theme.scaled(700) ? 2 : 1
        columnSpacing: 2 * Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: dialog.hints

            Item {
                id: line

                required property KeyHint modelData

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                implicitHeight: parts.implicitHeight
                visible: modelData.applies
                activeFocusOnTab: true
                Accessible.role: Accessible.Paragraph
                Accessible.name: qsTr("%1: %2").arg(modelData.keys).arg(modelData.action)

                RowLayout {
                    id: parts
                    width: line.width
                    spacing: 1.5 * Theme.gap

                    KeyCap {
                        Layout.minimumWidth: Theme.scaled(96)
                        text: line.modelData.keys
                    }

                    Label {
                        Layout.fillWidth: true
                        text: line.modelData.action
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }

                FocusRing {
                    visible: line.activeFocus
                    innerRadius: 6
                    reach: 4
                }
            }
        }
    }
}
