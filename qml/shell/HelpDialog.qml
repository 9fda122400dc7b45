// A screen's keys, and then the rules of its game if it has one.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property var rules
    /// Taken once, so that the list does not shift under a reader.
    property list<Action> actions
    /// For a button that asks for the rules.
    property bool rulesFirst
    readonly property var mainKeys: rulesFirst ? [] : Array.from(actions).filter(action => action.featured && action.available)

    function purposeOf(action: Action): string {
        return action.available ? action.text : qsTr("%1, unavailable").arg(action.text);
    }

    function lineFor(action: Action): string {
        return qsTr("%1: %2").arg(action.keys).arg(purposeOf(action));
    }

    component Rule: Paragraph {
        required property string modelData
        text: modelData
    }

    title: rules.length > 0 ? qsTr("Rules and keys") : qsTr("Keys")
    spoken: Words.paragraph(mainKeys.map(action => qsTr("%1.").arg(lineFor(action))).concat(Array.from(rules), [qsTr("Up and Down read each line.")]))
    firstFocus: done
    preferredWidth: Theme.scaled(760)

    buttons: Button {
        id: done
        text: qsTr("Close")
        primary: true
        onActivated: dialog.close()
    }

    Repeater {
        model: dialog.rulesFirst ? dialog.rules : []

        Rule {}
    }

    GridLayout {
        Layout.fillWidth: true
        columns: dialog.width > Theme.scaled(700) ? 2 : 1
        columnSpacing: 2 * Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: dialog.actions

            Item {
                id: line

                required property Action modelData

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                implicitHeight: parts.implicitHeight
                activeFocusOnTab: true
                Accessible.role: Accessible.Paragraph
                Accessible.name: dialog.lineFor(modelData)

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
                        text: dialog.purposeOf(line.modelData)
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

    Repeater {
        model: dialog.rulesFirst ? [] : dialog.rules

        Rule {}
    }
}
