// Asks who is leaving a tournament.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property TournamentModel tournament

    title: qsTr("Withdraw a player?")
    spoken: qsTr("Their results stand, and they forfeit the games that they have left. It cannot be undone.")
    firstFocus: leaver

    buttons: [
        ChoiceButton {
            closes: dialog
            text: qsTr("Cancel")
            primary: true
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Withdraw")
            Accessible.description: dialog.tournament.leaver.name
            onActivated: dialog.tournament.withdraw()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }

    Stepper {
        id: leaver
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.scaled(250)
        label: qsTr("Player")
        choice: dialog.tournament.leaver
        sideways: true
    }
}
