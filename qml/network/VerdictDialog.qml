// The one dialog at the end of a network match. Its first button leads back to the lobby.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property NetworkMatch match

    title: match.verdict
    spoken: Words.paragraph(match.verdictDetails)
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
            text: dialog.match.verdictButton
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
        text: Words.joined(dialog.match.verdictDetails, "\n")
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
        successor: onwards
    }
}
