// Asks before a new match takes the place of a kept one.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property SetupModel setup
    readonly property bool rated: setup.isKeptRated()

    title: qsTr("You have a kept match")
    spoken: Words.paragraph([setup.keptSummary(), rated ? qsTr("It is rated, so finish it or resign it first.") : qsTr("Replacing it discards it.")])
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
            visible: !dialog.rated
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
