// Asks before a new match takes the place of a kept one.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property string gameKey

    title: qsTr("You have a kept match")
    spoken: Words.paragraph([App.kept.summaries[gameKey] ?? "", qsTr("Replacing it discards it.")])
    firstFocus: resume

    buttons: [
        ChoiceButton {
            id: resume
            closes: dialog
            text: qsTr("Continue")
            primary: true
            onActivated: App.kept.resume(dialog.gameKey)
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Replace")
            onActivated: App.kept.replace()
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
