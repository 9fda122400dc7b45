// Asks before a new match takes the place of a kept one.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property SetupModel setup

    title: qsTr("You have a kept match")
    spoken: Words.paragraph([setup.keptSummary(), qsTr("Replacing it discards it.")])
    firstFocus: resume

    buttons: [
        ChoiceButton {
            id: resume
            closes: dialog
            text: qsTr("Continue")
            primary: true
            onActivated: dialog.setup.continueKept()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Replace")
            onActivated: dialog.setup.replaceKept()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Cancel")
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
