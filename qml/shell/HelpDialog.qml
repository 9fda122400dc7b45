// A screen's keys, and then the rules of its game if it has one. Choosing a key's row does what the key does.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property ScreenModel screen
    required property var rules
    /// Taken once, so that the list does not shift under a reader.
    property list<Action> actions
    /// For a button that asks for the rules.
    property bool rulesFirst
    readonly property Action choosing: KeyHint { name: "enter" }
    readonly property var mainKeys: rulesFirst ? [] : Array.from(actions).filter(action => action.prominent && action.available)

    function purposeOf(action: Action): string {
        return action.available ? action.text : qsTr("%1, unavailable").arg(action.text);
    }

    function lineFor(action: Action): string {
        return qsTr("%1: %2").arg(action.keys).arg(purposeOf(action));
    }

    function choose(action: Action): void {
        if (action.choices.length === 1) {
            perform(action, 0);
        } else if (action.choices.length > 1) {
            whichKey.action = action;
            whichKey.open();
        }
    }

    function perform(action: Action, choice: int): void {
        Sounds.confirm();
        action.perform(done, choice);
        screen.closeDialogAndCarryOn(rulesFirst ? "rules" : "help");
    }

    component Rule: Paragraph {
        required property string modelData
        text: modelData
    }

    title: rules.length > 0 ? qsTr("Rules and keys") : qsTr("Keys")
    spoken: Words.paragraph(mainKeys.map(action => qsTr("%1.").arg(lineFor(action))).concat(Array.from(rules), [qsTr("Up and Down read each line, and %1 does it.").arg(choosing.keys)]))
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
        rowSpacing: Theme.gap / 2

        Repeater {
            model: dialog.actions

            Rectangle {
                id: line

                required property Action modelData
                readonly property bool usable: modelData.choices.length > 0

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                implicitHeight: Math.max(Theme.controlHeight, parts.implicitHeight)
                radius: Theme.gap
                color: pointer.containsMouse ? Theme.pointed : "transparent"
                activeFocusOnTab: true
                Accessible.role: Accessible.Paragraph
                Accessible.name: dialog.lineFor(modelData)
                Accessible.onPressAction: dialog.choose(modelData)

                RowLayout {
                    id: parts
                    anchors.verticalCenter: parent.verticalCenter
                    width: line.width
                    spacing: 1.5 * Theme.gap

                    KeyCap {
                        Layout.minimumWidth: Theme.scaled(96)
                        text: line.modelData.keys
                        lit: pointer.containsMouse
                    }

                    Label {
                        Layout.fillWidth: true
                        text: dialog.purposeOf(line.modelData)
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }

                KeyHandler {
                    target: line

                    Action { name: "enter"; onTriggered: dialog.choose(line.modelData) }
                    Action { name: "space"; onTriggered: dialog.choose(line.modelData) }
                }

                MouseArea {
                    id: pointer
                    anchors.fill: parent
                    enabled: line.usable
                    hoverEnabled: true
                    onClicked: dialog.choose(line.modelData)
                }

                FocusRing {
                    visible: line.activeFocus
                    reach: 2
                }
            }
        }
    }

    Repeater {
        model: dialog.rulesFirst ? [] : dialog.rules

        Rule {}
    }

    DialogSlot {
        id: whichKey

        property Action action

        visible: false
        design: KeyChoiceDialog {
            action: whichKey.action
            onChosen: choice => dialog.perform(action, choice)
        }
    }
}
