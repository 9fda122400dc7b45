// Every action with its key and its button, which can be changed here.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property ControlsModel model

    component Refusal: Label {
        Layout.fillWidth: true
        visible: text !== ""
        text: page.model.refusal
        color: Theme.warning
    }

    component Explanation: Label {
        Layout.fillWidth: true
        color: Theme.muted
    }

    screen: model
    title: qsTr("Keys and Buttons")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true; control: table.list },
        KeyHint { name: "leftRight"; text: qsTr("Change the category"); featured: true; control: table.list },
        KeyHint { name: "enter"; text: qsTr("Change"); featured: true; control: table.list }
    ]

    tools: Button {
        text: qsTr("Reset All")
        onActivated: page.model.openDialog("resetAll")
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        Notice {
            text: page.model.problem
        }

        Chooser {
            id: groups
            Layout.fillWidth: true
            label: qsTr("Category")
            choice: page.model.group
        }

        Table {
            id: table
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: page.model.group.name
            rows: page.model.rows
            headers: [qsTr("Action"), qsTr("Key"), qsTr("Button")]
            shares: [0.54, 0.23, 0.23]
            leastWidth: Theme.scaled(600)
            rowPadding: Theme.zoomed(13)
            list.focus: true
            onActivated: page.model.openRow(list.currentIndex)

            KeyHandler {
                target: table

                Action { name: "leftRight"; text: qsTr("Change the category"); onTriggered: step => groups.step(Settings.rightToLeft ? -step : step) }
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "action"
        design: Dialog {
            id: choices
            title: page.model.actionTitle
            spoken: page.model.actionState
            firstFocus: page.model.canChangeKey ? key : button
            preferredWidth: Theme.scaled(456)

            buttons: [
                ChoiceButton {
                    id: key
                    visible: page.model.canChangeKey
                    text: qsTr("Change Key")
                    onActivated: page.model.changeKey()
                },
                ChoiceButton {
                    id: button
                    visible: page.model.canChangeButton
                    text: qsTr("Change Button")
                    onActivated: page.model.changeButton()
                },
                ChoiceButton {
                    visible: page.model.canRemoveButton
                    text: qsTr("Remove Button")
                    onActivated: page.model.removeButton()
                },
                ChoiceButton {
                    visible: page.model.canReset
                    text: qsTr("Reset")
                    onActivated: page.model.reset()
                },
                ChoiceButton {
                    text: qsTr("Close")
                    closes: choices
                }
            ]

            Explanation {
                text: choices.spoken
            }

            Refusal {}
        }
    }

    ScreenDialog {
        screen: page.model
        name: "capture"
        design: Dialog {
            id: capture
            title: page.model.actionTitle
            spoken: page.model.question
            firstFocus: cancel

            buttons: Button {
                id: cancel
                text: qsTr("Cancel")
                onActivated: capture.close()
            }

            Explanation {
                text: capture.spoken
            }

            Refusal {}
        }
    }

    ScreenDialog {
        screen: page.model
        name: "swap"
        design: ConfirmDialog {
            title: qsTr("Swap them?")
            spoken: page.model.question
            confirmText: qsTr("Swap")
            onConfirmed: page.model.apply()
        }
    }

    ScreenDialog {
        screen: page.model
        name: "resetAll"
        design: ConfirmDialog {
            title: qsTr("Reset every key and button?")
            spoken: qsTr("Your changes to them will be lost.")
            confirmText: qsTr("Reset All")
            onConfirmed: page.model.resetAll()
        }
    }
}
