// The one dialog at the end of a network match. Its first button leads back to the lobby.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property OnlineSession match

    title: match.endingTitle
    spoken: Words.paragraph(match.endingDetails)
    firstFocus: onwards
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: onwards.activated()

    emblem: WinnerEmblem {
        match: dialog.match
    }

    buttons: [
        ChoiceButton {
            id: onwards
            closes: dialog
            text: dialog.match.endingButton
            primary: true
            Accessible.description: qsTr("Goes back to the lobby.")
            onActivated: dialog.match.leave()
        },
        ChoiceButton {
            closes: dialog
            visible: dialog.match.recorded
            text: qsTr("Rematch")
            available: dialog.match.canRematch
            Accessible.description: dialog.match.rematchNote
            onActivated: dialog.match.askRematch()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: Words.joined(dialog.match.endingDetails, "\n")
        lineHeight: 1.25
    }

    Label {
        Layout.fillWidth: true
        visible: text !== ""
        text: dialog.match.rematchNote
        color: Theme.accent
    }

    SaveStatus {
        visible: dialog.match.recorded
        recorder: dialog.match.recorder
        successor: onwards
    }
}
