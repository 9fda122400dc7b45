// The one dialog at the end of a network match. Its first button leads back to the lobby, and
// Escape to the final board.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property OnlineSession match

    title: match.endingTitle
    spoken: Words.paragraph(match.endingDetails)
    firstFocus: onwards
    celebrates: match.won
    preferredWidth: Theme.scaled(456)

    buttons: [
        ChoiceButton {
            id: onwards
            closes: dialog
            text: dialog.match.endingButton
            primary: true
            Accessible.description: dialog.match.tournamentGame ? qsTr("Goes back to the tournament.") : qsTr("Goes back to the lobby.")
            onActivated: dialog.match.leave()
        },
        ChoiceButton {
            closes: dialog
            visible: dialog.match.recorded && !dialog.match.tournamentGame
            text: qsTr("Rematch")
            available: dialog.match.canRematch
            Accessible.description: dialog.match.rematchNote
            onActivated: dialog.match.askRematch()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("View Final Board")
        },
        ChoiceButton {
            closes: dialog
            visible: dialog.match.canReview
            text: qsTr("Review")
            onActivated: dialog.match.review()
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
        text: Words.paragraph([dialog.match.rematchNote, dialog.match.phrases.latest, dialog.match.problem])
        color: Theme.accent
    }

    SaveStatus {
        visible: dialog.match.recorded
        recorder: dialog.match.recorder
        successor: onwards
    }
}
